import type { FileKind } from '../game/reader';
import { GameStream } from '../game/stream';
import type { Diagnostic } from '../language/diagnostic';
import type { RuleSet } from '../rules/contract';

const SLICE_LENGTH = 1 << 16;

/** Whether a `.mino` text has an `expect` outside a comment. It is a glance, since whole workspaces are searched. */
export function hasChecks(text: string): boolean {
  return /^[^#/\n]*\bexpect\b/im.test(text);
}

/** What `mino replay` finds in the text. It yields between slices, so that a long file freezes nothing. */
export async function testFile(text: string, kind: FileKind, defaultRules: RuleSet): Promise<readonly Diagnostic[]> {
  const stream = new GameStream({ kind, defaultRules });
  for (let at = 0; at < text.length && stream.write(text.slice(at, at + SLICE_LENGTH)); at += SLICE_LENGTH) {
    await new Promise((resolve) => setTimeout(resolve));
  }
  return stream.end().diagnostics;
}
