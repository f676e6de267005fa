// Learns what each key does from its effect on a piece in mid-air.
import { boundsOf, moved, type XY } from '../../../game';
import type { Key } from '../protocol';
import { hasSameShape, isSamePlace, offsetBetween, range, rotationsOf } from '../shapes';
import type { GameInput } from './driver';
import { repeated } from './experiments';
import type { FieldExperiments } from './field-experiments';
import { pressOf } from './find-field';
import { fallsAtEachKey, lasting, waiting, type Pace, type Reading } from './reading';

type Cells = readonly XY[];
export type FoundKeys = Pick<Reading, 'keys' | 'press' | 'pressCost' | 'locksBy' | 'crashingKey'>;

const CANDIDATES = ['ArrowUp', 'ArrowDown', ' ', ...'zxwsqekirtadjlcf582', 'ArrowRight', 'ArrowLeft', 'Enter'];

function meaningOf(before: Cells, after: Cells): Key | undefined {
  if (after.length === 0 || isSamePlace(before, after)) return undefined;
  if (isSamePlace(moved(before, 0, -1), after)) return 'down';
  const landed = moved(before, 0, -boundsOf(before).bottom);
  if (
    isSamePlace(
      landed,
      after.filter(([, y]) => y <= boundsOf(landed).top),
    )
  )
    return 'drop';
  if (hasSameShape(before, after)) return undefined;
  const [, cw = [], flip = [], ccw = []] = rotationsOf(before);
  return hasSameShape(cw, after)
    ? 'cw'
    : hasSameShape(ccw, after)
      ? 'ccw'
      : hasSameShape(flip, after)
        ? 'flip'
        : undefined;
}

/** How many different shapes a piece has as it rotates. */
function shapeCount(cells: Cells): number {
  return rotationsOf(cells).filter(
    (shape, index, all) => all.findIndex((other) => hasSameShape(other, shape)) === index,
  ).length;
}

/** Where gravity counts frames, some of a press's frames may not count, so the cost is measured. */
async function costOf(game: FieldExperiments, wiggle: readonly GameInput[], pace: Pace): Promise<number> {
  const frames = wiggle[0]?.frames ?? [];
  if (!pace.countsFrames) return frames.reduce((sum, ms) => sum + ms);
  const tiles = await game.tiles([waiting(0), ...range(1, pace.period).flatMap(() => wiggle)]);
  const [, dy] = offsetBetween(tiles[0] ?? [], tiles.at(-1) ?? []) ?? [];
  return dy === undefined ? frames.length : Math.round(Math.abs(dy) / wiggle.length);
}

/** `pieces` has the first piece of each seed, in mid-air. */
export async function findKeys(
  game: FieldExperiments,
  sides: Reading['keys'],
  pieces: readonly Cells[],
  pace: Pace | undefined,
): Promise<FoundKeys> {
  const counts = pieces.map(shapeCount);
  const seed = counts.indexOf(Math.max(...counts));
  const pressing = (key: string | undefined, press = game.field.press): GameInput => ({
    ...pressOf({ ...game.field, press }, key),
    writes: pace?.counters,
  });
  const [idle = []] = await game.tiles([pressing(undefined)], seed);
  const keys = { ...sides };
  let crashingKey: Reading['crashingKey'];
  for (const key of CANDIDATES.filter((each) => each !== sides.left && each !== sides.right)) {
    const [after = []] = await game.tiles([pressing(key)], seed);
    const meaning = meaningOf(idle, after);
    if (meaning) keys[meaning] ??= key;
    if (game.lab.lastStop) crashingKey ??= { key, stop: game.lab.lastStop };
  }

  // A press of one frame is quicker, and leaves less time for gravity. It serves if it has the same effects.
  const script = [keys.left, keys.left, keys.cw ?? keys.ccw, keys.cw ?? keys.ccw, keys.down, keys.down, keys.drop];
  const effects = async (frames: readonly number[]): Promise<string> =>
    (
      await game.pictures(
        game.field.inAir,
        script.map((key) => pressing(key, frames)),
        seed,
      )
    ).join();
  const press = (await effects([0])) === (await effects(game.field.press)) ? [0] : game.field.press;

  const [start = []] = await game.tiles([waiting(0)]);
  const { bottom: room, top } = boundsOf(start);
  const isLockedAfter = async (inputs: readonly GameInput[]): Promise<boolean> => {
    const tiles = await game.tiles([...inputs, pressing(keys.right, press)]);
    const [before = [], after = []] = tiles.slice(-2).map((cells) => cells.filter(([, y]) => y <= top - room));
    return before.length > 0 && isSamePlace(before, after);
  };
  const down = pressing(keys.down, press);
  const tick = pace ? { ...lasting(pace, pace.period), writes: pace.counters } : down;
  const locksBy: Reading['locksBy'][number][] = [];
  if (keys.drop && (await isLockedAfter([pressing(keys.drop, press)]))) locksBy.push('drop');
  if (keys.down && (await isLockedAfter([...repeated(room, tick), down]))) locksBy.push('down');
  if (await isLockedAfter(repeated(room, tick))) locksBy.push('landing');
  const wiggle = [keys.right, keys.left].map((key) => pressing(key, press));
  const pressCost = pace ? await costOf(game, wiggle, pace) : 0;
  // Where every key also lowers the piece, the down key's effect cannot be told from gravity's.
  if (fallsAtEachKey({ pace, pressCost })) delete keys.down;
  return { keys, press, pressCost, locksBy, crashingKey };
}
