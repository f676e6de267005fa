// Finds the quickest way to make gravity tick exactly once.
import { moved } from '../../../game';
import { isSamePlace, range } from '../shapes';
import type { GameInput, Variable, Write } from './driver';
import { repeated, SEEDED } from './experiments';
import type { FieldExperiments } from './field-experiments';
import type { Steering } from './find-start';
import { FRAME_MS, lasting, waiting, type Pace } from './reading';

const MAX_TESTED_ROWS = 10;
const LATE_FRAMES = 3;
const INTEGER_BYTES = 4;

/** A game may draw on a timer of its own. Looking a little after each tick, and not at it, gives that timer time to run. */
export function afterTick(pace: Pace | undefined): GameInput {
  return waiting(pace && !pace.countsFrames && pace.period >= 10 * FRAME_MS ? LATE_FRAMES : 0);
}

async function lowersEvenly(game: FieldExperiments, pace: Pace): Promise<boolean> {
  const count = Math.min(MAX_TESTED_ROWS, game.frame.height - game.field.pieceRow - 5);
  const tick = { ...lasting(pace, pace.period), writes: pace.counters };
  const [first = [], ...later] = await game.tiles([afterTick(pace), ...repeated(count, tick)]);
  return later.length === count && later.every((cells, index) => isSamePlace(cells, moved(first, 0, -index - 1)));
}

/** Integers in the game's memory that change by the same amount in each frame between two ticks. */
async function findCounters({ lab, field }: FieldExperiments): Promise<Write[]> {
  await lab.record(undefined, field.inAir, []);
  const dumps: Variable[][] = [];
  for (const frames of [0, 1, 1]) {
    await lab.driver.act(waiting(frames), SEEDED, {});
    dumps.push((await lab.driver.variables()).filter(({ kind }) => kind === 'bytes'));
  }
  return (dumps[0] ?? []).flatMap(({ name, values }, variable) => {
    const isCounter = (index: number): boolean => {
      const [first = 0, second = 0, third = 0] = dumps.map((dump) => dump[variable]?.values[index]);
      return first !== second && ((second - first) & 255) === ((third - second) & 255);
    };
    const starts = range(0, values.length / INTEGER_BYTES - 1).map((integer) => integer * INTEGER_BYTES);
    const indices = starts.filter(isCounter).flatMap((start) => range(start, start + INTEGER_BYTES - 1));
    return indices.length > 0 ? [{ name, indices, values: indices.map((index) => values[index] ?? 0) }] : [];
  });
}

/** Whether resetting these counters in every frame stops gravity. If not, they are other variables, unsafe to write. */
async function holdsGravity(game: FieldExperiments, writes: readonly Write[], period: number): Promise<boolean> {
  const [first = [], ...later] = await game.tiles([waiting(0), ...repeated(2 * period, { frames: [0], writes })]);
  return period > 1 && isSamePlace(first, later.at(-1) ?? []);
}

/** Whether a step right and back, just after a tick, shows the piece one row lower. */
async function drawsBeforeFall(game: FieldExperiments, { left, right }: Steering, pace: Pace): Promise<boolean> {
  if (pace.countsFrames) return false;
  const wiggle = [right, left].map((key) => ({ key, frames: game.field.press }));
  const [before = [], , after = []] = await game.tiles([afterTick(pace), ...wiggle]);
  return isSamePlace(after, moved(before, 0, -1));
}

/** Undefined if the piece does not fall at a steady rate. */
export async function findPace(game: FieldExperiments, steering: Steering): Promise<Pace | undefined> {
  const { periodFrames, framesToAir } = game.field;
  const stillFrames = Array<number>(Math.ceil(2 * periodFrames)).fill(0);
  const [before = [], after = []] = await game.tiles([waiting(0), { frames: stillFrames }]);
  const countsFrames = !isSamePlace(before, after);
  const sleptMs = (game.lab.sleptMs * periodFrames) / stillFrames.length;
  const framesAtStart = (periodFrames - (framesToAir % periodFrames)) % periodFrames;
  const elapsedAtStart = countsFrames ? Math.round(framesAtStart) : (framesAtStart + LATE_FRAMES) * FRAME_MS;
  const base = {
    countsFrames,
    elapsedAtStart,
    longestFrameMs: FRAME_MS,
    drawsLate: false,
    drawsBeforeFall: false,
    counters: [],
  };

  const candidates: Pace[] = [];
  if (countsFrames) {
    // A browser that is not told otherwise draws 60 frames a second.
    const pace = { ...base, period: Math.round(periodFrames), realMs: sleptMs || (periodFrames * 1000) / 60 };
    const counters = await findCounters(game);
    if (await holdsGravity(game, counters, pace.period)) candidates.push({ ...pace, counters });
    candidates.push(pace);
  } else {
    const measured = Math.round(periodFrames * FRAME_MS);
    const round = Math.round(measured / 50) * 50;
    const periods = new Set([round, round + 1, measured, measured + 1, measured + FRAME_MS]);
    // One long frame is quickest, but some games limit how much time a frame may take.
    for (const longestFrameMs of [measured + 50, 50, FRAME_MS])
      for (const drawsLate of [false, true])
        for (const period of periods) candidates.push({ ...base, longestFrameMs, drawsLate, period, realMs: period });
  }
  for (const pace of candidates)
    if (await lowersEvenly(game, pace))
      return { ...pace, drawsBeforeFall: await drawsBeforeFall(game, steering, pace) };
  return undefined;
}
