// A statement and its board as a terminal shows them.
import type { Message } from '../../core';
import { sceneLines, type StatementView } from '../../game';
import { say } from './language';
import { colouristFor, coloursFor } from './terminal';

export function statementLines(heading: Message, { happened, details, scene }: StatementView): string[] {
  const colours = coloursFor(process.stdout);
  return [
    colours.bold(say(heading)),
    ...happened.map((text) => `  ${say(text)}`),
    ...details.map((text) => colours.dim(`    ${say(text)}`)),
    '',
    ...sceneLines(scene, say, colouristFor(process.stdout)),
  ];
}
