// Follows one board from stop to stop: the moment that it has reached, or the one that it should be at.
import { STAGE } from '../../prints';
import { cropped, extraTiles, grewFrom, type Picture } from '../../shared';
import { Bookmark, isAtRest, type Moment } from './course';
import type { Reading } from './reading';

export interface Standing {
  readonly reading: Reading;
  readonly yours: Picture;
  readonly right: Picture;
  readonly moment: Moment;
  /** Set while it differs. */
  readonly fault?: Fault;
}

export interface Fault {
  /** The drop at which it began to differ. */
  readonly drop: number;
  /** The last drop at which it was seen to be right. */
  readonly lastRight?: Moment;
  /** Whether the next block has landed on a drop that was never finished. */
  readonly isUnfinished: boolean;
}

/** What a line of the program has shown of a board. */
interface Pace {
  readonly drop: number;
  /** How many times running it has been reached one drop later. */
  readonly run: number;
  /** The furthest stage that it has shown in that run. */
  readonly stage: number;
}

/** A line of the program that has been reached once a drop so many times running is taken to go on so. */
const STEADY = 2;
/** How many moments ahead the nearest to a wrong board is looked for. */
const LOOK_AHEAD = 400;
/** In cells: how much nearer a board must be, for each drop that it lies from the likeliest. */
const COST_OF_A_DROP = 2;
const LARGEST_PIECE = 4;

export class Follower {
  standing: Standing | undefined;
  private bookmark: Bookmark;
  private readonly paces = new Map<string, Pace>();

  constructor(readonly reading: Reading) {
    this.bookmark = new Bookmark(reading.course.start);
  }

  /** The drop that it should be at, if this line is reached once a drop. */
  dueAt(place: string): number | undefined {
    const pace = this.paces.get(place);
    return pace && pace.run >= STEADY ? pace.drop + 1 : undefined;
  }

  /** The moments that it may be at, each with how many drops that lies ahead. The likeliest is first. */
  matches(yours: Picture, place: string): { moment: Moment; ahead: number }[] {
    const { bookmark, reading, standing } = this;
    const due = this.dueAt(place);
    const aheadOf = (moment: Moment): number => {
      const ahead = bookmark.dropsTo(moment);
      if (ahead === Infinity) return ahead;
      if (moment.drop === due) return -1;
      return standing?.fault ? Math.abs(moment.drop - standing.moment.drop) : ahead;
    };
    // What it showed before is no longer right, unless it still shows it.
    const isPast = ({ index, drop }: Moment): boolean =>
      index < bookmark.latest.index && bookmark.latest.drop - bookmark.sure.drop <= 1 && drop < bookmark.latest.drop;
    // A line that has come after a stage of one drop comes after that stage of the next.
    const isTooEarly = ({ index, drop, stage }: Moment): boolean => {
      const next = reading.course.moments[index + 1];
      const shown = this.paces.get(place)?.stage ?? 0;
      return due !== undefined && next?.drop === drop && stage < shown && next.stage <= shown && stage >= STAGE.landed;
    };
    return reading.course
      .showing(yours, reading.cells)
      .filter((moment) => !isPast(moment) && !isTooEarly(moment))
      .map((moment) => ({ moment, ahead: aheadOf(moment) }))
      .filter(({ ahead }) => ahead < Infinity)
      .sort((a, b) => a.ahead - b.ahead);
  }

  isAt(moment: Moment, yours: Picture, place: string): Standing {
    this.bookmark = this.bookmark.movedTo(moment);
    return this.stand({ reading: this.reading, yours, right: yours, moment }, place);
  }

  /** `beside` is the drop that the other board has just reached. */
  differs(yours: Picture, place: string, isStep: boolean, beside?: number): Standing {
    const { reading, standing: before } = this;
    const due = this.dueAt(place);
    if (before?.fault && before.yours === yours && due === undefined) return this.stand(before, place);
    const moment = this.nearest(yours, due, isStep, beside);
    const lastRight = before?.moment;
    const isUnfinished =
      lastRight !== undefined &&
      !isAtRest(lastRight) &&
      reading.course.drawn === 'stack' &&
      moment.drop > lastRight.drop &&
      grewFrom(before?.yours ?? '', yours, LARGEST_PIECE);
    const fault = before?.fault ?? { drop: isUnfinished ? lastRight.drop : moment.drop, lastRight, isUnfinished };
    return this.stand({ reading, yours, right: cropped(moment.picture, reading.cells), moment, fault }, place);
  }

  private nearest(yours: Picture, due: number | undefined, isStep: boolean, beside: number | undefined): Moment {
    const { course, cells } = this.reading;
    const { latest } = this.bookmark;
    const now = this.standing?.moment ?? latest;
    const isMidDrop = this.standing?.fault ? isStep : !isAtRest(now) && isStep;
    const next = now.drop + Number(!isMidDrop);
    const likeliest = due ?? (beside !== undefined && Math.abs(beside - next) > 1 ? beside : next);
    const [early, late] = due !== undefined ? [0, 0] : isStep || beside !== undefined ? [1, 1] : [1, Infinity];
    const from = course.moments.findIndex(({ index, drop }) => index > latest.index && drop >= likeliest - early);
    // Whatever a program is in the midst of, it is on its way to the landing or to the end of the drop.
    const isGoal = (moment: Moment): boolean =>
      isAtRest(moment) ||
      course.drawn !== 'stack' ||
      (moment.phase === 'landed' && extraTiles(course.moments[moment.index - 1]?.picture ?? '', yours).length === 0);
    const costOf = (moment: Moment): number => {
      const right = cropped(moment.picture, cells);
      const distance = extraTiles(yours, right).length + extraTiles(right, yours).length;
      if (distance === 0) return Infinity;
      return distance + COST_OF_A_DROP * Math.abs(moment.drop - likeliest) - (isAtRest(moment) ? 0.5 : 0);
    };
    const goals = (from < 0 ? [] : course.moments.slice(from, from + LOOK_AHEAD))
      .filter((moment) => moment.drop <= likeliest + late && isGoal(moment))
      .sort((a, b) => costOf(a) - costOf(b));
    return goals[0] ?? course.moments.at(-1) ?? latest;
  }

  private stand(standing: Standing, place: string): Standing {
    const { drop, stage } = standing.moment;
    const pace = this.paces.get(place);
    const { run = -1, stage: furthest = 0 } = pace?.drop === drop - 1 ? pace : {};
    this.paces.set(place, { drop, run: run + 1, stage: standing.fault ? furthest : Math.max(stage, furthest) });
    return (this.standing = standing);
  }
}
