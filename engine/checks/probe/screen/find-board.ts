// Finds the variable that holds the stack, by matching the game's variables to its picture.
import type { XY } from '../../../game';
import type { Picture } from '../../shared';
import type { Frame } from '../frame';
import { range } from '../shapes';
import { stopOf, type GameDriver, type Variable } from './driver';
import type { BoardVariable, Reading } from './reading';
import { ScreenPlayer } from './screen-player';

/** One of the two directions has a short stride, such as the size of an integer. The other's is a row's length. */
const SHORT_STRIDES = [1, 2, 4, 8, 12, 16];
const LONGEST_STRIDE = 1024;
/** A variable in which more entries changed is not a board. */
const MAX_CHANGES = 2000;
const MAX_READS_TRIED = 4;

interface Match {
  readonly name: string;
  readonly indices: number[];
  readonly blanks: number[];
  readonly tile: number;
  /** How many tiles it holds, which is more if it holds the falling piece too. */
  readonly tiles: number;
}

function* strides(): Generator<XY> {
  for (const short of SHORT_STRIDES)
    for (let long = 4 * short; long <= LONGEST_STRIDE; long += short)
      for (const sign of [1, -1])
        yield* [
          [short, sign * long],
          [long, sign * short],
        ] satisfies XY[];
}

function matchesIn(frame: Frame, stack: Picture, before: ArrayLike<number>, { name, values }: Variable): Match[] {
  const changed = new Set(range(0, values.length - 1).filter((index) => values[index] !== (before[index] ?? 0)));
  const tiles = frame.minus(stack);
  const [[firstX, firstY] = [0, 0]] = tiles;
  if (changed.size < tiles.length / 2 || changed.size > MAX_CHANGES) return [];
  const lowerHalf = frame.width * (frame.height >> 1);
  const matches: Match[] = [];
  for (const [dx, dy] of strides())
    for (const first of changed) {
      const indexOf = ([x, y]: XY): number => first + (x - firstX) * dx + (y - firstY) * dy;
      if (!tiles.every((cell) => changed.has(indexOf(cell)))) continue;
      const indices = range(0, stack.length - 1).map((cell) =>
        indexOf([cell % frame.width, Math.floor(cell / frame.width)]),
      );
      if (indices.some((index) => values[index] === undefined) || new Set(indices).size < indices.length) continue;
      const blanks = [...new Set(indices.slice(0, lowerHalf).map((index) => before[index] ?? 0))];
      const picture = indices.map((index) => (blanks.includes(values[index] ?? 0) ? '.' : '#')).join('');
      if (picture.startsWith(stack.slice(0, lowerHalf)))
        matches.push({ name, indices, blanks, tile: values[first] ?? 0, tiles: frame.minus(picture).length });
    }
  return matches;
}

/** Whether the first piece, dropped on this stack, gives the stack that it should. */
async function landsOn(driver: GameDriver, reading: Reading, stack: Picture, expected: Picture): Promise<boolean> {
  try {
    const player = await ScreenPlayer.start(driver, reading, { seed: 0, stack });
    await player.place(0);
    if (player.state.kind === 'playing') return player.state.stack === expected;
    // A glitch in the drawing can make the picture unreadable, and the variable then still shows the result.
    const { stored } = await player.controls.send({ frames: [] });
    return stored?.startsWith(expected.slice(0, expected.length >> 1)) ?? false;
  } catch (error) {
    // The game crashed on the written tiles.
    return !stopOf(error);
  }
}

/** In raw memory, each byte of an integer can be a match of its own. */
function isSameInteger(one: Match, other: Match): boolean {
  return one.name === other.name && Math.abs((one.indices[0] ?? 0) - (other.indices[0] ?? 0)) < 4;
}

/**
 * Undefined unless the game takes written tiles for its own: a piece must rest on them, and a row of them must clear.
 * A game that also counts the tiles in each row fails the second test, and writing to it would give false faults.
 */
export async function findBoard(driver: GameDriver, reading: Reading): Promise<BoardVariable | undefined> {
  const player = await ScreenPlayer.start(driver, reading, { seed: 0 });
  const { frame } = player;
  const before = new Map((await driver.variables()).map(({ name, values }) => [name, values]));
  const stacks: Picture[] = [];
  for (const columns of [0, -frame.width, frame.width])
    if ((await player.place(columns)) && player.state.kind === 'playing') stacks.push(player.state.stack);
  const [firstPiece, , stack] = stacks;
  if (firstPiece === undefined || stack === undefined) return undefined;
  await player.controls.run.dropLookahead();
  const matches = (await driver.variables())
    .filter(({ kind }) => kind !== 'score')
    .flatMap((variable) => matchesIn(frame, stack, before.get(variable.name) ?? [], variable))
    .sort((a, b) => a.tiles - b.tiles);

  const cells = frame.minus(firstPiece);
  const floor = range(0, frame.width - 1).map((x): XY => [x, 0]);
  const platform = frame.with(
    frame.empty,
    cells.map(([x]) => [x, 0]),
  );
  const onPlatform = frame.with(
    platform,
    cells.map(([x, y]) => [x, y + 1]),
  );
  const besidePiece = floor.filter(([x]) => !cells.some(([column]) => column === x));
  const underPiece = floor.filter(([x]) => cells.some(([column]) => column === x));
  // The piece's lowest cells complete the floor row, and one more tile shows that the rows above move down.
  const almostFull = frame.with(
    frame.with(frame.empty, [...besidePiece, ...underPiece, ...besidePiece.slice(-1).map(([x]): XY => [x, 1])]),
    cells,
    '.',
  );
  // The board alone is tried first. Another match may be the game's record of what it has drawn, and a tile written
  // there would never be drawn.
  const tried = matches.slice(0, MAX_READS_TRIED);
  const attempts = [
    ...tried.map((match) => ({ match, written: matches.filter((other) => isSameInteger(match, other)) })),
    ...tried.flatMap((match) =>
      matches.every((other) => isSameInteger(match, other)) ? [] : { match, written: matches },
    ),
  ];
  for (const { match, written } of attempts) {
    const board = { read: { name: match.name, indices: match.indices }, blanks: match.blanks, copies: written };
    if (!(await landsOn(driver, { ...reading, board }, platform, onPlatform))) continue;
    const scores = (await driver.variables()).filter(({ kind }) => kind === 'score');
    if (!(await landsOn(driver, { ...reading, board }, almostFull, frame.cleared(frame.with(almostFull, cells)))))
      continue;
    const later = new Map((await driver.variables()).map((variable) => [variable.name, variable.values[0] ?? 0]));
    return { ...board, score: scores.find((score) => (later.get(score.name) ?? 0) > (score.values[0] ?? 0))?.name };
  }
  return undefined;
}
