// What Mino can do with a solution whose source it has: record it, and try edits of it.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { EditRunner, OpenSource, Program, Tracer } from '../../checks/solution';
import { caught } from '../../core';
import { Build, CompileError, type BuildOptions, type Compiled } from './build';
import { LOAD_LANGUAGE } from './languages';
import { editsOf } from './languages/edits';
import type { BuildContext, LanguageSupport } from './languages/language';
import { edited, lineFinder, type Replacement } from './languages/syntax';
import { withVariants } from './languages/variants';
import { statOrNothing } from './paths';
import { WarmRunner } from './warm';

/** Java reports errors of types and errors of flow in separate builds. */
const MAX_BUILDS = 4;

/** Builds another text of the same solution, in a workspace of its own. */
type Rebuild = (text: string, purpose: BuildContext['purpose']) => Promise<Build>;

/** Undefined if the compiler refuses the text. */
async function compiled(build: Build, onErrors?: (errors: string) => void): Promise<Compiled | undefined> {
  try {
    return await build.compile();
  } catch (error) {
    if (error instanceof CompileError) onErrors?.(error.errors);
    return void caught(error);
  }
}

async function tracerOf(build: Build, args: readonly string[]): Promise<Tracer | undefined> {
  const { words, env } = (await compiled(build))?.command ?? {};
  if (!words) return undefined;
  return (input, { firstStep, lastStep, timeoutMs, only }) =>
    build.workspace.lend(async (workspace) => {
      const path = join(workspace.folder, 'mino.trace');
      rmSync(path, { force: true });
      const window = {
        MINO_FIRST_STEP: String(firstStep),
        MINO_LAST_STEP: String(lastStep),
        MINO_ONLY_LINE: String(only?.line ?? 0),
        MINO_ONLY_NAMES: only?.names.join(' ') ?? '',
      };
      const run = await build.runIn(
        workspace,
        { words: [...words, ...args], env: { ...env, ...window } },
        input,
        timeoutMs,
      );
      return { run, trace: statOrNothing(path) ? readFileSync(path, 'utf8') : '' };
    });
}

/** Compiles all the edits into one program. Those that the compiler refuses are left out, and it is compiled again. */
async function compiledEdits(
  rebuild: Rebuild,
  language: LanguageSupport,
  text: string,
  edits: readonly Replacement[],
): Promise<EditRunner | undefined> {
  const tree = language.parse(text);
  const kept: (Replacement | undefined)[] = [...edits];
  for (let count = 0, hasChanged = true; count < MAX_BUILDS && hasChanged; count++) {
    const variants = withVariants(text, tree, kept, language.compiled?.variant ?? '');
    const build = await rebuild(variants.text, 'variants');
    hasChanged = false;
    const program = await compiled(build, (errors) => {
      for (const [, line] of errors.matchAll(/:(\d+)(?::\d+)?: +(?:error|required from)/g)) {
        const index = variants.editOn(Number(line));
        if (index !== undefined) [kept[index], hasChanged] = [undefined, true];
      }
    });
    if (!program) continue;
    const warm = program.server && new WarmRunner(build, program.server);
    return async (index, input, timeoutMs) => {
      if (!variants.included.has(index)) return undefined;
      const command = { ...program.command, env: { MINO_VARIANT: String(index + 1) } };
      return warm ? warm.run(input, timeoutMs, { number: index + 1 }) : build.run(command, input, timeoutMs);
    };
  }
  return undefined;
}

async function interpretedEdits(build: Build, edits: readonly Replacement[], isWarm: boolean): Promise<EditRunner> {
  const { command, server } = await build.compile();
  const warm = isWarm && server ? new WarmRunner(build, server) : undefined;
  const { name, text: copied, original } = build.source.main;
  const lineAt = lineFinder(original);
  return (index, input, timeoutMs) => {
    const edit = edits[index];
    // The copy differs from the original in its paths, so the edit is carried over by its line.
    const line = lineAt(edit?.from ?? 0) - 1;
    const text = copied
      .split('\n')
      .with(line, edited(original, edit ? [edit] : []).split('\n')[line] ?? '')
      .join('\n');
    if (warm) return warm.run(input, timeoutMs, { text });
    return build.workspace.lend((workspace) => {
      workspace.write(name, text);
      return build.runIn(workspace, command, input, timeoutMs);
    });
  };
}

export async function openSource(
  build: Build,
  options: BuildOptions,
  args: readonly string[],
  programOf: (build: Build) => Promise<Program>,
): Promise<OpenSource> {
  const language = await LOAD_LANGUAGE[build.language]();
  const { shown, original, text: copied } = build.source.main;
  const rebuild: Rebuild = (text, purpose) =>
    Build.of(build.workspace.sibling(), build.language, shown, { ...options, text, purpose });
  const [lines, copiedLines] = [original.split('\n'), copied.split('\n')];
  const lineAt = lineFinder(original);
  let tracer: Promise<Tracer | undefined> | undefined;
  return {
    file: shown,
    text: original,
    tracer: () => (tracer ??= rebuild(language.instrument(original), 'recording').then((each) => tracerOf(each, args))),
    edits: () =>
      editsOf(language, original)
        .map((edit) => ({ ...edit, line: lineAt(edit.from) }))
        // An edit of a line with a path in it would bring the user's own path back.
        .filter(({ line }) => lines[line - 1] === copiedLines[line - 1]),
    runnerFor: async (edits, isWarm) =>
      language.compiled
        ? compiledEdits(rebuild, language, original, edits)
        : interpretedEdits(await rebuild(original, 'variants'), edits, isWarm),
    built: (text) =>
      rebuild(text, 'judging')
        .then(programOf)
        .catch((error: unknown) => void caught(error)),
  };
}
