// Measures the field by moving a piece. Each step compares a run with a key against the same run without it, so only the
// piece and its ghost differ, and walls, previews and text do not.
import { range } from '../shapes';
import { changedExtent, changedRows, topOfChange, type Extent } from './colours';
import type { Colours, GameInput, Lattice } from './driver';
import { repeated, type Experiments } from './experiments';
import type { Steering } from './find-start';
import { FRAME_MS, waiting } from './reading';

/** The frames of a key press, quickest first. Some games poll the keys, and some limit how fast a piece may move. */
const PRESSES = [
  [0, 0],
  [0, 0, 0],
  [FRAME_MS, 0],
  [FRAME_MS, FRAME_MS],
  [60, 0],
  [110, 0],
  [160, 60],
];
const TRACE = { mostSteps: 700, enoughChanges: 8, leastFalls: 3, columns: 18 };
const MIN_TILE_PIXELS = 4;
const SWEEP_PRESSES = 14;
const CEILING_SEEDS = 7;
const MAX_ROWS = 44;

export interface MeasuredField {
  readonly lattice: Lattice;
  readonly press: readonly number[];
  /** True if gravity counts frames, but not those in which a key is pressed. */
  readonly pausesForKeys: boolean;
  /** The most presses that an experiment may make from `inAir`, without the piece landing. */
  readonly mostPresses: number;
  /** From the start to the first moment when the keys work. */
  readonly opening: readonly GameInput[];
  /** From the start to just after a tick, with the whole piece in sight. */
  readonly inAir: readonly GameInput[];
  /** The piece's top row then, counted from the top. */
  readonly pieceRow: number;
  /** Lowers the piece by about one row. */
  readonly descent: GameInput;
  /** The frames between ticks, and those from the end of `opening` to the end of `inAir`. Both are 0 with no gravity. */
  readonly periodFrames: number;
  readonly framesToAir: number;
}

/** A key press. With no key, it is a wait that gives gravity as much time as a press would. */
export function pressOf(
  { press, pausesForKeys }: Pick<MeasuredField, 'press' | 'pausesForKeys'>,
  key?: string,
): GameInput {
  return { key, frames: pausesForKeys && key === undefined ? [] : press };
}

interface Fall {
  /** The first step at which the piece's top edge was at `y`. */
  readonly step: number;
  readonly y: number;
}

/** The first stretch in which the top edge goes down in equal steps. */
function evenFalls(tops: readonly Fall[]): Fall[] | undefined {
  // A piece that has only just come into sight may still be partly above the field.
  const changes = tops.filter(({ y }, index) => y > (tops[index - 1]?.y ?? Infinity));
  const gaps = changes.slice(1).map(({ y }, index) => y - (changes[index]?.y ?? 0));
  for (const [first, gap] of gaps.entries()) {
    const end = gaps.findIndex((other, index) => index > first && Math.abs(other - gap) > gap / 6);
    const falls = changes.slice(first, end === -1 ? undefined : end + 1);
    if (gap > 0 && falls.length > TRACE.leastFalls) return falls;
  }
  return undefined;
}

async function traceFall(lab: Experiments, steering: Steering, step: GameInput): Promise<Fall[] | undefined> {
  const { opening, wait, screen, right, extent } = steering;
  const width = extent.right - extent.left + 1;
  const columns = Math.min(width, TRACE.columns);
  const dx = width / columns;
  const strip = { ...screen, x: extent.left + dx / 2, y: 0, dx, dy: 1, columns, rows: screen.rows * screen.dy };
  const lead = (key?: string): GameInput[] => [...opening, waiting(wait), { key, frames: [FRAME_MS, FRAME_MS] }];
  const thickness = screen.dy === 1 ? 1 : MIN_TILE_PIXELS;
  // The other run needs a screenshot only at the steps where this one changed.
  const changes: number[] = [];
  const isEnough = (shots: readonly Colours[]): boolean => {
    if (shots.length === 1 || changedExtent(strip, shots.at(-1), shots.at(-2))) changes.push(shots.length - 1);
    // An animation changes something in every frame, and then only a long trace has enough falls.
    return changes.length > TRACE.enoughChanges && shots.length > 2 * changes.length;
  };
  const moved = await lab.record(strip, lead(right), repeated(step.key ? 20 : TRACE.mostSteps, step), { isEnough });
  const toEachChange = changes.map((at, index) => (step.key ? step : waiting(at - (changes[index - 1] ?? -1))));
  const idle = await lab.record(strip, lead(), toEachChange);
  const fallsAgainst = (others: readonly (Colours | undefined)[]): Fall[] | undefined =>
    evenFalls(
      changes.flatMap((at, index) => {
        const y = topOfChange(strip, moved[at] ?? [], others[index], thickness);
        return y === undefined ? [] : { step: at, y };
      }),
    );
  // A piece that leaves a trail of another colour makes the two runs differ for good. Its next picture then serves.
  return fallsAgainst(idle) ?? fallsAgainst(changes.slice(1).map((at) => moved[at]));
}

