import { closeSync, openSync, readSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Program } from '../../checks/solution';
import { Build, type BuildOptions } from './build';
import { cannotStart, checkCommand, neverStarted } from './command';
import { sourceLanguageOf, type SourceLanguage } from './languages';
import { openSource } from './open-source';
import { statOrNothing } from './paths';
import { boundsCheckOf } from './sanitizer';
import { IS_WINDOWS } from './shell';
import { WarmRunner } from './warm';
import { Workspace } from './workspace';

export interface ProgramOptions {
  /** The user's folder. A command runs in it, and a source is looked for from it. */
  readonly cwd: string;
  readonly signal?: AbortSignal;
  /** Defines `ONLINE_JUDGE` for C and C++, which turns off the prints that are guarded by it. */
  readonly asJudge?: boolean;
  /** The encoding of the program's output, if the user named one. */
  readonly encoding?: string;
}

/** `./main.py` with its execute bit and a `#!` line has chosen its own runtime. */
function runsItself(word: string, cwd: string): boolean {
  const path = resolve(cwd, word);
  const stats = statOrNothing(path);
  if (IS_WINDOWS || !word.includes('/') || !stats?.isFile() || (stats.mode & 0o500) !== 0o500) return false;
  const [start, descriptor] = [Buffer.alloc(2), openSync(path, 'r')];
  readSync(descriptor, start);
  closeSync(descriptor);
  return start.toString() === '#!';
}

/** The language of the first word, if that is a source for Mino to build rather than a program to start. */
export function languageToBuild([first = '']: readonly string[], cwd: string): SourceLanguage | undefined {
  const isQuotedCommand = /\s/.test(first) && !statOrNothing(resolve(cwd, first));
  return isQuotedCommand || runsItself(first, cwd) ? undefined : sourceLanguageOf(first);
}

function fromCommand(words: readonly string[], cwd: string, workspace: Workspace): Program {
  checkCommand(words);
  let hasStarted = false;
  return {
    async run(input, timeoutMs) {
      const run = await workspace
        .lend((free) => free.run({ words, cwd }, input, timeoutMs))
        .catch((error: unknown) => {
          throw cannotStart(error, words[0] ?? '', cwd);
        });
      const trouble = hasStarted ? undefined : neverStarted(words, cwd, run);
      if (trouble) throw trouble;
      hasStarted = true;
      return run;
    },
  };
}

async function fromSource(build: Build, args: readonly string[], options: BuildOptions): Promise<Program> {
  const { built, command, server } = await build.compile();
  const { language, source } = build;
  const start = { ...command, words: [...command.words, ...args] };
  const mayNeedFile = source.inputFiles.length > 0 && !source.namesStandardInput;
  // A warm runtime would keep the state of an imported module from one run to the next.
  const warm = server && source.imported.length + args.length === 0 ? new WarmRunner(build, server) : undefined;
  return {
    source: await openSource(build, options, args, (edited) => fromSource(edited, args, options)),
    run: (input, timeoutMs) => build.run(start, input, timeoutMs),
    runWarm: warm && ((input, timeoutMs) => warm.run(input, timeoutMs)),
    runWithoutFiles: mayNeedFile
      ? (input, timeoutMs) => build.run(start, input, timeoutMs, { files: false })
      : undefined,
    boundsCheck: language === 'c' || language === 'cpp' ? () => boundsCheckOf(build, built, args) : undefined,
  };
}

/**
 * Turns a source file, or a command, into a program that `use` can run, several times at once too. A source is built and
 * run in a temporary folder, which is gone afterwards. What the user can mend is thrown as a `FailureError`.
 */
export async function withProgram<Result>(
  words: readonly string[],
  options: ProgramOptions,
  use: (program: Program) => Promise<Result>,
): Promise<Result> {
  const [first = '', ...args] = words;
  const language = languageToBuild(words, options.cwd);
  const workspace = new Workspace(options);
  try {
    return await use(
      language
        ? await fromSource(await Build.of(workspace, language, first, options), args, options)
        : fromCommand(words, options.cwd, workspace),
    );
  } finally {
    workspace.dispose();
  }
}
