// Compares a program's boards with a game's, a stop at a time. It is the one entry of this folder.
import type { Picture } from '../../shared';
import type { Held } from '../variables/find';
import type { Game, Moment } from './course';
import { Follower, type Standing } from './follower';
import { Locator } from './locator';

export interface Stop {
  /** The file and the line. */
  readonly place: string;
  /** Whether the user stepped here, so that little has happened since the last stop. */
  readonly isStep: boolean;
  readonly held: readonly Held[];
}

interface Seen {
  readonly follower: Follower;
  readonly yours: Picture;
  readonly hasChanged: boolean;
  readonly matches: readonly { readonly moment: Moment; readonly ahead: number }[];
}

/** When the boards turn out to lie otherwise, so many stops are read again. */
export const STOPS_KEPT = 200;

/** With less, a board that matches some other moment of the game is not blamed. */
const AMPLE_PROOF = 3;

/** The earliest drop that all the boards are at, give or take one. */
function together([first, ...others]: readonly Seen[]): (Moment | undefined)[] | undefined {
  for (const { moment } of first?.matches ?? []) {
    const rest = others.map(({ matches }) => matches.find((other) => Math.abs(other.moment.drop - moment.drop) <= 1));
    if (rest.every((match) => match !== undefined)) return [moment, ...rest.map((match) => match.moment)];
  }
  return undefined;
}

/** The moment that each board is at, or undefined for one that is at none. A small board matches many by chance. */
function momentsOf(boards: readonly Seen[], { place, isStep }: Stop): (Moment | undefined)[] {
  const within = (most: number): (Moment | undefined)[] =>
    boards.map(({ matches: [match] }) => (match && match.ahead <= most ? match.moment : undefined));
  const isSteady = boards.every(({ follower }) => follower.dueAt(place) !== undefined);
  const due = within(-1);
  // Where both boards have always moved on together, one that has done so holds the other to it.
  if (isSteady && boards.some(({ hasChanged }, at) => hasChanged && due[at])) return due;
  const near = within(1);
  if (near.every((moment) => moment !== undefined)) return near;
  const leap = isStep && near.some((moment) => moment !== undefined) ? undefined : together(boards);
  if (leap) return leap;
  if (isSteady || isStep || boards.some(({ hasChanged }, at) => hasChanged && near[at])) return near;
  return within(Math.min(...boards.map(({ matches: [match] }) => Math.max(1, match?.ahead ?? Infinity))));
}

function follow(followers: readonly Follower[], stop: Stop): Standing[] {
  const { place, isStep, held } = stop;
  const boards = followers.flatMap((follower): Seen[] => {
    const table = held.find(({ name }) => name === follower.reading.name)?.table;
    if (!table) return [];
    const yours = follower.reading.pictureIn(table);
    return [
      { follower, yours, hasChanged: yours !== follower.standing?.yours, matches: follower.matches(yours, place) },
    ];
  });
  const moments = momentsOf(boards, stop);
  const beside = moments.find((moment, at) => moment && boards[at]?.hasChanged)?.drop;
  return boards.map(({ follower, yours }, at) => {
    const moment = moments[at];
    return moment ? follower.isAt(moment, yours, place) : follower.differs(yours, place, isStep, beside);
  });
}

export class Comparer {
  /** One for each board that has been found, as of the last stop. */
  standings: readonly Standing[] = [];
  private readonly locator: Locator;
  private readonly stops: Stop[] = [];
  private followers: Follower[] = [];
  private cells = '';

  constructor(readonly game: Game) {
    this.locator = new Locator(game);
  }

  /** The variables that hold the boards, once there is no doubt of them. */
  get names(): string[] | undefined {
    const names = this.standings.map(({ reading }) => reading.name);
    return this.locator.isSettled && names.length === this.game.shapes.length ? names : undefined;
  }

  see(stop: Stop): void {
    const readings = this.locator.see(stop.held);
    const cells = readings.map((reading) => reading.cells).join();
    if (cells !== this.cells || readings.some((reading, at) => reading !== this.followers[at]?.reading)) {
      this.cells = cells;
      this.followers = readings.map((reading) => new Follower(reading));
      for (const earlier of this.stops) follow(this.followers, earlier);
    }
    const standings = follow(this.followers, stop);
    // Far into a long game, a board may match some moment in any orientation. The next stop tells which is meant.
    const isUnsure = ({ reading }: Standing): boolean => reading.isMatching && reading.proof < AMPLE_PROOF;
    this.standings = standings.some((one) => one.fault && isUnsure(one))
      ? standings.filter((one) => !isUnsure(one))
      : standings;
    if (this.stops.push(stop) > STOPS_KEPT) this.stops.shift();
  }
}
