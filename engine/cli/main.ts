#!/usr/bin/env node
import { CommanderError } from 'commander';
import { reportUsage } from './diagnostics';
import { errorCode, EXIT, systemError, UsageError } from './exit';
import { programOf } from './program';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    // A reader that has seen enough, such as `head`, is no fault. The work goes on, so that the exit status is true.
    if (errorCode(error) === 'EPIPE') return;
    if (stream === process.stdout) reportUsage(systemError(error, 'write it', '<stdout>'));
    process.exit(EXIT.badInput);
  });
}

programOf((status) => (process.exitCode = status))
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof UsageError) reportUsage(error);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
  });
