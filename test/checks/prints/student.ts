// A solution of the judge's problems as a student might write it, with bugs to order. It shares no code with Mino.
import type { Random } from '../../../engine/checks/shared/random';

/** Six lines of four ids, the light lines first. */
export type Board = number[][];
export type Side = 'green' | 'blue';
export type Point = 'start' | 'entered' | 'landed' | 'oneCleared' | 'cleared' | 'end';

export const BUGS = [
  'oneLane',
  'oneClear',
  'oneOverflow',
  'noOverflow',
  'wrongLine',
  'otherGravity',
  'staleLight',
  'dropsTile',
];

export interface Snapshot {
  drop: number;
  point: Point;
  block: number[];
  green: Board;
  blue: Board;
}

const blank = () => [0, 0, 0, 0];

function land(board: Board, cells: number[][], id: number, bug?: string) {
  const tested = bug === 'oneLane' ? cells.filter(([, lane]) => lane === cells[0][1]) : cells;
  let down = 0;
  while (tested.every(([line, lane]) => board[line + down + 1]?.[lane] === 0)) down++;
  for (const [line, lane] of cells) board[line + down][lane] = id;
}

function fall(board: Board) {
  for (let line = 4; line >= 0; line--)
    for (const id of new Set(board[line].filter(Boolean))) {
      const lanes = [0, 1, 2, 3].filter((lane) => board[line][lane] === id);
      let to = line;
      while (lanes.every((lane) => board[to + 1]?.[lane] === 0)) to++;
      for (const lane of lanes) [board[line][lane], board[to][lane]] = [0, id];
    }
}

/** Takes one full line, or all of them, and says how many. */
function clear(board: Board, hasGravity: boolean, bug?: string) {
  const full = [0, 1, 2, 3, 4, 5].filter((line) => board[line].every(Boolean)).slice(0, hasGravity ? 6 : 1);
  for (const line of full) {
    if (hasGravity) board[line] = blank();
    else board.unshift(board.splice(line, 1) && blank());
  }
  if (full.length > 0 && hasGravity) fall(board);
  if (full.length > 0 && bug === 'dropsTile') board[5][0] = 0;
  return full.length;
}

function overflow(board: Board, bug?: string) {
  const count = board.slice(0, 2).filter((line) => line.some(Boolean)).length;
  const light = [...board[1]];
  for (let left = bug === 'noOverflow' ? 0 : bug === 'oneOverflow' ? Math.min(1, count) : count; left > 0; left--) {
    board.splice(bug === 'wrongLine' ? 4 : 5, 1);
    board.unshift(blank());
  }
  if (bug === 'staleLight' && count > 0) board[1] = light;
}

export function solve(drops: number[][], hasGravity: boolean, bugs: Partial<Record<Side, string>> = {}) {
  const boards = { green: Array.from({ length: 6 }, blank), blue: Array.from({ length: 6 }, blank) };
  const sides: Side[] = ['green', 'blue'];
  const snapshots: Snapshot[] = [];
  let score = 0;
  drops.forEach((block, index) => {
    const [t, x, y] = block;
    const drop = index + 1;
    const copy = (board: Board) => board.map((line) => [...line]);
    const snap = (point: Point) =>
      snapshots.push({ drop, point, block, green: copy(boards.green), blue: copy(boards.blue) });
    const shape = (lane: number, wide: number) => [
      [0, lane],
      ...(t === 1 ? [] : t === wide ? [[0, lane + 1]] : [[1, lane]]),
    ];
    const cells = { green: shape(y, 2), blue: shape(x, 3) };
    snap('start');
    snap('entered');
    for (const side of sides) for (const [line, lane] of cells[side]) snapshots.at(-1)![side][line][lane] = drop;
    for (const side of sides) land(boards[side], cells[side], drop, bugs[side]);
    snap('landed');
    for (const side of sides)
      for (let count; (count = clear(boards[side], hasGravity !== (bugs[side] === 'otherGravity'), bugs[side]));) {
        score += count;
        snap('oneCleared');
        if (bugs[side] === 'oneClear') break;
      }
    snap('cleared');
    for (const side of sides) overflow(boards[side], bugs[side]);
    snap('end');
  });
  return { snapshots, answer: `${score}\n${[boards.green, boards.blue].flat(2).filter(Boolean).length}\n` };
}

/** The snapshots of a program that keeps each board as a ring: an overflow moves the index of its top, and no line. */
export function asRing(snapshots: Snapshot[]): Snapshot[] {
  const pushed = { green: 0, blue: 0 };
  return snapshots.map((snapshot, index) => {
    const stored = (side: Side) => {
      const light = snapshot.point === 'end' ? snapshots[index - 1][side].slice(0, 2) : [];
      pushed[side] += light.filter((line) => line.some(Boolean)).length;
      return snapshot[side].map((_, line) => snapshot[side][(line + pushed[side]) % 6]);
    };
    return { ...snapshot, green: stored('green'), blue: stored('blue') };
  });
}

export function randomBlocks(random: Random, length: number) {
  return Array.from({ length }, () => {
    const t = 1 + random(3);
    return [t, random(t === 3 ? 3 : 4), random(t === 2 ? 3 : 4)];
  });
}

export const inputOf = (drops: number[][]) => `${drops.length}\n${drops.map((drop) => drop.join(' ')).join('\n')}\n`;

/** The first drop after which one of these boards differs between two runs, as `outcomeOf` writes it. */
export function firstDifference(ours: Snapshot[], theirs: Snapshot[], sides: Side[], firstLine = 0) {
  const [a, b] = [ours, theirs].map((snapshots) => snapshots.filter(({ point }) => point === 'end'));
  const filled = (board: Board) => String(board.slice(firstLine).flat().map(Boolean));
  for (const [index, snapshot] of a.entries()) {
    const wrong = sides.filter((side) => filled(snapshot[side]) !== filled(b[index][side]));
    if (wrong.length > 0) return `${snapshot.drop} ${wrong.length > 1 ? 'both' : wrong[0]}`;
  }
  return 'same';
}
