#!/usr/bin/env node
import { errorCode, systemError, UsageError } from '../node/errors';
import { DEFAULT_RULES } from '../rules/registry';
import { run } from './commands/run';
import { reportUsage } from './diagnostics';
import { EXIT, type ExitStatus } from './exit';
import { STDIN } from './input';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    // A reader that has seen enough, such as `head`, is no fault. The work goes on, so that the exit status is true.
    if (errorCode(error) === 'EPIPE') return;
    if (stream === process.stdout) reportUsage(systemError(error, 'write it', '<stdout>'));
    process.exit(EXIT.badInput);
  });
}

async function main(): Promise<ExitStatus> {
  const [command, file = STDIN, ...rest] = process.argv.slice(2);
  try {
    // Scripts call this in a loop, in place of a solution. With no flags to parse, it need not wait for the parser to load.
    if (command === 'run' && rest.length === 0 && !/^-./.test(file)) return await run(file, { rules: DEFAULT_RULES });
    return await (await import('./program')).runProgram();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    reportUsage(error);
    return EXIT.badInput;
  }
}

void main().then((status) => (process.exitCode = status));
