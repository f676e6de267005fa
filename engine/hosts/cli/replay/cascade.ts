import { msg, type Diagnostic, type FailureCode, type Message } from '../../../core';

/** What the rules refuse in a game that has left the course that its file describes. */
const REFUSED: readonly FailureCode[] = ['game-over', 'no-piece', 'overlap', 'wrong-piece'];

/**
 * Once a file and the rules part, most of what fails later fails for that reason, so it is only counted.
 * A mistake in the text is its own, and is still shown.
 */
export function withoutCascade(all: readonly Diagnostic[]): { shown: readonly Diagnostic[]; summary?: Message } {
  const first = all.findIndex(({ code }) => code === 'expect');
  const follows = ({ severity, code }: Diagnostic, index: number): boolean =>
    first !== -1 && index > first && (severity === 'failure' || REFUSED.includes(code));
  const later = all.filter((diagnostic, index) => !diagnostic.isListFull && follows(diagnostic, index));
  const [from, to] = [later[0], later.at(-1)];
  // One more takes little more room than its summary.
  if (!from || !to || from === to) return { shown: all };
  const isCut = all.some(({ isListFull }) => isListFull);
  return {
    shown: all.filter((diagnostic, index) => !diagnostic.isListFull && !follows(diagnostic, index)),
    summary: msg('check.cascade', { count: later.length, isCut, from: from.span.line + 1, to: to.span.line + 1 }),
  };
}
