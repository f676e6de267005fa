#!/usr/bin/env node
import { caught, type FailureError } from '../../core/failure';
import { errorCode, systemError } from '../node/errors';
import { DEFAULT_RULES } from '../../game/rules/registry';
import { run } from './commands/run';
import { EXIT, type ExitStatus } from './exit';
import { STDIN } from './input';

async function fail(error: FailureError): Promise<ExitStatus> {
  (await import('./diagnostics')).reportFailure(error);
  return EXIT.badInput;
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    // A reader that has seen enough, such as `head`, is no fault. The work goes on, so that the exit status is true.
    if (errorCode(error) === 'EPIPE') return;
    if (stream === process.stderr) process.exit(EXIT.badInput);
    void fail(systemError(error, 'write', '<stdout>')).then((status) => process.exit(status));
  });
}

async function main(): Promise<ExitStatus> {
  const [command, file = STDIN, ...rest] = process.argv.slice(2);
  try {
    // Scripts call this in a loop, in place of a solution. With no flags to parse, it need not wait for the parser to load.
    if (command === 'run' && rest.length === 0 && !/^-./.test(file)) return await run(file, { rules: DEFAULT_RULES });
    return await (await import('./program')).runProgram();
  } catch (error) {
    return fail(caught(error));
  }
}

void main().then((status) => (process.exitCode = status));
