// Trials that clear rows in every way that a score or a shift could treat differently.
import { boundsOf, moved, ROTATIONS, type XY } from '../../../game';
import { everyState, lockingKeys, type Course } from '../course';
import { pathsToStates } from '../learn/kicks';
import { spinsOf } from '../learn/scores';
import { eventIn, type Model } from '../model';
import type { Key, Trial } from '../protocol';
import { range } from '../shapes';

function subsetsOf(items: readonly number[]): number[][] {
  return range(0, 2 ** items.length - 1).map((mask) => items.filter((_, bit) => mask & (1 << bit)));
}

function rowsOf({ cells }: Course): number[] {
  const { bottom, top } = boundsOf(cells);
  return range(bottom, Math.min(top, bottom + 4));
}

function filled(course: Course, rows: readonly number[]): Course {
  return rows.reduce((each, y) => each.fill(y), course.fork());
}

/** Adds tiles at different columns in each row near the piece, so that a wrong shift shows. */
function withMarkerTiles(course: Course): Course {
  const { width } = course.model.frame;
  const { bottom, top } = boundsOf(course.cells);
  return course.put(
    range(bottom, top + 2).flatMap((y): XY[] => [
      [y % width, y],
      [(3 * y + 5) % width, y],
    ]),
  );
}

/** One trial for each outcome of its last lock: the rows cleared, the spin and whether it was kicked, and whether the field is left empty. */
function distinct(model: Model, trials: readonly Trial[]): Trial[] {
  const counting = model.with({ spins: spinsOf(model) });
  const byOutcome = new Map<string, Trial>();
  for (const trial of trials) {
    const [before, last] = counting.run(trial).slice(trial.keys.length - 1);
    if (!last || last.state.over || !eventIn(last, 'locked')) continue;
    const rows = eventIn(last, 'cleared')?.rows.map((y, _, [lowest = 0]) => y - lowest);
    const spin = eventIn(last, 'spun')?.spin;
    const outcome = [
      rows,
      spin,
      spin && before?.state.rotationMisses !== 0,
      last.state.stack.length === 0,
      trial.keys.at(-1),
    ].join(' ');
    if (!byOutcome.has(outcome)) byOutcome.set(outcome, trial);
  }
  return [...byOutcome.values()];
}

function floorClears(model: Model): Trial[] {
  const [lock = 'fall'] = lockingKeys(model);
  return everyState(model).flatMap((start) => {
    const course = start.fall(model.frame.height);
    const rows = rowsOf(course);
    return [filled(course, rows), ...subsetsOf(rows).map((full) => withMarkerTiles(filled(course, full)))].map((each) =>
      each.trial(lock),
    );
  });
}

/** T rotates into a place with three or four corners filled, once by each of its kicks. */
function spins(model: Model): Trial[] {
  const ways = pathsToStates(model).flatMap((each) => (each[0]?.pose.piece === 'T' ? each.slice(0, 3) : []));
  const rotated = ways.flatMap((way) =>
    ROTATIONS.filter((rotation) => model.has(rotation)).flatMap((rotation) =>
      way.offsetsOf(rotation).flatMap((offset, index, all) => {
        const course = way.fork().reserve(way.rotated(rotation, offset));
        const isForced = all.slice(0, index).every((earlier) => course.block(course.rotated(rotation, earlier)));
        return isForced && course.press(rotation) && course.block(moved(course.cells, 0, -1)) ? [course] : [];
      }),
    ),
  );
  const spun = rotated.flatMap((course) => {
    const { cells } = course;
    const near = ([x, y]: XY): number =>
      cells.filter((cell) => Math.abs(cell[0] - x) + Math.abs(cell[1] - y) === 1).length;
    const [x, y] = cells.find((cell) => near(cell) === 3) ?? [0, 0];
    const corners = [-1, 1].flatMap((dx) => [-1, 1].map((dy): XY => [x + dx, y + dy]));
    return range(0, 3).flatMap((open) => {
      const cornered = course.fork().put(corners.toSpliced(open, 1));
      return range(0, 3).map((count) => filled(cornered, rowsOf(course).slice(0, count)));
    });
  });
  const [first = 'fall', ...others] = lockingKeys(model);
  const found = distinct(
    model,
    spun.map((course) => course.trial(first)),
  );
  return [first, ...others].flatMap((lock) => found.map((trial) => ({ ...trial, keys: trial.keys.with(-1, lock) })));
}

/** Drops the same piece into the same well twice, for combos and back-to-backs. */
function runs(model: Model): Trial[] {
  const [lock = 'fall'] = lockingKeys(model);
  return everyState(model).flatMap((start) => {
    const course = start.fall(model.frame.height);
    const { pieces, stack, keys } = filled(course, rowsOf(course)).trial(lock);
    const isBlock = stack.every((row) => row === stack[0]);
    if (!isBlock || 2 * stack.length + 6 > model.frame.height) return [];
    const again: Key[] = [...keys, ...keys];
    const cap = (stack[0] ?? '').replace(/#(?=.*#)/g, '.');
    return [[], [cap]].map((top) => ({ pieces: pieces.charAt(0), stack: [...stack, ...stack, ...top], keys: again }));
  });
}

export function clearTrials(model: Model): Trial[] {
  const drops = everyState(model)
    .slice(0, 2)
    .flatMap((course) =>
      [model.has('down') ? [course.trial('down', 'down')] : [], model.has('drop') ? [course.trial('drop')] : []].flat(),
    );
  const trials = [...distinct(model, floorClears(model)), ...spins(model), ...runs(model)];
  // A game may clear or spawn one tick late, and the last `fall` lets it.
  return [...drops, ...trials.map((trial): Trial => ({ ...trial, keys: [...trial.keys, 'fall'] }))];
}
