// Tells a command that is wrong from a solution that is, and says what to write instead.
import { existsSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import type { Run } from '../../checks/shared';
import { FailureError, msg, type Message } from '../../core';
import { errorCode, systemError } from './errors';
import { sourceLanguageOf } from './languages';
import { statOrNothing } from './paths';
import { inThisFolder, IS_WINDOWS, pythonCommand, shellPath, shellWord } from './shell';

const OPERATOR = /^(&&|\|\|?|;|<|\d?>>?)$/;
const COMPILER = /^(?:[\w-]+-)?(gcc|g\+\+|cc|c\+\+|clang|clang\+\+|cl|javac|rustc|kotlinc)(-\d+)?(\.exe)?$/i;
const NOT_FOUND =
  /No such file|can't open|cannot open|not found|Cannot find|NotFoundException|No module named|Unable to access/i;

/** The exit statuses of a shell that cannot find or run a command, and of the Store's stub for Python. */
const NOT_STARTED = IS_WINDOWS ? [9009] : [126, 127];

/** Refuses a command that cannot be a solution, before it makes any file. */
export function checkCommand(words: readonly string[]): void {
  const [program = ''] = words;
  if (program === '') throw new FailureError('usage', msg('program.empty'));
  const source = words.find((word) => sourceLanguageOf(word) !== undefined);
  const instead = source === undefined ? [] : [msg('program.giveSource', { source: shellPath(source) })];
  const operator = words.find((word) => OPERATOR.test(word));
  const trouble = operator
    ? msg('program.noShell', { operator })
    : COMPILER.test(basename(program)) && msg('program.compiler');
  if (trouble) throw new FailureError('usage', msg('common.sentences', { sentences: [trouble, ...instead] }), program);
}

/** Whether the run shows that the command never reached a solution: it names a file or a class that is not there. */
export function neverStarted(
  [program = '', ...args]: readonly string[],
  cwd: string,
  run: Run,
): FailureError | undefined {
  if (!run.crash || run.stdout.trim() !== '') return undefined;
  const lines = run.stderr.slice(-4096).trim().split(/\r?\n/);
  const absent = args.filter((word) => /^[^-(;][^(;\n]*$/.test(word) && !existsSync(resolve(cwd, word)));
  const names = (line: string, word: string): boolean =>
    line
      .split(/["':]/)
      .some((part) => [' ', '/', '\\'].some((before) => ` ${part.trim()}`.endsWith(before + basename(word))));
  const complaint =
    lines.find((line) => NOT_FOUND.test(line) && absent.some((word) => names(line, word))) ??
    (NOT_STARTED.includes(run.status ?? 0) ? lines.at(-1) : undefined);
  if (complaint === undefined) return undefined;
  return new FailureError('usage', msg('program.neverStarted', { complaint: complaint.slice(0, 300) }), program);
}

function runnerOf(file: string): string | undefined {
  return /\.rb$/i.test(file) ? 'ruby' : IS_WINDOWS && /\.(bat|cmd)$/i.test(file) ? 'cmd /c' : undefined;
}

/** What to give Mino for a file: the file itself, unless another program must run it. */
export function commandFor(file: string): string {
  const runner = runnerOf(file);
  // cmd takes the / of ./run.bat for a switch.
  return [runner ?? [], shellPath(IS_WINDOWS ? file.replaceAll('/', '\\') : file)].flat().join(' ');
}

function adviceOn(program: string, isHere: boolean): Message | undefined {
  if (!isHere) {
    if (/\s/.test(program)) return msg('program.unquote');
    const isOtherPython = /^python3?$/.test(program) && program !== pythonCommand();
    return isOtherPython ? msg('program.write', { command: pythonCommand() }) : undefined;
  }
  if (/\.(rs|go|kt|cs|swift)$/i.test(program)) return msg('program.compileIt');
  if (runnerOf(program)) return msg('program.write', { command: commandFor(program) });
  // Windows looks in this folder by itself.
  if (IS_WINDOWS || program.includes('/')) return undefined;
  return msg('program.inThisFolder', { command: shellWord(inThisFolder(program)) });
}

/** The system's refusal to start a program, and what to write instead. */
export function cannotStart(error: unknown, program: string, cwd: string): FailureError {
  const trouble = systemError(error, 'run', program);
  const isHere = existsSync(resolve(cwd, program));
  const advice = adviceOn(program, isHere);
  if (!advice) return trouble;
  // The system looked on PATH, so its "no such file" would be untrue of a file that is here.
  if (isHere && errorCode(error) === 'ENOENT') return new FailureError('usage', advice, program);
  return new FailureError('usage', msg('common.sentences', { sentences: [trouble.failure.message, advice] }), program);
}

/** Whether the command starts a program in this folder that was compiled before the source was last saved. */
export function isStale([program = '']: readonly string[], source: string, cwd: string): boolean {
  const [built, written] = [program, source].map((name) => statOrNothing(resolve(cwd, name)));
  const isBinary = /^(\.out|\.exe|)$/i.test(extname(program)) && built?.isFile() === true;
  return isBinary && written?.isFile() === true && built.mtimeMs < written.mtimeMs;
}
