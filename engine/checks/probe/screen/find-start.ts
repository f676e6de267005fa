// Gets past the start screen, to a moment when a pair of keys moves something sideways.
import { changedExtent, type Extent } from './colours';
import { CLICK, START_BUTTON, type Colours, type GameInput, type Lattice } from './driver';
import type { Experiments } from './experiments';
import { FRAME_MS, waiting } from './reading';

const OPENINGS = [[], [START_BUTTON], ['Enter'], [' '], [CLICK], ['s'], ['1'], ['p'], ['n'], ['y']].concat([
  [START_BUTTON, START_BUTTON],
  ['Enter', 'Enter'],
  [' ', ' '],
  ['1', 'Enter'],
  ['ArrowDown', 'Enter'],
  ['s', 'Enter'],
  ['Enter', 'Enter', 'Enter'],
]);
const SIDE_KEYS = [
  ['ArrowLeft', 'ArrowRight'],
  ['a', 'd'],
  ['j', 'l'],
  ['h', 'l'],
  ['4', '6'],
] as const;
/** In frames. A piece may start above the field, or after a countdown. */
const WAITS = [2, 20, 56, 110, 320];
const MENU_PAUSE: GameInput = { frames: [400, 400, 400] };
/** The pointer moves, and its button goes down and up. */
const CLICK_FRAMES = [0, 0, 0];
const SLOW_PRESS = [FRAME_MS, FRAME_MS];

export interface Steering {
  readonly opening: readonly GameInput[];
  /** How many frames after the opening the keys were seen to work. */
  readonly wait: number;
  readonly screen: Lattice;
  readonly left: string;
  readonly right: string;
  /** Where the screen changed when the piece moved. */
  readonly extent: Extent;
}

/** Tries all the pairs of keys in one run, which rules out most screens quickly. */
async function reactsToSides(lab: Experiments, opening: GameInput[], screen: Lattice): Promise<boolean> {
  const run = (side: 0 | 1): Promise<Colours[]> => {
    const presses = SIDE_KEYS.map((pair) => ({ key: pair[side], frames: SLOW_PRESS }));
    return lab.record(screen, [...opening, ...WAITS.flatMap((wait) => [waiting(wait / 2), ...presses])], [waiting(1)]);
  };
  const [[left], [right]] = [await run(0), await run(1)];
  // A game that crashes at a wall has no last screenshot, and may still be steered.
  return !left || !right || changedExtent(screen, left, right) !== undefined;
}

/** The pairs of keys that work after the shortest wait. On a screen that says "press any key", two keys do the same. */
async function* steeringsAfter(lab: Experiments, opening: GameInput[], screen: Lattice): AsyncGenerator<Steering> {
  for (const wait of WAITS) {
    if (wait === WAITS[1] && !(await reactsToSides(lab, opening, screen))) break;
    const pressing = async (key?: string): Promise<Colours | undefined> =>
      (await lab.record(screen, [...opening, waiting(wait)], [{ key, frames: SLOW_PRESS }]))[0];
    const idle = await pressing();
    let hasFound = false;
    for (const [left, right] of SIDE_KEYS) {
      const moved = await pressing(right);
      const extent = changedExtent(screen, idle, moved) && changedExtent(screen, await pressing(left), moved);
      if (!extent) continue;
      hasFound = true;
      yield { opening, wait, screen, left, right, extent };
    }
    if (hasFound) return;
  }
}

/** Yields each way to start the game. With `needsMotion`, only those after which the screen changes by itself. */
export async function* waysToStart(lab: Experiments, needsMotion: boolean): AsyncGenerator<Steering> {
  for (const keys of needsMotion ? OPENINGS : OPENINGS.slice(0, 4)) {
    if (lab.isOutOfTime) return;
    const opening = keys.flatMap((key): GameInput[] => [
      MENU_PAUSE,
      { key, frames: key === CLICK || key === START_BUTTON ? CLICK_FRAMES : SLOW_PRESS },
    ]);
    const [started] = await lab.record(undefined, opening, [waiting(2)]);
    for (const screen of started ? await lab.driver.layers() : []) {
      const isEnough = (shots: readonly Colours[]): boolean =>
        changedExtent(screen, shots[0], shots.at(-1)) !== undefined;
      if (needsMotion && !isEnough(await lab.record(screen, opening, WAITS.map(waiting), { isEnough }))) continue;
      if (needsMotion) lab.reach('steering');
      yield* steeringsAfter(lab, opening, screen);
    }
  }
}
