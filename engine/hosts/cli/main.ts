#!/usr/bin/env node
import { caught, type FailureError } from '../../core';
import { errorCode, systemError } from '../node/errors';
import { reportFailure } from './diagnostics';
import { EXIT, type ExitStatus } from './exit';
import { runProgram } from './program';

function fail(error: FailureError): ExitStatus {
  reportFailure(error);
  return EXIT.badInput;
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    // A reader such as `head` may close the pipe early. Keep working, so that the exit status is still correct.
    if (errorCode(error) === 'EPIPE') return;
    process.exit(stream === process.stderr ? EXIT.badInput : fail(systemError(error, 'write', '<stdout>')));
  });
}

void runProgram()
  .catch((error: unknown) => fail(caught(error)))
  .then((status) => (process.exitCode = status));
