import { comparePrints } from '../../checks/prints';
import { hasErrors } from '../../core';
import { DEFAULT_RULES, GameDocument, readText, type FileKind } from '../../game';

/** This many characters from the start are enough to recognise a game. */
const SAMPLE_LENGTH = 4096;

export function kindOfText(text: string): FileKind {
  return /^\s*\{/.test(text.slice(0, SAMPLE_LENGTH)) ? 'log' : 'source';
}

/** Whether a plain text is a game. An empty text counts, since the user may be about to write one. */
export function looksLikeGame(text: string): boolean {
  const { steps, diagnostics } = readText(text.slice(0, SAMPLE_LENGTH), { defaultRules: DEFAULT_RULES });
  return steps > 0 || diagnostics.every(({ code }) => code === 'bad-rules');
}

/** Whether text is what a program printed while it played this game, and not a game itself. */
export function looksLikePrints({ rules, timeline }: GameDocument, text: string): boolean {
  if (!hasErrors(readText(text, { defaultRules: rules }).diagnostics)) return false;
  return comparePrints(rules, timeline.steps.slice(), text).verdict !== 'unreadable';
}
