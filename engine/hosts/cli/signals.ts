import { constants } from 'node:os';

const ENDING = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGALRM', 'SIGUSR2', 'SIGXCPU', 'SIGBREAK'] as const;

/** Makes Ctrl-C and its kin end the process through `exit`, whose listeners then clean up. */
export function exitOnSignals(): void {
  for (const signal of ENDING.filter((name) => name in constants.signals)) {
    if (process.listenerCount(signal) === 0) process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
