import { msg, verbatim, type CellMark, type CellMarkKind, type LineMark, type Mark, type Message } from '../../../core';
import type { Explanation, Phase } from '../presenter';
import { FIELD, placeOf } from './draw';
import type { EventOf, Facing, Miss, TetrominoEvent, TetrominoState, XY } from './model';
import { moved } from './pieces';
import { kicksOf } from './spec';
import { isInside } from './stack';
import { cellsAt, formOf, type Variant } from './variant';

type TetrominoExplanation = Explanation<TetrominoState>;

function marksOf(kind: CellMarkKind, cells: readonly XY[]): CellMark[] {
  return cells.map((cell) => ({ kind, ...placeOf(cell) }));
}

function withOnePhase(
  label: Message,
  text: Message,
  state: TetrominoState,
  marks: readonly Mark[] = [],
): TetrominoExplanation {
  return { text, phases: [{ label, caption: text, state, marks }] };
}

function obstacles({ field }: Variant, { hit }: Miss): Message {
  const edges = hit
    .filter((cell) => !isInside(field, ...cell))
    .map(([x, y]) => (y < 0 ? 'floor' : isInside(field, x, 0) ? 'ceiling' : 'wall'));
  return msg('field.obstacles', { edges: [...new Set(edges)], stack: hit.filter((cell) => isInside(field, ...cell)) });
}

/** A phase for each offset at which the active piece, in this facing, did not fit. */
function missedPhases(
  variant: Variant,
  before: TetrominoState,
  facing: Facing,
  missed: readonly Miss[],
): Phase<TetrominoState>[] {
  const cells = before.active ? cellsAt(variant, { ...before.active, facing }) : [];
  return missed.map((miss, index) => ({
    label: msg('phase.try', { number: index + 1 }),
    caption: msg('field.missed', { offset: miss.offset, obstacles: obstacles(variant, miss) }),
    state: before,
    marks: [...marksOf('tried', moved(cells, ...miss.offset)), ...marksOf('obstacle', miss.hit)],
  }));
}

function explainRotation(
  variant: Variant,
  { facing, kick, missed }: EventOf<'turned'>,
  before: TetrominoState,
  after: TetrominoState,
): TetrominoExplanation {
  if (missed.length === 0) return withOnePhase(msg('phase.turned'), msg('field.turned', { facing }), after);
  const phases = missedPhases(variant, before, facing, missed);
  const fitted = msg('field.fitted', { offset: kick });
  const isPushed = before.active && kicksOf(variant.spec.kicks, before.active.piece) === 'wall-push';
  const how = isPushed ? msg('field.pushed', { dx: kick[0] }) : msg('field.kicked', { kick });
  return {
    text: msg('field.turnedWithKick', { facing, how }),
    details: [...phases.map((phase) => phase.caption), fitted],
    hint: msg('field.kickHint', { kick }),
    marks: phases[0]?.marks.filter((mark) => mark.kind === 'tried'),
    phases: [...phases, { label: msg('phase.kicked'), caption: fitted, state: after, marks: [] }],
  };
}

function explainBlock(
  variant: Variant,
  { action, missed }: EventOf<'blocked'>,
  state: TetrominoState,
): TetrominoExplanation {
  const hint = msg('phase.blocked');
  const [first] = missed;
  if (!first || !state.active) {
    const text = action === 'hold' ? msg('field.holdUsed') : msg('field.neverTurns', { action });
    return { ...withOnePhase(hint, text, state), hint };
  }
  const isTurn = action === 'cw' || action === 'ccw' || action === 'flip';
  const turnedTo = isTurn ? formOf(variant, state.active).rotations?.[action].facing : undefined;
  const phases = missedPhases(variant, state, turnedTo ?? state.active.facing, missed);
  if (!turnedTo || missed.length === 1) {
    const marks = turnedTo ? (phases[0]?.marks ?? []) : marksOf('obstacle', first.hit);
    const text = msg('field.blockedBy', { action, obstacles: obstacles(variant, first) });
    return { ...withOnePhase(hint, text, state, marks), marks, hint };
  }
  const details = phases.map((phase) => phase.caption);
  return { text: msg('field.nothingFitted', { action }), details, hint, marks: phases[0]?.marks, phases };
}

function explainSpin({ spin, corners, front }: EventOf<'spun'>, state: TetrominoState): TetrominoExplanation {
  const name = spin === 'full' ? msg('field.spin') : msg('field.miniSpin');
  const why =
    front === 2 ? msg('field.bothCorners') : spin === 'full' ? msg('field.lastOffset') : msg('field.oneCorner');
  const details = msg('field.corners', { corners, why });
  return {
    ...withOnePhase(
      msg('phase.spun'),
      msg('common.titled', { title: name, text: details }),
      state,
      marksOf('corner', corners),
    ),
    text: name,
    details: [details],
    hint: name,
  };
}

function explainLock(
  { field }: Variant,
  { piece, cells }: EventOf<'locked'>,
  after: TetrominoState,
): TetrominoExplanation {
  const lost = cells.filter(([, y]) => y >= field.height).length;
  const text = lost > 0 ? msg('field.lockedAbove', { piece, lost }) : msg('field.locked', { piece });
  return withOnePhase(msg('phase.locked'), text, after, marksOf('landed', cells));
}

function explainClear({ rows }: EventOf<'cleared'>, before: TetrominoState): TetrominoExplanation {
  const marks = rows.map((line): LineMark => ({ kind: 'cleared', grid: FIELD, axis: 'row', line }));
  return {
    ...withOnePhase(msg('phase.cleared'), msg('field.full', { rows }), before, marks),
    text: msg('field.cleared', { rows }),
    marks: marks.map((mark) => ({ ...mark, isGone: true })),
  };
}

export function explain(
  variant: Variant,
  event: TetrominoEvent,
  before: TetrominoState,
  after: TetrominoState,
): TetrominoExplanation {
  switch (event.type) {
    case 'queued':
    case 'dealt':
      return { text: msg('field.queued', event) };
    case 'seeded':
      return { text: msg('field.seeded', event) };
    case 'stacked':
      return withOnePhase(msg('phase.set'), msg('field.stacked', { rows: event.rows.length }), after);
    case 'spawned':
      return withOnePhase(msg('phase.spawned'), msg('field.spawned', event), after);
    case 'shifted':
      return withOnePhase(msg('phase.moved'), msg('field.moved', event), after);
    case 'turned':
      return explainRotation(variant, event, before, after);
    case 'blocked':
      return explainBlock(variant, event, before);
    case 'held':
      return withOnePhase(msg('phase.held'), msg('field.held', event), after);
    case 'raised':
      return withOnePhase(msg('phase.raised'), msg('field.raised', event), after);
    case 'locked':
      return explainLock(variant, event, after);
    case 'spun':
      return explainSpin(event, after);
    case 'cleared':
      return explainClear(event, before);
    case 'scored':
      return {
        text: msg('field.scored', { ...event, firstLevel: variant.spec.score.firstLevel }),
        points: event.points,
      };
    case 'chained':
      if (event.clears > 1) return { text: msg('field.combo', { count: event.clears - 1 }) };
      return before.clears > 1 ? { text: msg('field.comboEnded') } : {};
    case 'ended': {
      const marks = marksOf('obstacle', event.cells);
      return {
        ...withOnePhase(msg('phase.ended'), msg('field.ended', event), before, marks),
        marks,
        hint: verbatim(event.reason),
      };
    }
  }
}
