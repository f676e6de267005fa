import type { Refusal } from '../refusal';
import { boardAfter, cellsOf, LANES, LINES, lineMask, slideDistance } from './board';
import type { Gravity } from './gravity';
import type { Board, Drop, Landed, MonominoEvent, MonominoState, Side } from './model';

const SINGLE = 0b1;
const SIDEWAYS = 0b11;
const LENGTHWAYS = 0b10001;

export function decide(gravity: Gravity, state: MonominoState, drop: Drop): readonly MonominoEvent[] | Refusal {
  const refusal = refuse(drop);
  if (refusal) return refusal;
  const { t, x, y } = drop;
  const green = land(state.green, 'green', t === 1 ? SINGLE : t === 2 ? SIDEWAYS : LENGTHWAYS, y);
  const blue = land(state.blue, 'blue', t === 1 ? SINGLE : t === 2 ? LENGTHWAYS : SIDEWAYS, x);
  const events: MonominoEvent[] = [green, blue];
  settle(gravity, boardAfter(state.green, green), 'green', events);
  settle(gravity, boardAfter(state.blue, blue), 'blue', events);
  return events;
}

export function refuse({ t, x, y }: Drop): Refusal | undefined {
  if (t < 1 || t > 3) {
    return {
      code: 'block-kind',
      message: `There is no block ${t}. In "t x y", t is 1 (one cell), 2 (wide) or 3 (tall).`,
    };
  }
  const lastRow = LANES - (t === 3 ? 2 : 1);
  const lastColumn = LANES - (t === 2 ? 2 : 1);
  if (x >= 0 && x <= lastRow && y >= 0 && y <= lastColumn) return undefined;
  return {
    code: 'block-outside',
    message: `The block sticks out of the red board. For block ${t}, x is 0 to ${lastRow} and y is 0 to ${lastColumn}.`,
    instead: `${t} ${Math.max(0, Math.min(x, lastRow))} ${Math.max(0, Math.min(y, lastColumn))}`,
  };
}

/** There are only 124 landings, so each is made once and shared by every step that has it. */
const landings: Record<Side, Map<number, Landed>> = { green: new Map(), blue: new Map() };

function land(board: Board, side: Side, shape: number, lane: number): Landed {
  const block = shape << (lane + slideDistance(board.tiles, shape << lane) * LANES);
  const known = side === 'green' ? landings.green : landings.blue;
  let event = known.get(block);
  if (!event) {
    event = { type: 'landed', board: side, cells: cellsOf(side, block) };
    known.set(block, event);
  }
  return event;
}

/** The first lane's bit, on each line that is full. */
function fullLines({ tiles }: Board): number {
  return tiles & (tiles >> 1) & (tiles >> 2) & (tiles >> 3) & 0x111111;
}

function settle(gravity: Gravity, landedOn: Board, side: Side, events: MonominoEvent[]): void {
  let board = landedOn;
  for (let full = fullLines(board); full !== 0; full = fullLines(board)) {
    const lines: number[] = [];
    for (let line = 0; line < LINES; line++) if (full & lineMask(line)) lines.push(line);
    const cleared: MonominoEvent = { type: 'cleared', board: side, lines, points: lines.length };
    events.push(cleared);
    board = boardAfter(board, cleared);
    const moved = gravity(board, side, lines);
    if (!moved) break;
    events.push(moved);
    board = boardAfter(board, moved);
  }

  const by = (board.tiles & lineMask(0) ? 1 : 0) + (board.tiles & lineMask(1) ? 1 : 0);
  if (by === 0) return;
  events.push({ type: 'overflowed', board: side, lines: by === 1 ? [LINES - 1] : [LINES - 2, LINES - 1] });
  events.push({ type: 'shifted', board: side, through: LINES - 1 - by, by });
}
