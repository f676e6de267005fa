import type { Facing, TetrominoEvent, TetrominoState } from './model';
import { NEXT_SHOWN } from './pieces';
import { stackOf, withCells, withGarbage, withoutRows, type Field } from './stack';

const OPPOSITES: Readonly<Record<Facing, Facing>> = { north: 'south', east: 'west', south: 'north', west: 'east' };

/** Lists every field. A spread would give the copies several V8 hidden classes, which slows `evolve`. */
export function copy(state: TetrominoState): TetrominoState {
  return {
    stack: state.stack,
    active: state.active,
    rotationMisses: state.rotationMisses,
    queue: state.queue,
    backlog: state.backlog,
    seed: state.seed,
    deals: state.deals,
    hold: state.hold,
    holdUsed: state.holdUsed,
    score: state.score,
    lines: state.lines,
    clears: state.clears,
    backToBack: state.backToBack,
    spins: state.spins,
    over: state.over,
  };
}

function setQueue(draft: TetrominoState, front: string, backlog: string): void {
  const isShort = front.length <= NEXT_SHOWN;
  draft.queue = isShort ? front + backlog : front;
  draft.backlog = isShort ? '' : backlog;
}

export function evolve(field: Field, draft: TetrominoState, event: TetrominoEvent): void {
  switch (event.type) {
    case 'shifted':
      if (draft.active) {
        const { piece, facing, x, y } = draft.active;
        draft.active = { piece, facing, x: x + event.dx, y: y + event.dy };
      }
      draft.rotationMisses = null;
      draft.score += event.points;
      return;
    case 'turned':
      draft.rotationMisses = event.missed.length;
      if (draft.active) {
        const { piece, facing, x, y } = draft.active;
        if (event.missed.length > 0 && event.facing === OPPOSITES[facing]) draft.rotationMisses = 0;
        draft.active = { piece, facing: event.facing, x: x + event.kick[0], y: y + event.kick[1] };
      }
      return;
    case 'locked':
      draft.stack = withCells(field, draft.stack, event.cells, event.piece);
      draft.active = null;
      draft.holdUsed = false;
      return;
    case 'spawned':
      draft.active = { piece: event.piece, facing: event.facing, x: event.x, y: event.y };
      draft.rotationMisses = null;
      if (event.from === 'queue') setQueue(draft, draft.queue.slice(1), draft.backlog);
      return;
    case 'cleared':
      draft.stack = withoutRows(field, draft.stack, event.rows);
      draft.lines += event.rows.length;
      return;
    case 'scored':
      draft.score += event.points;
      return;
    case 'chained':
      draft.clears = event.clears;
      draft.backToBack = event.backToBack;
      return;
    case 'dealt':
      setQueue(draft, draft.queue, draft.backlog + event.pieces);
      draft.deals++;
      return;
    case 'queued':
      setQueue(draft, draft.queue, draft.backlog + event.pieces);
      return;
    case 'held':
      draft.hold = event.piece;
      draft.holdUsed = true;
      draft.active = null;
      return;
    case 'spun':
      draft.spins = { ...draft.spins, [event.spin]: draft.spins[event.spin] + 1 };
      return;
    case 'seeded':
      draft.seed = event.seed;
      return;
    case 'stacked':
      draft.stack = stackOf(field, event.rows);
      return;
    case 'raised':
      draft.stack = withGarbage(field, draft.stack, event.rows, event.hole);
      if (draft.active && event.lift > 0) {
        const { piece, facing, x, y } = draft.active;
        draft.active = { piece, facing, x, y: y + event.lift };
        draft.rotationMisses = null;
      }
      return;
    case 'ended':
      draft.over = event.reason;
      draft.active = null;
      return;
    case 'blocked':
      return;
  }
}
