// Lists the variables that a search starts from: the locals and globals of the program's own frames.
import type { Frame, FrameScope, Pause, Variable } from './pause';

/** In a deep stack, only this many frames at each end are searched. */
const FRAMES = { inner: 4, outer: 2 };
const MAX_LOOKUPS = 32;
/** Paths in the source of Node, the C++ standard library and glibc. */
const RUNTIME_PATH = /^(?:<|node:|\/usr\/include\/|(?:\.\.?\/)*(?:csu|sysdeps)\/)/;
const FILE_SCOPE = /^(?:global|static|module|script)/i;
/** Languages in which evaluating an identifier never calls a function. */
const HAS_PLAIN_IDENTIFIERS = /\.(?:c|cc|cpp|cxx|h|hpp|java)$/i;
/** Comments, string and character literals, and preprocessor lines. */
const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|^[ \t]*#.*/gm;
const INDEXED_TWICE = /(?<![\p{L}\d_.>]|\bnew\s{1,9})([\p{L}_][\p{L}\d_]*)\s*\[[^\]\n]+\]\s*\[/gu;
/** A bracket, or an identifier where a declaration could have its name. */
const BRACKET_OR_NAME = /[{}()[\]]|(?<![\p{L}\d_])[\p{L}_][\p{L}\d_]*(?=\s*[[=,;({])/gu;
const KEYWORD = /^(?:bool(?:ean)?|byte|char|short|int|long|float|double|static|std|main)$/;

/** Resolves to the text of one of the program's files, or undefined if it cannot be read. */
export type ReadSource = (path: string) => Promise<string | undefined>;

/** The frames in the user's code, the innermost first. */
export async function ownFrames(pause: Pause): Promise<Frame[]> {
  const frames = (await pause.frames()).filter(
    ({ source, presentationHint }) =>
      source.path !== '' &&
      !RUNTIME_PATH.test(source.path) &&
      ![presentationHint, source.presentationHint].some((hint) => /subtle|label|deemphasize/.test(hint)),
  );
  return frames.filter((_, at) => at < FRAMES.inner || at >= frames.length - FRAMES.outer);
}

/** The outermost first. A file's global scope is the same in each of its frames, so it is listed once. */
export async function scopesIn(pause: Pause, frames: readonly Frame[]): Promise<FrameScope[]> {
  const scopes = (await pause.scopes(frames.toReversed())).filter(
    ({ name, presentationHint }) => !/register/i.test(name + presentationHint),
  );
  const keyOf = (scope: FrameScope): unknown =>
    FILE_SCOPE.test(scope.name) ? scope.frame.source.path + scope.name : scope;
  return [...new Map(scopes.map((scope) => [keyOf(scope), scope])).values()];
}

/** Names that are declared inside exactly `depth` brackets. Some may be functions or types, which does no harm. */
function namesDeclaredAt(depth: number, code: string): string[] {
  const names: string[] = [];
  let current = 0;
  for (const [token] of code.matchAll(BRACKET_OR_NAME)) {
    if ('{(['.includes(token)) current++;
    else if ('})]'.includes(token)) current--;
    else if (current === depth && !KEYWORD.test(token)) names.push(token);
  }
  return names;
}

/**
 * Microsoft's C/C++ debugger lists no globals, and its Java debugger no static fields. Their names are taken from the
 * source and evaluated one by one.
 */
export async function unlistedGlobals(
  pause: Pause,
  frames: readonly Frame[],
  scopes: readonly FrameScope[],
  readSource: ReadSource,
): Promise<Variable[]> {
  const frame = frames.at(-1);
  const path = frame?.source.path ?? '';
  if (!frame || !HAS_PLAIN_IDENTIFIERS.test(path) || scopes.some(({ name }) => FILE_SCOPE.test(name))) return [];
  const code = ((await readSource(path)) ?? '').replace(NOT_CODE, ' ');
  const names = new Set([
    ...Array.from(code.matchAll(INDEXED_TWICE), ([, name = '']) => name),
    ...namesDeclaredAt(path.endsWith('.java') ? 1 : 0, code),
  ]);
  const found = await Promise.all([...names].slice(0, MAX_LOOKUPS).map((name) => pause.evaluate(name, frame)));
  return found.filter((variable) => variable !== undefined);
}
