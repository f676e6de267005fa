import { constants } from 'node:os';

const ENDING = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGALRM', 'SIGUSR2', 'SIGXCPU', 'SIGBREAK'] as const;

/** Makes Ctrl-C and similar signals call `process.exit`, so that the `exit` listeners clean up. */
export function exitOnSignals(): void {
  for (const signal of ENDING.filter((name) => name in constants.signals)) {
    if (process.listenerCount(signal) === 0) process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
