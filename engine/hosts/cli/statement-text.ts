// A statement and its board as a terminal shows them.
import type { Message } from '../../core/messages/message';
import type { StatementView } from '../../game/play/statement-view';
import { sceneLines } from '../../game/view/text';
import { say } from './language';
import { colouristFor, coloursFor } from './terminal';

export function storyLines(heading: Message, { happened, details }: StatementView): string[] {
  const colours = coloursFor(process.stdout);
  return [
    colours.bold(say(heading)),
    ...happened.map((text) => `  ${say(text)}`),
    ...details.map((text) => colours.dim(`    ${say(text)}`)),
  ];
}

export function statementLines(heading: Message, view: StatementView): string[] {
  return [...storyLines(heading, view), '', ...sceneLines(view.scene, say, colouristFor(process.stdout))];
}
