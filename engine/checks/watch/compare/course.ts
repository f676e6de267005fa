// The right boards of a game, in order, and where a picture is found among them.
import type { RuleSet, Step } from '../../../game';
import { expectedOf, STAGE, type BoardShape, type Expected } from '../../prints';
import { cropped, type Picture } from '../../shared';

export type Phase = keyof typeof STAGE | 'start' | 'done';

export interface Moment {
  readonly index: number;
  /** From 1, or 0 before the first. Under the tetromino rules it counts pieces. */
  readonly drop: number;
  readonly phase: Phase;
  /** How far the drop has got, as in `STAGE`. */
  readonly stage: number;
  readonly picture: Picture;
}

const PHASES = ['moving', 'landed', 'emptied', 'fallen', 'chained', 'overflowed', 'settled'] as const;

export function isAtRest({ phase }: Moment): boolean {
  return phase === 'start' || phase === 'done';
}

/** One board through the whole game, as one kind of program keeps it. */
export class Course {
  readonly shape: BoardShape;
  readonly drawn: Expected['drawn'];
  readonly start: Moment;
  /** Each differs from the one before. */
  readonly moments: readonly Moment[];
  private readonly bySize = new Map<number, Map<Picture, Moment[]>>();

  constructor({ shape, drawn, start, turns }: Expected, drops: number) {
    this.shape = shape;
    this.drawn = drawn;
    this.start = { index: 0, drop: 0, phase: 'start', stage: STAGE.moving, picture: start };
    const changes = turns
      .flatMap(({ drop, moments }) => moments.map((moment) => ({ ...moment, drop })))
      .filter(({ picture }, at, all) => picture !== (all[at - 1]?.picture ?? start));
    const phaseAt = (at: number, drop: number, stage: number): Phase =>
      drop <= drops && changes[at + 1]?.drop !== drop
        ? 'done'
        : (PHASES.find((phase) => STAGE[phase] === stage) ?? 'moving');
    this.moments = [
      this.start,
      ...changes.map(({ drop, stage, picture }, at) => ({
        index: at + 1,
        drop,
        stage,
        picture,
        phase: phaseAt(at, drop, stage),
      })),
    ];
  }

  /** The moments that look like this, in a program that keeps so many cells. */
  showing(picture: Picture, cells: number): readonly Moment[] {
    let index = this.bySize.get(cells);
    if (!index) {
      this.bySize.set(cells, (index = new Map<Picture, Moment[]>()));
      for (const moment of this.moments) {
        const key = cropped(moment.picture, cells);
        if (!index.get(key)?.push(moment)) index.set(key, [moment]);
      }
    }
    return index.get(picture) ?? [];
  }
}

export interface Game {
  readonly name: string;
  readonly drops: number;
  readonly shapes: readonly BoardShape[];
  readonly courses: readonly Course[];
}

export function gameOf(name: string, rules: RuleSet, steps: readonly Step[]): Game {
  const { boards, drops } = expectedOf(rules, steps);
  const finest = boards.some(({ every }) => every === 'step') ? 'step' : 'drop';
  const courses = boards.filter(({ every }) => every === finest).map((expected) => new Course(expected, drops));
  return { name, drops, courses, shapes: [...new Set(courses.map(({ shape }) => shape))] };
}

/** How far a board has got. A match that lies far ahead may be chance, so the last sure one is kept too. */
export class Bookmark {
  constructor(
    readonly latest: Moment,
    readonly sure = latest,
  ) {}

  /** How many drops a board must have played to be at this moment. */
  dropsTo({ index, drop }: Moment): number {
    if (index < this.sure.index) return Infinity;
    return index >= this.latest.index ? drop - this.latest.drop : Math.max(0.5, drop - this.sure.drop);
  }

  movedTo(moment: Moment): Bookmark {
    const isSure = moment.index !== this.latest.index && this.dropsTo(moment) <= 1;
    // A match may be a drop ahead by chance too, so the mark that is sure stays one move behind.
    return new Bookmark(moment, isSure && moment.index > this.latest.index ? this.latest : this.sure);
  }
}
