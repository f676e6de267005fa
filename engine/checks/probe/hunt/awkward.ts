// Trials that put a piece in difficult places: each moves a piece, and builds a stack around its path.
import { boundsOf, FACINGS, moved, ROTATIONS, type XY } from '../../../game';
import type { Random } from '../../shared';
import { Course, everyState, lockingKeys } from '../course';
import type { Model } from '../model';
import { isRotation, times, type Key, type Trial } from '../protocol';
import { range } from '../shapes';

export type Zone = 'floor' | 'middle' | 'top';

function pick<Item>(random: Random, first: Item, ...others: readonly Item[]): Item {
  return others[random(others.length + 1)] ?? first;
}

function shuffled(random: Random, digits: readonly string[]): string {
  const left = [...digits];
  return digits.map(() => left.splice(random(left.length), 1)[0]).join('');
}

/** The highest row that a tile can be in while the game goes on. */
function highestRow({ spec: { ends, field }, frame }: Model): number {
  return Math.min(frame.height, ends.topRows > 0 ? field.visible - ends.topRows : Infinity) - 1;
}

/** Presses a random key, often with a tile in the way. For a rotation, tiles block the first few kicks. */
function pressRandomKey(course: Course, random: Random): void {
  const rotations = ROTATIONS.filter((rotation) => course.model.has(rotation));
  const key = pick<Exclude<Key, 'drop' | 'hold'>>(random, 'left', 'right', 'fall', 'down', ...rotations, ...rotations);
  const low = (cells: readonly XY[]): XY[] => cells.filter(([, y]) => y <= highestRow(course.model));
  if (isRotation(key)) {
    for (const offset of course.offsetsOf(key).slice(0, random(6)))
      course.block(low(course.rotated(key, offset)), random);
  } else if ((key === 'left' || key === 'right') && random(2) === 0)
    course.block(low(moved(course.cells, key === 'left' ? -1 : 1, 0)), random);
  course.press(key);
}

/** Scatters tiles around the piece's path, at a random density. No row is left full. */
function surround(course: Course, random: Random, top: number): void {
  const { width } = course.model.frame;
  const density = pick(random, 0, 1, 4, 9);
  for (const y of range(0, Math.min(top, highestRow(course.model)))) {
    const gap = random(width);
    const cells = range(0, width - 1).map((x): XY => [x, y]);
    const hasWay = cells.some((cell) => !course.isFree(cell));
    course.put(cells.filter(([x]) => x !== gap && random(10) < density && (hasWay || course.isOpen([[gap, y]]))));
  }
}

export function awkwardTrial(model: Model, random: Random, zone: Zone, keys: readonly Key[]): Trial {
  const { width, height } = model.frame;
  const course = new Course(model, shuffled(random, model.digits));
  if (zone !== 'top' || random(2) === 0) course.face(pick(random, 'north', ...FACINGS));
  course.shift(pick(random, 0, -width, width, random(width) - (width >> 1)));
  const drop = {
    floor: height,
    middle: 3 + random(height >> 1),
    top: random(4) + Math.max(0, model.spec.ends.topRows - 1),
  };
  course.fall(drop[zone]);
  for (let moves = random(zone === 'top' ? 4 : 7); moves > 0; moves--) pressRandomKey(course, random);

  // A hard drop covers the last part of the path, which tests that it stops at the first tile.
  const lock = pick<Key>(random, lockingKeys(model)[0] ?? 'fall', ...lockingKeys(model));
  const early = course.fork();
  if (lock === 'drop' && zone !== 'top') course.fall(random(4));
  while (
    !course.block(
      moved(course.cells, 0, -1).filter(([, y]) => y <= highestRow(model)),
      random,
    ) &&
    course.press('fall')
  );
  const { bottom, top } = boundsOf(course.cells);
  const share = pick(random, 0, 2, 2, 4);
  for (const y of range(bottom, Math.min(top, highestRow(model)))) if (random(4) < share) course.fill(y);
  surround(course, random, zone === 'top' && random(2) === 0 ? height : top + random(4));

  const { pieces, stack, keys: whole } = course.trial();
  const way = lock === 'drop' ? early.trial().keys : whole;
  const hold: Key[] = keys.includes('hold') && random(4) === 0 ? ['hold'] : [];
  const after = range(1, random(6)).map(() => pick<Key>(random, 'fall', 'fall', ...keys));
  const ending: Key[] = random(2) === 0 ? [] : [...times(random(4), 'fall'), lock, 'fall'];
  return { pieces, stack, keys: [...way, ...hold, lock, 'fall', ...after, ...ending] };
}

