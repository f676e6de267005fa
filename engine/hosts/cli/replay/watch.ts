import { setTimeout as sleep } from 'node:timers/promises';
import { caught, msg } from '../../../core';
import { statOrNothing } from '../../node/paths';
import { reportFailure } from '../diagnostics';
import { say } from '../language';
import { printError } from '../terminal';

const LEAST_PAUSE_MS = 150;
/** In a huge tree, looking takes no more than this share of the time. */
const DUTY = 0.1;

function fileStamp(path: string): string {
  const { ino, size, mtimeMs, ctimeMs } = statOrNothing(path) ?? {};
  return JSON.stringify([path, ino, size, mtimeMs, ctimeMs]);
}

function stampOf(filesRead: () => readonly string[]): string {
  try {
    return filesRead().map(fileStamp).join('');
  } catch (error) {
    return JSON.stringify(caught(error).failure);
  }
}

/**
 * Runs `replay` now, and again after each change to the files that it reads, until the process is stopped.
 * It looks rather than listens: the system's watchers go deaf when a folder is replaced, and on shared drives.
 */
export async function watchAndReplay(
  filesRead: () => readonly string[],
  replay: (onRead: (path: string) => void) => Promise<unknown>,
): Promise<never> {
  const home = process.cwd();
  // Rules files are known only once the games that name them are read. Each is stamped just before it is read itself.
  const named = new Map<string, string>();
  for (let replayed: string | undefined, seen: string | undefined; ;) {
    const started = performance.now();
    // The working folder itself may have been made anew.
    if (statOrNothing(home)?.isDirectory()) process.chdir(home);
    const games = stampOf(filesRead);
    const stamp = games + stampOf(() => [...named.keys()]);
    const pause = Math.max(LEAST_PAUSE_MS, (performance.now() - started) / DUTY);
    // A file that is still being written is left to settle.
    if (stamp !== replayed && stamp === (seen ?? stamp)) {
      named.clear();
      await replay((path) => named.set(path, named.get(path) ?? fileStamp(path))).catch((error: unknown) =>
        reportFailure(caught(error)),
      );
      replayed = games + [...named.values()].join('');
      printError(say(msg('cli.watching')));
    }
    seen = stamp;
    await sleep(pause);
  }
}
