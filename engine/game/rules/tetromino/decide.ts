import { isRefusal, msg, type Failure, type Refusal } from '../../../core';
import { copy, evolve } from './evolve';
import type { Direction, Piece, Pose, TetrominoCommand, TetrominoEvent, TetrominoState, XY } from './model';
import { move, turn } from './moves';
import { Outcome } from './outcome';
import { unreachable } from './reach/unreachable';
import { Ways } from './reach/ways';
import { fallDistance, filledAmong, fits, isInside, rowsOf, stackOf } from './stack';
import { cellsAt, formOf, placedCells, type Variant } from './variant';

type Decision = readonly TetrominoEvent[] | Refusal<TetrominoCommand>;

const MAX_QUEUED = 1_000_000;
/** So that the step fits in a log. */
const MAX_MOVES = 500;

export function decide(variant: Variant, state: TetrominoState, command: TetrominoCommand): Decision {
  const { active } = state;
  switch (command.type) {
    case 'left':
    case 'right':
      if (!(command.type === 'left' ? variant.has.left : variant.has.right)) return noKey(variant, command.type);
      return active ? move(variant, state.stack, active, command.type, command.cells) : idle(state);
    case 'down':
    case 'fall':
      if (command.type === 'down' && !variant.has.down) return noKey(variant, command.type);
      return active ? descend(variant, state, active, command.type, command.cells) : idle(state);
    case 'cw':
    case 'ccw':
    case 'flip':
      if (!variant.has[command.type]) return noKey(variant, command.type);
      return active ? turn(variant, state.stack, active, command.type) : idle(state);
    case 'drop':
      if (!variant.has.drop) return noKey(variant, command.type);
      return active ? drop(variant, state, active, variant.spec.score.hardDrop) : idle(state);
    case 'hold':
      return hold(variant, state);
    case 'place':
      return state.over ? idle(state) : place(variant, state, command);
    case 'reach':
      return active ? reach(variant, state, active, command) : idle(state);
    case 'garbage':
      return state.over ? idle(state) : new Outcome(variant, state).raise(command.rows, command.hole).events;
    case 'queue':
      return queue(variant, state, command.pieces);
    case 'seed':
      if (state.seed !== null) return { code: 'seeded', message: msg('refusal.secondSeed') };
      return new Outcome(variant, state).add({ type: 'seeded', seed: command.seed }).refill().events;
    case 'board':
      return setBoard(variant, state, command.rows);
  }
}

function noKey({ name }: Variant, key: string): Failure {
  return { code: 'no-key', message: msg('refusal.noKey', { rules: name, key }) };
}

function idle({ over }: TetrominoState): Failure {
  return over
    ? { code: 'game-over', message: msg('refusal.gameOver', { over }) }
    : { code: 'no-piece', message: msg('refusal.noPiece') };
}

function descend(
  variant: Variant,
  state: TetrominoState,
  pose: Pose,
  direction: Extract<Direction, 'down' | 'fall'>,
  cells: number | 'max',
): Decision {
  const events = move(variant, state.stack, pose, direction, cells);
  const { locks, locksOnLanding } = variant.spec;
  const room = (): number => fallDistance(variant.field, state.stack, formOf(variant, pose).shape, pose.x, pose.y);
  const isStopped = events.at(-1)?.type === 'blocked' || (locksOnLanding && (cells === 'max' || cells === room()));
  if (!isStopped || !locks.includes(direction)) return events;
  return drop(variant, state, pose, direction === 'down' ? variant.spec.score.softDrop : 0);
}

function drop(variant: Variant, state: TetrominoState, pose: Pose, pointsACell: number): Decision {
  return stuck(variant, state, pose) ?? new Outcome(variant, state).drop(pose, pointsACell).events;
}

function stuck(variant: Variant, { stack }: TetrominoState, pose: Pose): Failure | undefined {
  if (fits(variant.field, stack, formOf(variant, pose).shape, pose.x, pose.y)) return undefined;
  return { code: 'overlap', message: msg('refusal.stuck') };
}

function hold(variant: Variant, state: TetrominoState): Decision {
  const { name, spec } = variant;
  if (spec.hold === 'none') return { code: 'no-hold', message: msg('refusal.noHold', { rules: name }) };
  if (!state.active) return idle(state);
  if (state.holdUsed && spec.hold === 'once') return [{ type: 'blocked', action: 'hold', missed: [] }];
  return new Outcome(variant, state).hold(state.active.piece).events;
}

function queue(variant: Variant, state: TetrominoState, pieces: string): Decision {
  if (state.seed !== null) {
    return { code: 'seeded', message: msg('refusal.queueAfterSeed') };
  }
  if (state.queue.length + state.backlog.length + pieces.length > MAX_QUEUED) {
    return { code: 'limit', message: msg('refusal.queueFull', { most: MAX_QUEUED }) };
  }
  return new Outcome(variant, state).add({ type: 'queued', pieces }).refill().events;
}

function setBoard(variant: Variant, { active }: TetrominoState, rows: readonly string[]): Decision {
  const stack = stackOf(variant.field, rows);
  const [overlap] = active ? filledAmong(variant.field, stack, cellsAt(variant, active)) : [];
  if (!overlap) return [{ type: 'stacked', rows: rowsOf(stack) }];
  return { code: 'overlap', message: msg('refusal.boardOverlaps', { cell: overlap }) };
}

/** Why the piece could not be on those cells, however it came. */
function misplaced(variant: Variant, state: TetrominoState, piece: Piece, cells: readonly XY[]): Failure | undefined {
  if (state.active && state.active.piece !== piece)
    return { code: 'wrong-piece', message: msg('refusal.wrongPiece', { active: state.active.piece, piece }) };
  const [cell] = filledAmong(variant.field, state.stack, cells);
  if (!cell) return undefined;
  return {
    code: 'overlap',
    message: msg('refusal.placeOverlaps', { cell, isInside: isInside(variant.field, ...cell) }),
  };
}

function place(variant: Variant, state: TetrominoState, pose: Pose): Decision {
  const cells = placedCells(variant, pose);
  return misplaced(variant, state, pose.piece, cells) ?? new Outcome(variant, state).lock(pose, cells).events;
}

/** The search only proposes moves. Each is decided as if it had been written out. */
function reach(variant: Variant, state: TetrominoState, active: Pose, wanted: Pose): Decision {
  const cells = placedCells(variant, wanted);
  const refusal = misplaced(variant, state, wanted.piece, cells) ?? stuck(variant, state, active);
  if (refusal) return refusal;
  const ways = new Ways(variant, state, active);
  const { moves } = ways.to(cells) ?? {};
  if (!moves) return unreachable(ways.flood, state.stack, wanted);
  if (moves.length > MAX_MOVES)
    return { code: 'limit', message: msg('reach.tooLong', { moves: moves.length, most: MAX_MOVES }) };
  return decideAll(variant, state, moves);
}

/** The events of the commands, one after another, or the first refusal. */
export function decideAll(variant: Variant, state: TetrominoState, commands: readonly TetrominoCommand[]): Decision {
  const moving = copy(state);
  const events: TetrominoEvent[] = [];
  for (const command of commands) {
    const decision = decide(variant, moving, command);
    if (isRefusal(decision)) return decision;
    for (const event of decision) evolve(variant.field, moving, event);
    events.push(...decision);
  }
  return events;
}
