import { msg } from '../../../engine/core/messages/message';
import { DEFAULT_RULES } from '../../../engine/game/rules/registry';
import type { PageFile } from '../../../engine/editor/services/page-data';
import { say } from '../words';

/** The judge's last sample of Baekjoon 20061, under a line that says what to do. */
export function exampleFile(): PageFile {
  const drops = ['8', '1 1 1', '2 3 0', '3 2 2', '3 2 3', '3 1 3', '2 0 0', '3 2 0', '3 1 2'];
  const text = [`# ${say(msg('page.invitation'))}`, ...drops, ''].join('\n');
  return { name: 'game.mino', text, rules: DEFAULT_RULES.name, line: 5 };
}