/** Every state against each wall, the floor and the ceiling of an empty field, and then each key. */
export function edgeTrials(model: Model, edge: 'wall' | 'floor' | 'ceiling', key: Key): Trial[] {
  const { width, height } = model.frame;
  const settle = times(4, 'fall');
  if (edge === 'ceiling') {
    const sides = [[], times(width, 'left'), times(width, 'right')].filter((side) =>
      side.every((each) => model.has(each)),
    );
    return model.digits.flatMap((pieces) =>
      sides.flatMap((side) =>
        [0, 1].map((falls) => ({ pieces, stack: [], keys: [...times(falls, 'fall'), ...side, key, ...settle, key] })),
      ),
    );
  }
  return everyState(model).flatMap((start) =>
    (edge === 'wall' ? [-width, width] : [0]).map((side) =>
      start
        .fork()
        .fall(edge === 'wall' ? 2 : height)
        .shift(side)
        .trial(key, key),
    ),
  );
}

/** Each state locks as high as it can, and fills one of its rows or all. The next piece is one that then has room. */
export function topClearTrials(model: Model): Trial[] {
  const { width } = model.frame;
  const [lock = 'fall'] = lockingKeys(model);
  const courses = model.digits.flatMap((digit) =>
    [-width, 0, width].flatMap((side) => FACINGS.map((facing) => new Course(model, digit).shift(side).face(facing))),
  );
  return courses.flatMap((course) => {
    const { bottom, top } = boundsOf(course.cells);
    if (top > highestRow(model) || !course.block(moved(course.cells, 0, -1))) return [];
    return [[top], [bottom], range(bottom, top)].flatMap((rows) => {
      const trial = rows.reduce((each, y) => each.fill(y), course.fork()).trial(lock, 'fall');
      const followed = model.digits.map((next): Trial => ({ ...trial, pieces: trial.pieces + next }));
      return followed.find((each) => model.run(each)[trial.keys.length - 1]?.state.over === null) ?? [];
    });
  });
}

/** A piece is held, and each state of the next is swapped for it at each wall, in the air and on the floor. */
export function holdTrials(model: Model, random: Random): Trial[] {
  const { width, height } = model.frame;
  const lock = lockingKeys(model).at(-1) ?? 'fall';
  const rotation = model.has('cw') ? 'cw' : 'ccw';
  const places = range(0, 3).flatMap((rotations) =>
    (['left', 'right'] as const).flatMap((side) =>
      [0, height - 7].map((falls) => [...times(rotations, rotation), ...times(width, side), ...times(falls, 'fall')]),
    ),
  );
  // If hold works once per piece, the next piece must lock before hold can be used again.
  const locked = model.spec.hold === 'once' ? times(lock === 'drop' ? 1 : height + 2, lock) : [];
  return model.digits.flatMap((digit) =>
    places.map((moves) => {
      const others = model.digits.filter((other) => other !== digit);
      const keys: Key[] = [
        'hold',
        ...locked,
        ...times(4, 'fall'),
        ...moves,
        'hold',
        ...times(3, 'fall'),
        'hold',
        'fall',
      ];
      return {
        pieces: shuffled(random, others).charAt(0) + digit + digit + shuffled(random, model.digits),
        stack: [],
        keys: keys.filter((key) => key === 'hold' || model.has(key)),
      };
    }),
  );
}
