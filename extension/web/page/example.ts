import { LANGUAGES, msg, sayIn, type Say } from '../../../engine/core';
import { newGameText, type PageFile } from '../../../engine/editor';
import { DEFAULT_RULES, RULE_SETS } from '../../../engine/game';
import { say } from '../words';

/** The judge's last sample of Baekjoon 20061, under a line that says what to do. */
export function exampleFile(words: Say = say): PageFile {
  const drops = ['8', '1 1 1', '2 3 0', '3 2 2', '3 2 3', '3 1 3', '2 0 0', '3 2 0', '3 1 2'];
  const text = [`# ${words(msg('page.invitation'))}`, ...drops, ''].join('\n');
  return { name: 'game.mino', text, rules: DEFAULT_RULES.name, line: 5 };
}

/** True for the example, in whichever language it was made. */
export function isExample(text: string): boolean {
  return LANGUAGES.some((language) => text === exampleFile(sayIn(language)).text);
}

/** True if the file holds nothing of the user's, so that another game may take its place. */
export function isUntouched({ text, report, prints }: PageFile): boolean {
  if (report !== undefined || prints !== undefined) return false;
  const isStarter = RULE_SETS.some((rules) =>
    LANGUAGES.some((language) => text === newGameText(rules, sayIn(language))),
  );
  return isStarter || isExample(text) || text.trim() === '';
}
