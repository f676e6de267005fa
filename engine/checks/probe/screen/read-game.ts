// Works out how to read and play a game that has no adapter.
import { offsetBetween, range } from '../shapes';
import { pictureFrom } from './colours';
import { stopOf, type GameDriver, type GameInput } from './driver';
import { Experiments } from './experiments';
import { FieldExperiments } from './field-experiments';
import { findBoard } from './find-board';
import { findDealing } from './find-dealing';
import { measureField } from './find-field';
import { findKeys } from './find-keys';
import { afterTick, findPace } from './find-pace';
import { findPalette } from './find-palette';
import { waysToStart, type Steering } from './find-start';
import { movesOnlyInAir, type Reading, type Unread } from './reading';
import { ScreenPlayer } from './screen-player';

const FIELD = { leastWidth: 6, mostWidth: 30, leastHeight: 10 };
const MAX_PIECE_CELLS = 6;
const TEST_GAMES = 2;
/** Each way to start that fails takes some seconds to rule out. */
const MAX_WAYS_TRIED = 4;

/** Some games draw nothing until the first key or tick. A step right and back then shows the piece where it spawned. */
async function wakingKeys(
  game: FieldExperiments,
  { keys, press, pace }: Pick<Reading, 'keys' | 'press' | 'pace'>,
): Promise<GameInput[]> {
  const wiggle = [keys.right, keys.left].map((key) => ({ key, frames: press, writes: pace?.counters }));
  const [before, , after] = await game.pictures(game.field.opening, [afterTick(pace), ...wiggle]);
  return before === game.frame.empty && after !== before ? wiggle : [];
}

/** Plays the first pieces of a few games. Undefined if any picture made no sense. */
async function tryOut(driver: GameDriver, reading: Reading): Promise<Reading | undefined> {
  let hiddenTicks = 0;
  for (const seed of range(0, TEST_GAMES - 1)) {
    const player = await ScreenPlayer.start(driver, reading, { seed });
    for (const columns of [-3, 3, 0]) await player.place(columns);
    if (player.state.kind !== 'playing') return undefined;
    // If the stack does not touch the lowest row, that row is no part of the field, and every lock would look wrong.
    if (player.state.stack.indexOf('#') >= player.frame.width) return undefined;
    hiddenTicks = Math.max(hiddenTicks, player.hiddenTicks);
  }
  return { ...reading, hiddenTicks };
}

async function readFrom(lab: Experiments, steering: Steering, downKey?: string): Promise<Reading | undefined> {
  lab.reach('field');
  const field = await measureField(lab, steering, downKey);
  if (!field) return undefined;
  const { lattice } = field;
  const [width, height] = [lattice.columns, lattice.rows];
  if (width < FIELD.leastWidth || width > FIELD.mostWidth || height < FIELD.leastHeight) return undefined;

  lab.reach('pieces', { width, height });
  const { palette, firstPieces = [] } = (await findPalette(lab, steering, field)) ?? {};
  if (!palette) return undefined;
  const game = new FieldExperiments(lab, field, palette);
  const pieces = firstPieces.map((shot) => game.frame.minus(pictureFrom(lattice, palette, shot)));
  const mostCells = Math.max(...pieces.map(({ length }) => length));
  // Some pieces may still be above the field, but if most are missing, their colours were taken for the background.
  if (mostCells > MAX_PIECE_CELLS || pieces.filter(({ length }) => length === 0).length > pieces.length / 2)
    return undefined;
  // If the left key were really another key, a column in the middle would be taken for the wall.
  const sides = [steering.right, steering.left].map((key) => ({ key, frames: field.press }));
  const [right = [], back = []] = await game.tiles(sides);
  if (offsetBetween(right, back)?.[0] !== -1) return undefined;

  lab.reach('gravity');
  const pace = downKey ? undefined : await findPace(game, steering);
  if (!pace && !downKey) return undefined;

  lab.reach('play');
  const keys = await findKeys(game, { left: steering.left, right: steering.right }, pieces, pace);
  const opening = [...field.opening, afterTick(pace), ...(await wakingKeys(game, { ...keys, pace }))];
  const reading = { ...keys, opening, lattice, palette, pace, mostCells, hiddenTicks: 4 };
  // The probe will meet such a crash again, and report it with an example.
  const tried = (each: Reading): Promise<Reading | undefined> =>
    tryOut(lab.driver, each).catch((error: unknown) => stopOf(error) && each);
  return (await tried(reading)) ?? (pace && tried({ ...reading, pace: { ...pace, isUnsteady: true } }));
}

export async function readGame(driver: GameDriver, budgetSeconds: number): Promise<Reading | Unread> {
  const lab = new Experiments(driver, budgetSeconds);
  const unlessStopped = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
    work.catch((error: unknown) => void lab.noteStop(error));
  for (const hasGravity of [true, false]) {
    let tried = 0;
    for await (const steering of waysToStart(lab, hasGravity)) {
      const downKey = hasGravity ? undefined : steering.left === 'a' ? 's' : 'ArrowDown';
      const reading = await unlessStopped(readFrom(lab, steering, downKey));
      if (reading) {
        // A stack is set in order to try keys next to it, which is no use if keys can be checked only in the air.
        const canUseBoard = reading.pace && !movesOnlyInAir(reading);
        const board = !canUseBoard ? undefined : await unlessStopped(findBoard(driver, reading));
        return {
          ...reading,
          board,
          dealing: board && (await unlessStopped(findDealing(driver, { ...reading, board }))),
        };
      }
      if (++tried >= MAX_WAYS_TRIED || !hasGravity) break;
    }
    // Something fell, so the game has gravity.
    if (lab.progress.size) break;
  }
  return lab.progress;
}
