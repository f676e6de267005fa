import { msg } from '../../core/messages/message';
import type { Pair } from '../../checks/solution/account';
import { sceneLines, sideBySide } from '../../game/view/text';
import { say } from './language';

/** The program's board beside the right one, under a blank line. */
export function pairLines({ caption, yours, right }: Pair): string[] {
  const titled = (title: string, lines: string[]): string[] => [`  ${title}`, ...lines.filter((line) => line !== '')];
  const [left, other] = [sceneLines(yours, say), sceneLines(right, say)];
  return [
    '',
    say(caption),
    ...sideBySide(titled(say(msg('prints.yours')), left), titled(say(msg('prints.right')), other)),
  ];
}
