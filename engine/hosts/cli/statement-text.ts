// A statement and its board as a terminal shows them.
import type { Message } from '../../core';
import { fittedWithoutTrays, sceneLines, type StatementView } from '../../game';
import { say } from './language';
import { colouristFor, coloursFor } from './terminal';

export function statementLines(heading: Message, { happened, details, scene }: StatementView): string[] {
  const colours = coloursFor(process.stdout);
  return [
    colours.bold(say(heading)),
    ...happened.map((text) => `  ${say(text)}`),
    ...details.map((text) => colours.dim(`    ${say(text)}`)),
    '',
    // A field has no column numbers above it, so its first line is blank.
    ...sceneLines(fittedWithoutTrays(scene), say, colouristFor(process.stdout)).filter(
      (line, at) => at > 0 || line !== '',
    ),
  ];
}