/** The distances by which an edge moved outwards. Undefined if it paused and then went on, since a press was lost. */
function stridesOf(edges: readonly number[]): number[] | undefined {
  const strides = edges.slice(1).map((edge, index) => edge - (edges[index] ?? 0));
  const end = strides.findIndex((stride) => !(stride > 0));
  if (end === -1) return strides;
  return strides[end] === 0 && (strides[end + 1] ?? 0) + (strides[end + 2] ?? 0) > 0
    ? undefined
    : strides.slice(0, end);
}

/** True if gravity counts frames, and skips each frame in which a key is pressed. */
async function keysPauseGravity(
  lab: Experiments,
  { screen, left, right }: Steering,
  inAir: readonly GameInput[],
  periodFrames: number,
): Promise<boolean> {
  const after = async (keys: readonly (string | undefined)[]): Promise<Colours | undefined> =>
    (await lab.record(screen, [...inAir, ...keys.map((key) => ({ key, frames: [0] }))], [waiting(0)]))[0];
  const wiggles = range(0, Math.ceil(periodFrames)).flatMap(() => [right, left]);
  const start = await after([]);
  const changes = async (keys: readonly (string | undefined)[]): Promise<boolean> =>
    changedExtent(screen, start, await after(keys)) !== undefined;
  return (await changes(wiggles.map(() => undefined))) && (await changes([right])) && !(await changes(wiggles));
}

/** Sweeps the piece to both walls. `rows` covers the whole width of the screen. */
async function findColumns(
  lab: Experiments,
  { left, right }: Steering,
  inAir: readonly GameInput[],
  rows: Lattice,
  { pausesForKeys, mostPresses }: Pick<MeasuredField, 'pausesForKeys' | 'mostPresses'>,
): Promise<{ lattice: Lattice; press: number[] } | undefined> {
  for (const press of pausesForKeys || mostPresses < Infinity ? [[0]] : PRESSES) {
    const sweep = (key?: string): Promise<Colours[]> =>
      lab.record(rows, inAir, repeated(Math.min(SWEEP_PRESSES, mostPresses), pressOf({ press, pausesForKeys }, key)));
    const idle = await sweep();
    const extents = async (key: string): Promise<Extent[]> =>
      (await sweep(key)).flatMap((shot, index) => changedExtent(rows, shot, idle[index]) ?? []);
    const [leftwards, rightwards] = [await extents(left), await extents(right)];
    const both = [stridesOf(leftwards.map((each) => -each.left)), stridesOf(rightwards.map((each) => each.right))];
    const strides = both.flatMap((each) => each ?? []);
    if (both.includes(undefined) || strides.length < 2) continue;
    const mean = strides.reduce((sum, each) => sum + each) / strides.length;
    // The height of a cell was measured over more cells, so it is the better figure for a square one.
    const dx = Math.abs(mean / rows.dy - 1) < 0.04 ? rows.dy : mean;
    // A terminal's tile may be two or three characters wide.
    const isSquare = rows.dy === 1 ? dx <= 4 : Math.abs(dx / rows.dy - 1) < 0.4;
    if (!isSquare || strides.some((stride) => Math.abs(stride - dx) > dx / 4)) continue;
    const all = [...leftwards, ...rightwards];
    const [from, to] = [Math.min(...all.map((each) => each.left)), Math.max(...all.map((each) => each.right)) + 1];
    const columns = Math.ceil((to - from) / dx - 0.35);
    return { lattice: { ...rows, x: (from + to - (columns - 1) * dx) / 2 - 0.01, dx, columns }, press };
  }
  return undefined;
}

/** The least wait after which a key has the same effect as it has at `airFrames`. */
async function firstLiveFrame(
  lab: Experiments,
  steering: Steering,
  lattice: Lattice,
  key: GameInput,
  airFrames: number,
): Promise<number> {
  const pressingAt = async (frame: number): Promise<Colours | undefined> =>
    (await lab.record(lattice, [...steering.opening, waiting(frame), key], [waiting(airFrames - frame)]))[0];
  const wanted = await pressingAt(airFrames);
  let [dead, live] = [0, steering.wait];
  while (live - dead > 1) {
    const frame = (dead + live) >> 1;
    const shot = await pressingAt(frame);
    if (shot && !changedExtent(lattice, wanted, shot)) live = frame;
    else dead = frame;
  }
  return live;
}

