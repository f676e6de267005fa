import { msg } from '../../core/messages/message';
import { padEnd } from '../../core/messages/width';
import type { SavedExample } from '../node/findings';
import { shellPath } from '../node/shell';
import { descriptionOf, findingMessage, piecesSheet } from '../../checks/probe/describe';
import { movesOf } from '../../checks/probe/example';
import { figureLines, figuresOf } from '../../checks/probe/figures';
import type { Finding } from '../../checks/probe/judge/lead';
import type { ProbeResult } from '../../checks/probe/probe';
import { sceneLines, sideBySide } from '../../game/view/text';
import { say } from './language';
import { coloursFor } from './terminal';

const PIECE_COLUMNS = 38;

export function rulesLines(result: ProbeResult): string[] {
  if (!result.knowledge) return [];
  const blocks = piecesSheet(result.knowledge).figures.map(({ title, scene }) => [
    padEnd(say(title), PIECE_COLUMNS),
    // Without the names of the states, which are too wide for them.
    ...sceneLines(scene, say)
      .slice(1, -2)
      .map((line) => line.slice(2)),
  ]);
  const pictures = blocks.flatMap((block, index) =>
    index % 2 === 0 ? ['', ...sideBySide(block, blocks[index + 1] ?? [])] : [],
  );
  return [...descriptionOf(result).map(say), ...pictures];
}

export function findingLines(finding: Finding, saved: SavedExample | undefined): string[] {
  const { red, yellow, bold } = coloursFor(process.stdout);
  const { grade, example } = finding;
  const heading = { fault: red, deviation: yellow, note: bold }[grade](say(findingMessage(finding)));
  const details = example ? [say(movesOf(example)), '', ...figureLines(figuresOf(example), say)] : [];
  const where = saved ? ['', say(msg('probe.saved', { place: shellPath(`${saved.file}:${saved.line + 1}`) }))] : [];
  return ['', heading, ...[...details, ...where].map((line) => `  ${line}`.trimEnd())];
}
