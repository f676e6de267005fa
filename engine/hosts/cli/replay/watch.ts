import { setTimeout as sleep } from 'node:timers/promises';
import { caught, msg } from '../../../core';
import { statOrNothing } from '../../node/paths';
import { reportFailure } from '../diagnostics';
import { say } from '../language';
import { printError } from '../terminal';

const MIN_PAUSE_MS = 150;
/** In a huge tree, polling takes at most this share of the time. */
const MAX_POLLING_SHARE = 0.1;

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
 * Runs `replay` now, and again after each change to the files that it reads, until the process is stopped. It polls,
 * because file system watchers miss changes on shared drives and after a folder is replaced.
 */
export async function watchAndReplay(
  filesRead: () => readonly string[],
  replay: (onRead: (path: string) => void) => Promise<unknown>,
): Promise<never> {
  const home = process.cwd();
  // Rules files are known only after their games are read. Each one's stamp is taken just before it is read.
  const named = new Map<string, string>();
  for (let replayed: string | undefined, seen: string | undefined; ;) {
    const started = performance.now();
    // The working folder may have been deleted and recreated.
    if (statOrNothing(home)?.isDirectory()) process.chdir(home);
    const games = stampOf(filesRead);
    const stamp = games + stampOf(() => [...named.keys()]);
    const pause = Math.max(MIN_PAUSE_MS, (performance.now() - started) / MAX_POLLING_SHARE);
    // Wait until two polls agree, in case a file is still being written.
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
