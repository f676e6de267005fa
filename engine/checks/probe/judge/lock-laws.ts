// What must hold when a piece locks, whatever the rules.
import { boundsOf, moved, type XY } from '../../../game';
import type { Picture } from '../../shared';
import type { Frame } from '../frame';
import { hasGap, isSamePlace, range } from '../shapes';
import type { Law } from './breach';

type Cells = readonly XY[];

/** A guideline game lets a new piece fall a row at once, and some lift one that has no room. */
const SPAWN_SHIFTS = [0, -1, 1, 2, 3];

export interface LawContext {
  readonly frame: Frame;
  /** Where each piece usually spawns. */
  readonly spawns: readonly Cells[];
  /** The spawns, and every other place where a new piece may appear. */
  readonly arrivals: readonly Cells[];
}

/** Whether the picture is this stack, and at most a piece that has just spawned. */
export function isArrival({ frame, arrivals }: LawContext, stack: Picture, picture: Picture): boolean {
  if (frame.minus(stack, picture).length > 0) return false;
  const added = frame.minus(picture, stack);
  const isSpawn = (cells: Cells): boolean =>
    isSamePlace(
      cells.filter((cell) => frame.shows(cell) && !frame.has(stack, cell)),
      added,
    );
  return added.length === 0 || SPAWN_SHIFTS.some((dy) => arrivals.some((cells) => isSpawn(moved(cells, 0, dy))));
}

/** Where the new piece is, if the game drew it at its spawn and then shifted it down along with the rows of a clear. */
export function spawnShiftedByClear(
  { frame, arrivals }: Pick<LawContext, 'frame' | 'arrivals'>,
  locked: Picture,
  picture: Picture,
): Cells | undefined {
  const full = frame.fullRows(locked);
  if (full.length === 0) return undefined;
  const right = frame.cleared(locked);
  return arrivals
    .filter((cells) => cells.every((cell) => frame.shows(cell)))
    .map((cells) =>
      cells.flatMap(([x, y]): XY[] => (full.includes(y) ? [] : [[x, y - full.filter((row) => row < y).length]])),
    )
    .find((cells) => cells.length > 0 && frame.with(right, cells) === picture);
}

/** Whether all the cells are in or next to the area where pieces spawn. */
export function isAtSpawn({ spawns }: LawContext, cells: Cells): boolean {
  const { left, right, bottom } = boundsOf(spawns.flat());
  return cells.every(([x, y]) => x >= left - 1 && x <= right + 1 && y >= bottom - 2);
}

/**
 * The stacks that the picture could hold, one for each possible new piece and one for none. The closest to `right`
 * comes first.
 */
function stacksIn({ frame, arrivals }: LawContext, right: Picture, picture: Picture): Picture[] {
  const shown = SPAWN_SHIFTS.slice(0, 2)
    .flatMap((dy) => arrivals.map((cells) => moved(cells, 0, dy).filter((cell) => frame.shows(cell))))
    .filter((cells) => cells.every((cell) => frame.has(picture, cell)));
  const distance = (stack: Picture): number => frame.minus(stack, right).length + frame.minus(right, stack).length;
  const without = (cells: Cells): Picture =>
    frame.with(
      picture,
      cells.filter((cell) => !frame.has(right, cell)),
      '.',
    );
  const stacks = [...shown.map(without), ...shown.map((cells) => frame.with(picture, cells, '.')), picture];
  return stacks.sort((a, b) => distance(a) - distance(b));
}

/**
 * Whether `stack` could come from cascade gravity: tiles stay in their columns, only fall, and may fill and clear more
 * rows.
 */
function isCascade(frame: Frame, right: Picture, stack: Picture): boolean {
  const columnsOf = (board: Picture): number[][] =>
    range(0, frame.width - 1).map((x) => range(0, frame.height - 1).filter((y) => frame.has(board, [x, y])));
  const [plain, fallen] = [columnsOf(right), columnsOf(stack)];
  const more = (plain[0]?.length ?? 0) - (fallen[0]?.length ?? 0);
  const isLower = (ys: readonly number[], x: number): boolean =>
    ys.length + more === plain[x]?.length && ys.every((y, index) => y <= (plain[x]?.[index + more] ?? 0) - more);
  return more >= 0 && fallen.every(isLower);
}

function isRaised(frame: Frame, right: Picture, stack: Picture): boolean {
  return range(1, 4).some(
    (rows) =>
      right.startsWith(stack.slice(rows * frame.width)) &&
      frame
        .rowsOf(stack)
        .slice(0, rows)
        .every((row) => row.split('#').length > frame.width / 2 && row.includes('.')) &&
      stack.includes('#'),
  );
}

/**
 * Names the law that is broken by a picture that a plain lock and clear would not give. `locked` is the stack with the
 * piece in it, and `later` is the picture one tick later. Undefined if some game design could explain the picture.
 */
export function brokenAtLock(
  context: LawContext,
  locked: Picture,
  picture: Picture,
  later: Picture | undefined,
): Law | undefined {
  const { frame } = context;
  const [full, right] = [frame.fullRows(locked), frame.cleared(locked)];
  const stacks = stacksIn(context, right, picture);
  const [stack = picture] = stacks;
  const [lost, gained] = [frame.minus(right, stack), frame.minus(stack, right)];
  const top = frame.height - 1;

  // The spawn may have erased tiles before the clear. A faulty clear can look the same at the top row or in a full
  // row, so those cases are not reported.
  const erased = context.spawns.find((cells) =>
    isArrival(context, frame.cleared(frame.with(locked, cells, '.')), picture),
  );
  const isBelowTop = erased?.some((cell) => cell[1] < top && frame.has(locked, cell));
  if (erased) return isBelowTop && !erased.some(([, y]) => full.includes(y)) ? 'spawn-erases-tiles' : undefined;

  const isSplit = hasGap(full);
  const left = frame.fullRows(picture);
  if (left.length > 0) {
    // Some games clear a row a tick.
    if (!later || frame.fullRows(later).length < left.length) return undefined;
    return left[0] === top
      ? 'top-row-stays'
      : isSplit
        ? 'split-clear'
        : full.length > 0
          ? 'row-not-cleared'
          : 'lock-changes-stack';
  }
  if (stacks.some((each) => isCascade(frame, right, each) || isRaised(frame, right, each))) return undefined;
  if (gained.length === 0 && lost.length > 0 && isAtSpawn(context, lost))
    return full.length === 0 ? 'spawn-erases-tiles' : undefined;
  // The extra tiles may be a new piece that spawned in an unexpected place.
  if (
    lost.length === 0 &&
    gained.every(([, y]) => y > top / 2) &&
    gained.length === context.spawns[0]?.length &&
    isAtSpawn(context, gained) &&
    frame.heightOf(locked) <= top
  )
    return undefined;
  if (full.length === 0) return 'lock-changes-stack';
  const isAllAtTop = [...lost, ...gained].every(([, y]) => y >= top - full.length);
  if (frame.heightOf(locked) > top && isAllAtTop && gained.length > 0) return 'top-row-stays';
  if (isSplit) return 'split-clear';
  return lost.length > gained.length ? 'clear-loses-tiles' : 'clear-misplaces-tiles';
}
