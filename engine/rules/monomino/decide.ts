import type { Refusal } from '../refusal';
import { boardAfter, LANES, LINES, lineMask, slideDistance } from './board';
import { BLUE, GREEN, type CommonEvents } from './common-events';
import type { Gravity } from './gravity';
import type { Board, Drop, Landed, MonominoEvent, MonominoState } from './model';

type Events = readonly MonominoEvent[];

const SINGLE = 0b1;
const SIDEWAYS = 0b11;
const LENGTHWAYS = 0b10001;

export function decide(gravity: Gravity, state: MonominoState, drop: Drop): readonly MonominoEvent[] | Refusal {
  const refusal = refuse(drop);
  if (refusal) return refusal;
  const { t, x, y } = drop;
  const green = land(state.green, t === 1 ? SINGLE : t === 2 ? SIDEWAYS : LENGTHWAYS, y);
  const blue = land(state.blue, t === 1 ? SINGLE : t === 2 ? LENGTHWAYS : SIDEWAYS, x);

  const greenAfter = settle(gravity, GREEN, state.green, green);
  const blueAfter = settle(gravity, BLUE, state.blue, blue);
  return joined(GREEN.landed(green), BLUE.landed(blue), greenAfter, blueAfter);
}

/** Making the array at its full length is much quicker than growing it. */
function joined(green: Landed, blue: Landed, first: Events, second: Events): Events {
  if (first.length + second.length === 0) return [green, blue];
  const events = new Array<MonominoEvent>(2 + first.length + second.length);
  events[0] = green;
  events[1] = blue;
  first.forEach((event, index) => (events[2 + index] = event));
  second.forEach((event, index) => (events[2 + first.length + index] = event));
  return events;
}

function refuse({ t, x, y }: Drop): Refusal | undefined {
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

/** The cells on which a shape comes to rest. */
function land(board: Board, shape: number, lane: number): number {
  return shape << (lane + slideDistance(board.tiles, shape << lane) * LANES);
}

/** The first lane's bit, on each line that is full. */
function fullLines(tiles: number): number {
  return tiles & (tiles >> 1) & (tiles >> 2) & (tiles >> 3) & 0x111111;
}

/** What follows a landing: clears, wave by wave, and then the light zone. */
function settle(gravity: Gravity, common: CommonEvents, before: Board, block: number): Events {
  if (fullLines(before.tiles | block) === 0) return common.overflow(before.tiles | block);
  const events: MonominoEvent[] = [];
  let board = boardAfter(before, common.landed(block));
  for (let full = fullLines(board.tiles); full !== 0; full = fullLines(board.tiles)) {
    const lines: number[] = [];
    for (let line = 0; line < LINES; line++) if (full & lineMask(line)) lines.push(line);
    const cleared: MonominoEvent = { type: 'cleared', board: common.side, lines, points: lines.length };
    events.push(cleared);
    board = boardAfter(board, cleared);
    const moved = gravity(board, common.side, lines);
    if (!moved) break;
    events.push(moved);
    board = boardAfter(board, moved);
  }
  for (const event of common.overflow(board.tiles)) events.push(event);
  return events;
}
