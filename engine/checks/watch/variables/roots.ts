// The variables that a paused program has, in all of its own frames.
import type { Frame, Pause, Scope, Variable } from './pause';

/** Of a deep stack, these many frames at each end are searched. */
const FRAMES = { inner: 4, outer: 2 };
const MOST_LOOKED_UP = 16;
const FILE_SCOPE = /^(?:global|static|module|script)/i;
/** Languages in which a bare name is never a call. */
const PLAIN_NAMES = /\.(?:c|cc|cpp|cxx|h|hpp|java)$/i;
const INDEXED_TWICE = /(?<![\p{L}\d_.>]|\bnew\s{1,9})([\p{L}_][\p{L}\d_]*)\s*\[[^\]\n]+\]\s*\[/gu;

/** Gives the text of one of the program's files, if it can be read. */
export type ReadSource = (path: string) => Promise<string | undefined>;

/** The frames in the user's code, the innermost first. */
export async function ownFrames(pause: Pause): Promise<Frame[]> {
  const frames = (await pause.frames()).filter(
    ({ source, presentationHint }) =>
      source.path !== '' &&
      !/^(?:<|node:|\/usr\/include\/|\.\.?\/(?:csu|sysdeps)\/)/.test(source.path) &&
      ![presentationHint, source.presentationHint].some((hint) => /subtle|label|deemphasize/.test(hint)),
  );
  return frames.filter((_, at) => at < FRAMES.inner || at >= frames.length - FRAMES.outer);
}

/** The outermost first. A file's scope is the same in each of its frames, so it is listed once. */
export async function scopesIn(pause: Pause, frames: readonly Frame[]): Promise<Scope[]> {
  const byFrame = await Promise.all(
    frames.toReversed().map(async (frame) =>
      (await pause.scopes(frame))
        .filter(({ name, presentationHint }) => !/register/i.test(name + presentationHint))
        .toReversed()
        .map((scope) => [FILE_SCOPE.test(scope.name) ? frame.source.path + scope.name : scope, scope] as const),
    ),
  );
  return [...new Map<unknown, Scope>(byFrame.flat()).values()];
}

/** Some debuggers list no globals or static fields. The source tells which names to ask for: those it indexes twice. */
export async function unlistedGlobals(
  pause: Pause,
  frames: readonly Frame[],
  scopes: readonly Scope[],
  readSource: ReadSource,
): Promise<Variable[]> {
  const frame = frames.at(-1);
  if (!frame || !PLAIN_NAMES.test(frame.source.path) || scopes.some(({ name }) => FILE_SCOPE.test(name))) return [];
  const source = (await readSource(frame.source.path)) ?? '';
  const names = new Set(Array.from(source.matchAll(INDEXED_TWICE), ([, name = '']) => name));
  const found = await Promise.all([...names].slice(0, MOST_LOOKED_UP).map((name) => pause.lookUp(name, frame)));
  return found.filter((variable) => variable !== undefined);
}
