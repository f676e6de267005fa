import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { watch } from 'chokidar';
import { systemError, UsageError } from '../../node/errors';
import { reportUsage } from '../diagnostics';
import { isFile } from '../discover';
import { printError } from '../terminal';

const SETTLE_MS = 100;

/** The nearest folder that holds whatever a path or glob names. */
function rootOf(path: string): string {
  return existsSync(path) && !isFile(path) ? path : rootOf(dirname(path));
}

/** Runs `replay` now, and again after each change, until the process is stopped. */
export function watchAndReplay(paths: readonly string[], replay: () => Promise<unknown>): Promise<never> {
  return new Promise((_, reject) => {
    let queue = Promise.resolve();
    let timer: NodeJS.Timeout | undefined;
    const again = async (): Promise<void> => {
      try {
        await replay();
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        reportUsage(error);
      }
      printError('Watching for changes. Ctrl-C stops.');
    };
    const schedule = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => void (queue = queue.then(again).catch(reject)), SETTLE_MS);
    };
    // Other files must not count, or a report written into the folder would start the next run.
    const endings = [
      '.mino',
      '.jsonl',
      ...paths.map((path) => /[^*/\\]*$/.exec(path)?.[0] ?? '').filter((ending) => ending !== ''),
    ];
    watch(paths.map(rootOf), { ignoreInitial: true, ignored: /(^|[\\/])(node_modules|\.git)([\\/]|$)/ })
      .on('ready', schedule)
      .on('all', (_event, path) => endings.some((ending) => path.endsWith(ending)) && schedule())
      .on('error', (error) => reportUsage(systemError(error, 'watch it', paths.join(' '))));
  });
}
