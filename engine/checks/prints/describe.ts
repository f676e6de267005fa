// Says how the prints were read, so that a person can tell whether that is how they were meant.
import { msg, type Message } from '../../core';
import { columnCountOf, cropped, rowCountOf } from '../shared';
import { lastOf, type BoardShape } from './expected';
import type { PrintsReading } from './read';
import { cellsOf, topRowOf, type ComparedPrint, type Judgement } from './track';

function isPartWay({ track }: Judgement, { turn, yours, right }: ComparedPrint): boolean {
  const whole = track.expected.turns[turn];
  return whole !== undefined && yours === right && right !== cropped(lastOf(whole), cellsOf(track));
}

function layoutOf({ track, sightings }: Judgement, syntax: PrintsReading['syntax']): Message[] {
  const { placement, values, expected } = track;
  const { shape, drawn } = expected;
  const { floor, isMirrored, lines } = placement;
  const line = topRowOf(track, sightings[0]?.print ?? 0)?.line ?? 0;
  const size = { rows: rowCountOf(placement), columns: columnCountOf(placement) };
  return [
    msg('prints.layout', { board: shape.grid.name, line, floor, isMirrored, usual: shape.floor, ...size }),
    ...(lines === shape.coreLines && shape.lines - lines <= lines / 2 ? [msg('prints.darkOnly')] : []),
    syntax === 'masks' ? msg('prints.masks') : msg('prints.values', values),
    ...(drawn === 'stack' ? [] : [msg('prints.drawn', { hasGhost: drawn === 'ghost' })]),
  ];
}

function timingOf(findings: readonly Judgement[], first: Judgement): Message {
  if (!first.isSteady) return msg('prints.uneven');
  const isEarly = findings.every((one) => one.sightings.some((sighting) => isPartWay(one, sighting)));
  return msg('prints.steady', { times: findings.length, every: first.track.expected.every, isEarly });
}

/** What is read from one board's prints, and what they leave out. */
export function describeBoard(shape: BoardShape, { findings, syntax }: PrintsReading, drops: number): Message {
  const board = shape.grid.name;
  const own = findings.filter(({ track, sightings }) => track.expected.shape === shape && sightings.length > 0);
  const [first] = own;
  if (!first) return msg('prints.notFound', { board });
  const sentences = [...layoutOf(first, syntax), timingOf(own, first)];
  const passedOver = own.reduce((sum, finding) => sum + finding.passedOver, 0);
  if (passedOver > 0) sentences.push(msg('prints.passedOver', { count: passedOver }));
  const seen = new Set(
    own.flatMap(({ track, sightings }) => sightings.map(({ turn }) => track.expected.turns[turn]?.drop)),
  );
  if (seen.size < drops && !own.some(({ wrong }) => wrong))
    sentences.push(msg('prints.partly', { seen: seen.size, drops }));
  return msg('common.sentences', { sentences });
}
