import { readFileSync } from 'node:fs';
import { inEnglish } from '../../../engine/core/messages/say';
import { comparePrints } from '../../../engine/checks/prints/compare';
import { documentOf } from '../../support/games';

export const CASES = readFileSync('test/fixtures/cases/prints.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

export const caseNamed = (name: string) => CASES.find((one) => one.name === name);

export function compare(game: string, prints: string) {
  const { timeline } = documentOf(game);
  return comparePrints(timeline.rules, timeline.steps, prints);
}

export const compareCase = ({ rules, input, output }, prints = output) => compare(`rules ${rules}\n${input}`, prints);

/** `same`, `unreadable`, or the drop and the board. */
export const outcomeOf = (comparison) =>
  comparison.verdict === 'differs' ? `${comparison.drop} ${comparison.board}` : comparison.verdict;

export const wordsOf = (comparison) => [comparison.message, ...(comparison.reading ?? [])].map(inEnglish).join('\n');
