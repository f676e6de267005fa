import { msg, type Diagnostic, type FailureCode, type Message } from '../../../core';

/** The refusals that typically follow once a game has diverged from its file. */
const REFUSED: readonly FailureCode[] = ['game-over', 'no-piece', 'overlap', 'wrong-piece'];

/**
 * After the first failed `expect`, later failures are usually consequences of it, so they are only counted. Syntax
 * errors are independent, and are still shown.
 */
export function withoutCascade(all: readonly Diagnostic[]): { shown: readonly Diagnostic[]; summary?: Message } {
  const first = all.findIndex(({ code }) => code === 'expect');
  const follows = ({ severity, code }: Diagnostic, index: number): boolean =>
    first !== -1 && index > first && (severity === 'failure' || REFUSED.includes(code));
  const later = all.filter((diagnostic, index) => !diagnostic.isListFull && follows(diagnostic, index));
  const [from, to] = [later[0], later.at(-1)];
  // A single later failure is shown, since a summary would not be shorter.
  if (!from || !to || from === to) return { shown: all };
  const isCut = all.some(({ isListFull }) => isListFull);
  return {
    shown: all.filter((diagnostic, index) => !diagnostic.isListFull && !follows(diagnostic, index)),
    summary: msg('check.cascade', { count: later.length, isCut, from: from.span.line + 1, to: to.span.line + 1 }),
  };
}
