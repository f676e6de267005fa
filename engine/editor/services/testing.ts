import { msg, verbatim, type Diagnostic, type Say } from '../../core';
import {
  detailLines,
  findStale,
  GameStream,
  headingOf,
  type FileKind,
  type GameDocument,
  type RuleSet,
  type RulesLoader,
} from '../../game';

const SLICE_LENGTH = 1 << 16;

/** Whether a `.mino` text has an `expect` outside a comment. A pattern is used instead of the parser, since whole workspaces are searched. */
export function hasChecks(text: string): boolean {
  return /^[^#/\n]*\bexpect\b/im.test(text);
}

/** The same for a file that is open, and read already. An `expect` with a mistake in it counts too. */
export function isTest({ kind, entries, timeline, diagnostics }: GameDocument): boolean {
  return kind === 'log' || entries.length > timeline.length || diagnostics.some(({ quote }) => hasChecks(quote));
}

/** Yields to the event loop between slices, so that a long file does not freeze the editor. */
async function* slicesOf(text: string): AsyncGenerator<string> {
  for (let at = 0; at < text.length; at += SLICE_LENGTH) {
    yield text.slice(at, at + SLICE_LENGTH);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** What `mino replay` finds in the text. A log is also compared with its `source`. */
export async function testFile(
  text: string,
  kind: FileKind,
  defaultRules: RuleSet,
  source?: { readonly name: string; readonly text: string },
  load?: RulesLoader,
): Promise<readonly Diagnostic[]> {
  const stream = new GameStream({ kind, defaultRules, load });
  for await (const slice of slicesOf(text)) if (!stream.write(slice)) break;
  const { diagnostics } = stream.end();
  if (!source || diagnostics.length > 0) return diagnostics;
  const stale = await findStale(
    slicesOf(text),
    { name: source.name, chunks: slicesOf(source.text), load },
    defaultRules,
  );
  return stale ? [stale] : [];
}

/** A test's verdict and its reasons, for the output of a run. */
export function testOutput(file: string, diagnostics: readonly Diagnostic[], say: Say): string[] {
  const verdict = diagnostics.length === 0 ? msg('editor.testPassed') : msg('editor.testFailed');
  return [
    say(msg('common.titled', { title: verbatim(file), text: verdict })),
    ...diagnostics.flatMap((diagnostic) => [
      `  ${say(headingOf(diagnostic.span, diagnostic.message))}`,
      ...detailLines(diagnostic, say).map((line) => `    ${line}`),
    ]),
  ];
}
