// Describes how the prints were read, so that the user can check that this is what they meant.
import { msg, type Message } from '../../core';
import { columnCountOf, cropped, rowCountOf } from '../shared';
import { finalPictureOf, type BoardShape } from './expected';
import type { PrintsReading } from './read';
import { cellCountOf, endsShownBy, topRowOf, type ComparedPrint, type Judgement } from './track';

function isPartWay({ track }: Judgement, { interval, yours, right }: ComparedPrint): boolean {
  const whole = track.expected.intervals[interval];
  return whole !== undefined && yours === right && right !== cropped(finalPictureOf(whole), cellCountOf(track));
}

function layoutOf({ track, comparedPrints }: Judgement, syntax: PrintsReading['syntax']): Message[] {
  const { placement, values, expected } = track;
  const { shape, drawn } = expected;
  const { floor, isMirrored, lines } = placement;
  const line = topRowOf(track, comparedPrints[0]?.print ?? 0)?.line ?? 0;
  const size = { rows: rowCountOf(placement), columns: columnCountOf(placement) };
  return [
    msg('prints.layout', { board: shape.grid.name, line, floor, isMirrored, usual: shape.floor, ...size }),
    ...(lines === shape.coreLines && shape.lines - lines <= lines / 2 ? [msg('prints.darkOnly')] : []),
    syntax === 'masks' ? msg('prints.masks') : msg('prints.values', values),
    ...(drawn === 'stack' ? [] : [msg('prints.drawn', { hasGhost: drawn === 'ghost' })]),
  ];
}

function timingOf(judgements: readonly Judgement[], first: Judgement): Message {
  if (!first.isSteady) return msg('prints.uneven');
  const isEarly = judgements.every((one) => one.comparedPrints.some((comparedPrint) => isPartWay(one, comparedPrint)));
  return msg('prints.steady', { times: judgements.length, every: first.track.expected.every, isEarly });
}

/** Describes the layout and timing of one board's prints, and what was not checked. */
export function describeBoard(shape: BoardShape, { judgements, syntax }: PrintsReading, drops: number): Message {
  const board = shape.grid.name;
  const own = judgements.filter(
    ({ track, comparedPrints }) => track.expected.shape === shape && comparedPrints.length > 0,
  );
  const [first] = own;
  if (!first) return msg('prints.notFound', { board });
  const sentences = [...layoutOf(first, syntax), timingOf(own, first)];
  const skippedCount = own.reduce((sum, judgement) => sum + judgement.skippedCount, 0);
  if (skippedCount > 0) sentences.push(msg('prints.passedOver', { count: skippedCount }));
  const seen = new Set(
    own.flatMap(({ track, comparedPrints }) =>
      comparedPrints.map(({ interval }) => track.expected.intervals[interval]?.drop),
    ),
  );
  const ends = new Set(own.flatMap(endsShownBy));
  const unseen = first.track.expected.intervals.find((_, index) => !ends.has(index));
  if (!own.some(({ wrong }) => wrong)) {
    if (seen.size < drops) sentences.push(msg('prints.partly', { seen: seen.size, drops }));
    else if (unseen) sentences.push(msg('prints.endUnseen', { drop: unseen.drop }));
  }
  return msg('common.sentences', { sentences });
}
