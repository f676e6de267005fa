// Finds a rotation's kicks by experiment: block each known kick with a tile, leave room for others, and see which the
// game takes.
import { ROTATIONS, type Rotation, type XY } from '../../../game';
import { everyState, type Course } from '../course';
import type { Model } from '../model';
import type { Trial } from '../protocol';
import type { Session } from '../session';
import { isSameCell, range } from '../shapes';
import { sightingOf, type Sighting } from './sightings';

/** Each of these offsets is tested at least once. A longer kick is found only by chance. */
const NEARBY = range(-4, 4)
  .flatMap((x) => range(-3, 3).map((y): XY => [x, y]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

const MAX_ROUNDS = 120;
const MAX_STOPS = 4;

/**
 * Paths to each state in the middle of the field: from above, from the sides, and by a rotation. No tile can lie on a
 * path, so each path leaves some kicks impossible to block, and another path covers those.
 */
export function pathsToStates(model: Model): Course[][] {
  const straight = everyState(model).flatMap((start) =>
    [0, -3, 3, -1, 1].map((side) => {
      const course = start.fork().centre();
      const { x } = course.pose;
      course.shift(side).fall(course.box.bottom - Math.max(1, (model.frame.height >> 1) - 4));
      return course.stayAirborne().shift(x - course.pose.x);
    }),
  );
  const rotated = straight.flatMap((way) =>
    (['cw', 'ccw'] as const).flatMap((rotation) => ((course) => (course.press(rotation) ? [course] : []))(way.fork())),
  );
  const byState = new Map<string, Course[]>();
  for (const way of [...straight, ...rotated]) {
    const state = way.pose.piece + way.pose.facing;
    byState.set(state, [...(byState.get(state) ?? []), way]);
  }
  return [...byState.values()];
}

/** The experiments on one rotation from one state. */
class KickExperiments {
  readonly sightings: Sighting[] = [];
  private readonly known: XY[] = [];
  /**
   * For each path, the tests still to run: one offset, to see whether the game tries it, or two, to see which it tries
   * first.
   */
  private readonly open: { readonly way: Course; targets: XY[][] }[];

  constructor(
    ways: readonly Course[],
    private readonly rotation: Rotation,
  ) {
    this.open = ways.map((way) => ({ way, targets: NEARBY.map((offset) => [offset]) }));
  }

  add(sighting: Sighting): void {
    this.sightings.push(sighting);
    const { taken } = sighting;
    if (!taken || this.known.some((offset) => isSameCell(offset, taken))) return;
    for (const { targets } of this.open) targets.push(...this.known.map((offset) => [offset, taken]));
    this.known.push(taken);
  }

  /** Undefined once nothing more can be learnt. */
  next(): Trial | undefined {
    for (const entry of this.open) {
      const { way } = entry;
      entry.targets = entry.targets.filter((target) => !this.isTested(way, target));
      const [first, ...others] = entry.targets;
      if (!first) continue;
      let spared = first.flatMap((offset) => way.rotated(this.rotation, offset));
      const forced = this.unblockableKicks(way, spared).length;
      for (const [offset, second] of first.length === 1 ? others : []) {
        const more = offset && !second ? [...spared, ...way.rotated(this.rotation, offset)] : undefined;
        if (more && this.unblockableKicks(way, more).length === forced) spared = more;
      }
      const course = way.fork().reserve(spared);
      for (const offset of this.known) course.block(course.rotated(this.rotation, offset));
      return course.trial(this.rotation);
    }
    return undefined;
  }

  /** The known kicks that cannot be blocked while the path and these cells stay empty. */
  private unblockableKicks(way: Course, spared: readonly XY[]): XY[] {
    const isEmpty = (cell: XY): boolean => !way.isFree(cell) || spared.some((other) => isSameCell(cell, other));
    return this.known.filter((offset) =>
      ((cells) => way.isOpen(cells) && cells.every(isEmpty))(way.rotated(this.rotation, offset)),
    );
  }

  /** True if an earlier trial already tested these offsets, or if this path cannot test them. */
  private isTested(way: Course, target: readonly XY[]): boolean {
    const asked = this.sightings.filter(({ fits }) => target.every(fits));
    if (asked.some(({ taken }) => !taken)) return true;
    const cells = target.flatMap((offset) => way.rotated(this.rotation, offset));
    if (!cells.every((cell) => way.model.frame.shows(cell))) return true;
    const forced = asked.length > 0 ? this.unblockableKicks(way, cells) : [];
    return asked.some(({ taken }) => forced.some((offset) => isSameCell(offset, taken)));
  }
}

/** `model` has the states, and no kicks yet. A rotation that gives an unexpected picture is not tested further. */
export async function observeKicks(session: Session, model: Model): Promise<Sighting[]> {
  const rotations = ROTATIONS.filter((rotation) => model.has(rotation));
  const all = pathsToStates(model).flatMap((ways) =>
    rotations.flatMap((rotation) =>
      ways[0]?.rotated(rotation, [0, 0]).length ? [new KickExperiments(ways, rotation)] : [],
    ),
  );
  let [going, stops] = [all, 0];
  for (let round = 0; round < MAX_ROUNDS && going.length > 0 && stops < MAX_STOPS; round++) {
    if (!session.budget.allowsMore()) break;
    const asking = going.flatMap((experiments) =>
      ((trial) => (trial ? [{ experiments, trial }] : []))(experiments.next()),
    );
    const playbacks = await session.play(asking.map(({ trial }) => trial));
    stops += playbacks.filter(({ stop }) => stop).length;
    going = asking.flatMap(({ experiments }, index) => {
      const playback = playbacks[index];
      const sighting = playback && sightingOf(model, playback);
      if (sighting) experiments.add(sighting);
      return sighting || !playback ? [experiments] : [];
    });
  }
  return all.flatMap(({ sightings }) => sightings);
}

/** Each rotation at each wall, where some games kick although they never do off tiles. */
export async function observeWallKicks(session: Session, model: Model): Promise<Sighting[]> {
  const { width } = model.frame;
  const trials = everyState(model).flatMap((start) =>
    [-width, width].flatMap((side) => {
      const course = start.fork().fall(2).shift(side);
      return ROTATIONS.filter((rotation) => model.has(rotation)).map((rotation) => course.trial(rotation));
    }),
  );
  return (await session.play(trials)).flatMap((playback) => sightingOf(model, playback) ?? []);
}
