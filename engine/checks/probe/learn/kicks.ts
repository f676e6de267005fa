// Finds a turn's offsets by asking: block each that is known, leave room for others, and see which the game takes.
import { ROTATIONS, type Rotation, type XY } from '../../../game';
import { everyState, type Course } from '../course';
import type { Model } from '../model';
import type { Trial } from '../protocol';
import type { Session } from '../session';
import { isSameCell, range } from '../shapes';
import { sightingOf, type Sighting } from './sightings';

/** Each of these is given room at least once. One further out is found only if it happens to have room. */
const NEARBY = range(-4, 4)
  .flatMap((x) => range(-3, 3).map((y): XY => [x, y]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

const MOST_ROUNDS = 120;
const MOST_STOPS = 4;

/**
 * Ways to each state in the middle of the field: from above, from the sides, and by a turn.
 * No tile can lie on the way, so each hides some offsets, and another shows them.
 */
export function waysIn(model: Model): Course[][] {
  const straight = everyState(model).flatMap((start) =>
    [0, -3, 3, -1, 1].map((side) => {
      const course = start.fork().centre();
      const { x } = course.pose;
      course.shift(side).fall(course.box.bottom - Math.max(1, (model.frame.height >> 1) - 4));
      return course.stayAirborne().shift(x - course.pose.x);
    }),
  );
  const turned = straight.flatMap((way) =>
    (['cw', 'ccw'] as const).flatMap((turn) => ((course) => (course.press(turn) ? [course] : []))(way.fork())),
  );
  const byState = new Map<string, Course[]>();
  for (const way of [...straight, ...turned]) {
    const state = way.pose.piece + way.pose.facing;
    byState.set(state, [...(byState.get(state) ?? []), way]);
  }
  return [...byState.values()];
}

/** The questions about one turn from one state. */
class Inquiry {
  readonly sightings: Sighting[] = [];
  private readonly known: XY[] = [];
  /** What has yet to be given room, on each way: an offset, to see if it is tried, or two, to see which is first. */
  private readonly open: { readonly way: Course; targets: XY[][] }[];

  constructor(
    ways: readonly Course[],
    private readonly turn: Rotation,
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
      entry.targets = entry.targets.filter((target) => !this.isSettled(way, target));
      const [first, ...others] = entry.targets;
      if (!first) continue;
      let spared = first.flatMap((offset) => way.turned(this.turn, offset));
      const forced = this.unblockable(way, spared).length;
      for (const [offset, second] of first.length === 1 ? others : []) {
        const more = offset && !second ? [...spared, ...way.turned(this.turn, offset)] : undefined;
        if (more && this.unblockable(way, more).length === forced) spared = more;
      }
      const course = way.fork().reserve(spared);
      for (const offset of this.known) course.block(course.turned(this.turn, offset));
      return course.trial(this.turn);
    }
    return undefined;
  }

  /** The known offsets that have room whenever the way and these cells are empty. */
  private unblockable(way: Course, spared: readonly XY[]): XY[] {
    const isEmpty = (cell: XY): boolean => !way.isFree(cell) || spared.some((other) => isSameCell(cell, other));
    return this.known.filter((offset) =>
      ((cells) => way.isOpen(cells) && cells.every(isEmpty))(way.turned(this.turn, offset)),
    );
  }

  /** It is once it had room, and the game refused, took it, or took what this way cannot block. */
  private isSettled(way: Course, target: readonly XY[]): boolean {
    const asked = this.sightings.filter(({ fits }) => target.every(fits));
    if (asked.some(({ taken }) => !taken)) return true;
    const cells = target.flatMap((offset) => way.turned(this.turn, offset));
    if (!cells.every((cell) => way.model.frame.shows(cell))) return true;
    const forced = asked.length > 0 ? this.unblockable(way, cells) : [];
    return asked.some(({ taken }) => forced.some((offset) => isSameCell(offset, taken)));
  }
}

/** `model` has the states, and no kicks yet. A turn that goes wrong is not asked about again. */
export async function sightKicks(session: Session, model: Model): Promise<Sighting[]> {
  const turns = ROTATIONS.filter((turn) => model.has(turn));
  const all = waysIn(model).flatMap((ways) =>
    turns.flatMap((turn) => (ways[0]?.turned(turn, [0, 0]).length ? [new Inquiry(ways, turn)] : [])),
  );
  let [going, stops] = [all, 0];
  for (let round = 0; round < MOST_ROUNDS && going.length > 0 && stops < MOST_STOPS; round++) {
    if (!session.budget.allowsMore()) break;
    const asking = going.flatMap((inquiry) => ((trial) => (trial ? [{ inquiry, trial }] : []))(inquiry.next()));
    const playbacks = await session.play(asking.map(({ trial }) => trial));
    stops += playbacks.filter(({ stop }) => stop).length;
    going = asking.flatMap(({ inquiry }, index) => {
      const playback = playbacks[index];
      const sighting = playback && sightingOf(model, playback);
      if (sighting) inquiry.add(sighting);
      return sighting || !playback ? [inquiry] : [];
    });
  }
  return all.flatMap(({ sightings }) => sightings);
}

/** Each turn at each wall, where some games kick although they never do off tiles. */
export async function sightWalls(session: Session, model: Model): Promise<Sighting[]> {
  const { width } = model.frame;
  const trials = everyState(model).flatMap((start) =>
    [-width, width].flatMap((side) => {
      const course = start.fork().fall(2).shift(side);
      return ROTATIONS.filter((turn) => model.has(turn)).map((turn) => course.trial(turn));
    }),
  );
  return (await session.play(trials)).flatMap((playback) => sightingOf(model, playback) ?? []);
}
