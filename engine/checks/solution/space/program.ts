import {
  BLUE,
  blueShape,
  copyBoard,
  emptyBoard,
  fallOneByOne,
  GREEN,
  greenShape,
  LANES,
  LIGHT_LINES,
  maskThrough,
  phasesWith,
  SettlingBoard,
  shiftAsOne,
  slideDistance,
  type Board,
  type Drop,
  type Gravity,
  type MonominoEvent,
  type Phases,
  type Side,
} from '../../../game';
import type { Answer, Input, JudgeProblem } from '../judge';

/**
 * What a program does on one board: the real rules, with some phases replaced. A phase gives undefined where the
 * outcome depends on more than the mistake, as with a cell outside the board. No verdict comes from a `Program`.
 */
export interface Simulation extends Phases {
  readonly enter: (side: Side, drop: Drop) => number | undefined;
  /** The light line from which a block sets off. If it is unknown, so is what a tile that was left there does. */
  readonly start: 'outer' | 'inner' | 'unknown';
  readonly slide: (tiles: number, block: number, otherLane: number) => number | undefined;
  /** The cells that are written. */
  readonly place: (block: number, distance: number, otherLane: number) => number | undefined;
  readonly firstScore: number;
  readonly report: (play: BoardPlay) => Answer;
  /** Set if gravity is made from the other phases, and so shares their mistakes. */
  readonly gravityOf: ((program: Simulation) => Gravity) | undefined;
}

export type Programs = Readonly<Record<Side, Simulation>>;

export interface BoardPlay {
  readonly board: Board;
  readonly score: number;
  /** What followed the last landing. */
  readonly events?: readonly MonominoEvent[];
}

export type Play = Readonly<Record<Side, BoardPlay>>;

export const START: Play = { green: { board: emptyBoard(), score: 0 }, blue: { board: emptyBoard(), score: 0 } };

/** No drop makes this many events, unless a loop never ends. */
export const ENDLESS = 40;

export const LIGHT = maskThrough(LIGHT_LINES - 1);

/** A set of lanes, on every line. */
export const onEveryLine = (lanes: number): number => lanes * 0x111111;

export function countCells(cells: number): number {
  let count = 0;
  for (let rest = cells; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function rightProgram({ cascades }: JudgeProblem): Simulation {
  return {
    ...phasesWith(cascades ? fallOneByOne : shiftAsOne),
    enter: (side, { t, x, y }) => (side === 'green' ? greenShape(t, y) : blueShape(t, x)),
    start: 'outer',
    slide: slideDistance,
    gravityOf: undefined,
    firstScore: 0,
    place: (block, distance) => block << (distance * LANES),
    report: ({ board, score }) => ({ score, tiles: countCells(board.tiles) }),
  };
}

function stepBoard(program: Simulation, side: Side, before: BoardPlay, drop: Drop): BoardPlay | undefined {
  const entering = program.enter(side, drop);
  if (entering === undefined) return undefined;
  const block = program.start === 'inner' && entering >> LANES === 0 ? entering << LANES : entering;
  if (program.start === 'unknown' && (block | (block << LANES)) & before.board.tiles & LIGHT) return undefined;
  const otherLane = side === 'green' ? drop.x : drop.y;
  const distance = block === 0 ? 0 : program.slide(before.board.tiles, block, otherLane);
  const cells = distance === undefined ? undefined : program.place(block, distance, otherLane);
  if (cells === undefined) return undefined;

  const draft = copyBoard(before.board);
  // A cell that is written over is no longer half of a domino.
  keepCells(draft, ~cells);
  draft.tiles |= cells;
  draft.sideways |= cells & (cells >> 1) & onEveryLine(0b0111);
  draft.lengthways |= cells & (cells >> LANES);
  const events: MonominoEvent[] = [];
  const turn = new SettlingBoard(side === 'green' ? GREEN : BLUE, draft, events);
  program.settle(turn, program);
  // A program that gives an answer has not looped for ever, and no answer equals this.
  if (events.length >= ENDLESS) return { board: turn.board, score: NaN };
  let score = before === START[side] ? program.firstScore : before.score;
  for (const event of events) if (event.type === 'cleared') score += event.points;
  return { board: turn.board, score, events };
}

/** Removes the other tiles, and the joints to them. */
export function keepCells(board: Board, cells: number): void {
  const tiles = (board.tiles &= cells);
  board.sideways &= tiles & (tiles >> 1);
  board.lengthways &= tiles & (tiles >> LANES);
}

export function step(programs: Programs, before: Play, drop: Drop): Play | undefined {
  const green = stepBoard(programs.green, 'green', before.green, drop);
  const blue = green && stepBoard(programs.blue, 'blue', before.blue, drop);
  return green && blue && { green, blue };
}

export function answerOf(programs: Programs, play: Play): Answer {
  const [green, blue] = [programs.green.report(play.green), programs.blue.report(play.blue)];
  return { score: green.score + blue.score, tiles: green.tiles + blue.tiles };
}

/** One board's share of the answer. */
export function shareOf(program: Simulation, side: Side, drops: Input): Answer | undefined {
  let play: BoardPlay | undefined = START[side];
  for (const drop of drops) {
    play = stepBoard(program, side, play, drop);
    if (!play) return undefined;
  }
  return program.report(play);
}

export function predict(programs: Programs, drops: Input): Answer | undefined {
  const green = shareOf(programs.green, 'green', drops);
  const blue = green && shareOf(programs.blue, 'blue', drops);
  return green && blue && { score: green.score + blue.score, tiles: green.tiles + blue.tiles };
}

/** The play after each drop. It stops short where the outcome is undefined. */
export function playsOf(programs: Programs, drops: Input): Play[] {
  const plays: Play[] = [];
  for (const drop of drops) {
    const play = step(programs, plays.at(-1) ?? START, drop);
    if (!play) break;
    plays.push(play);
  }
  return plays;
}

export function isSameBoard(a: BoardPlay, b: BoardPlay): boolean {
  return a.board.tiles === b.board.tiles && a.score === b.score;
}