/** One long frame, if it does what a period of ordinary frames does. */
async function quickestTick(
  lab: Experiments,
  lattice: Lattice,
  inAir: readonly GameInput[],
  periodFrames: number,
): Promise<GameInput> {
  const [slow, quick] = [waiting(periodFrames), { frames: [Math.ceil(periodFrames) * FRAME_MS, 0] }];
  const after = async (tick: GameInput): Promise<Colours | undefined> =>
    (await lab.record(lattice, [...inAir, waiting(1), tick], [tick]))[0];
  return changedExtent(lattice, await after(slow), await after(quick)) ? slow : quick;
}

/** The rows that a piece was seen in, and that join up with `row`. */
async function findRows(
  lab: Experiments,
  right: string,
  field: MeasuredField,
): Promise<{ top: number; bottom: number }> {
  const { lattice, opening, inAir, descent, pieceRow } = field;
  const seen = new Set<number>();
  const compare = async (
    lead: readonly GameInput[],
    keys: string[],
    descents: GameInput[],
    seed: number,
  ): Promise<void> => {
    const run = (key?: string): Promise<Colours[]> =>
      lab.record(lattice, lead, [pressOf(field, key), ...descents], { seed });
    const idle = await run();
    for (const key of keys) for (const row of changedRows(lattice, await run(key), idle)) seen.add(row);
  };
  const toFloor = repeated(Math.min(MAX_ROWS, lattice.rows - pieceRow), descent);
  await compare(inAir, [right], toFloor, 0);
  // If gravity ticks in every frame, a piece leaves the top row before a key can move it. Games with different
  // seeds spawn different pieces, so they differ in that row.
  if (field.periodFrames === 1) {
    const run = (seed: number): Promise<Colours[]> => lab.record(lattice, inAir, [...toFloor, ...toFloor], { seed });
    for (const row of changedRows(lattice, await run(2), await run(3))) seen.add(row);
  }
  // A rotation may reach a row above those where pieces spawn.
  for (const seed of range(1, CEILING_SEEDS)) await compare(opening, [right, 'ArrowUp'], repeated(5, descent), seed);
  let [top, bottom] = [pieceRow, pieceRow];
  while (seen.has(top - 1)) top--;
  while (seen.has(bottom + 1)) bottom++;
  return { top, bottom };
}

/** `downKey` lowers the piece in a game that has no gravity yet. */
export async function measureField(
  lab: Experiments,
  steering: Steering,
  downKey?: string,
): Promise<MeasuredField | undefined> {
  const { screen, wait, right } = steering;
  const step = downKey ? { key: downKey, frames: [0, 0] } : waiting(1);
  const falls = (await traceFall(lab, steering, step)) ?? [];
  const [first, second, last] = [falls[0], falls[1], falls.at(-1)];
  if (!first || !second || !last) return undefined;
  const dy = (last.y - first.y) / (falls.length - 1);
  const periodFrames = downKey ? 0 : (last.step - second.step) / (falls.length - 2);
  // The trace began with a key press of two frames.
  const airFrames = downKey ? wait : wait + 2 + first.step + 1;
  const inAir = [...steering.opening, waiting(airFrames), ...repeated(downKey ? first.step + 1 : 0, step)];

  const centre = first.y + 0.45 * dy;
  const y = centre % dy;
  const [columns, rows] = [screen.columns * screen.dx, Math.ceil((screen.rows * screen.dy - y) / dy)];
  const pausesForKeys = !downKey && (await keysPauseGravity(lab, steering, inAir, periodFrames));
  const mostPresses = periodFrames === 1 && !pausesForKeys ? falls.length - 1 : Infinity;
  const allRows = { ...screen, x: 0, y, dx: 1, dy, columns, rows };
  const across = await findColumns(lab, steering, inAir, allRows, { pausesForKeys, mostPresses });
  if (!across) return undefined;
  const { lattice, press } = across;
  const live = await firstLiveFrame(lab, steering, lattice, { key: right, frames: press }, airFrames);
  const tall: MeasuredField = {
    lattice,
    press,
    pausesForKeys,
    mostPresses,
    opening: [...steering.opening, waiting(live)],
    inAir,
    pieceRow: Math.round((centre - y) / dy),
    descent: downKey ? step : await quickestTick(lab, lattice, inAir, periodFrames),
    periodFrames,
    framesToAir: airFrames - live,
  };
  const { top, bottom } = await findRows(lab, right, tall);
  return { ...tall, lattice: { ...lattice, y: y + top * dy, rows: bottom - top + 1 }, pieceRow: tall.pieceRow - top };
}
