import { comparePrints } from '../../checks/prints';
import { hasErrors } from '../../core';
import { DEFAULT_RULES, GameDocument, readText, type FileKind } from '../../game';

/** A game shows itself in its first lines. */
const GLANCE = 4096;

export function kindOfText(text: string): FileKind {
  return /^\s*\{/.test(text.slice(0, GLANCE)) ? 'log' : 'source';
}

/** Whether text that nothing marks as a game is one, or is still to be written. */
export function looksLikeGame(text: string): boolean {
  const { steps, diagnostics } = readText(text.slice(0, GLANCE), { defaultRules: DEFAULT_RULES });
  return steps > 0 || diagnostics.every(({ code }) => code === 'bad-rules');
}

/** Whether text is what a program printed while it played this game, and not a game itself. */
export function looksLikePrints({ rules, timeline }: GameDocument, text: string): boolean {
  if (!hasErrors(readText(text, { defaultRules: rules }).diagnostics)) return false;
  return comparePrints(rules, timeline.steps.slice(), text).verdict !== 'unreadable';
}
