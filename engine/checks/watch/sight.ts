// What is made of each stop of one run of a program.
import type { Table } from '../shared';
import { Comparer, STOPS_KEPT, type Stop } from './compare/comparer';
import type { Game } from './compare/course';
import type { Standing } from './compare/follower';
import { valuesIn } from './values';
import { findBoards, type Findings, type Held, type Search } from './variables/find';
import type { Frame, Pause } from './variables/pause';
import type { ReadSource } from './variables/roots';
import { USUAL_FIELD, type Outline } from './variables/table';

/** What the user has said of a program. It is kept from run to run. */
export interface Choice {
  readonly names?: readonly string[];
  readonly mayRunProperties?: boolean;
}

export interface Shown extends Held {
  /** As it was at the stop before. */
  readonly before?: Table;
}

export interface Sight {
  readonly path: string;
  readonly line: number;
  readonly shown: readonly Shown[];
  /** Whether more variables could be meant than a game has boards, and nothing has told them apart. */
  readonly isAmbiguous: boolean;
  /** Whether there is any variable to choose, shown or not. */
  readonly hasCandidates: boolean;
  readonly game?: Game;
  readonly standings: readonly Standing[];
  readonly unopened: readonly string[];
  readonly isCutShort: boolean;
}

const MOST_SHOWN = 6;
/** A smaller table is more likely a piece's shape. */
const USUAL_CELLS = 24;

function outlineOf(game: Game | undefined): Outline {
  const [shape] = game?.shapes ?? [];
  return shape ? { lanes: shape.lanes, leastLines: shape.coreLines, hasMasks: true } : USUAL_FIELD;
}

export class Run {
  private comparer: Comparer | undefined;
  private readonly stops: Stop[] = [];
  private readonly known = new Set<string>();
  private readonly plainClasses = new Set<string>();
  private lastKey = '';
  private before: readonly Held[] = [];

  constructor(private readonly readSource: ReadSource) {}

  /** Every variable that could be a board. */
  findAll(pause: Pause, frames: readonly Frame[], game: Game | undefined, choice: Choice): Promise<Findings> {
    return findBoards(pause, frames, this.searchFor(game, choice));
  }

  /** `isNew` tells a stop from a second look at the same one. Nothing is changed unless the whole stop could be read. */
  async look(
    pause: Pause,
    frames: readonly Frame[],
    { game, choice, isStep, isNew }: { game?: Game; choice: Choice; isStep: boolean; isNew: boolean },
  ): Promise<Sight> {
    const key = JSON.stringify(choice);
    const isAsBefore = key === this.lastKey && game === this.comparer?.game;
    const only = choice.names ?? (isAsBefore ? this.comparer?.names : undefined);
    const narrow = only && (await findBoards(pause, frames, { ...this.searchFor(game, choice), only }));
    const isEnough = narrow && narrow.held.length >= (choice.names ? 1 : only.length);
    const { held, unopened } = isEnough ? narrow : await this.findAll(pause, frames, game, choice);

    const { source: { path = '' } = {}, line = 0 } = frames[0] ?? {};
    const isPicked = Boolean(isEnough && choice.names);
    if (isNew) this.before = this.stops.at(-1)?.held ?? [];
    else this.stops.pop();
    if (!isAsBefore || !isNew) this.compareAfresh(game, isPicked ? choice.names : undefined);
    const stop = { place: `${path}:${line}`, isStep, held };
    this.comparer?.see(stop);
    if (this.stops.push(stop) > STOPS_KEPT) this.stops.shift();
    this.lastKey = key;

    const standings = this.comparer?.standings ?? [];
    const meant = isPicked ? held : this.likeliest(held, standings, game);
    for (const { name } of meant) this.known.add(name);
    const isAmbiguous = !isPicked && standings.length === 0 && meant.length > (game?.shapes.length ?? 2);
    const shown = meant
      .slice(0, MOST_SHOWN)
      .map((one) => ({ ...one, before: this.before.find(({ name }) => name === one.name)?.table }));
    return {
      path,
      line,
      shown,
      isAmbiguous,
      hasCandidates: held.length > 0,
      game,
      standings,
      unopened,
      isCutShort: pause.isCutShort,
    };
  }

  private searchFor(game: Game | undefined, { mayRunProperties = false }: Choice): Search {
    const { known, plainClasses, readSource } = this;
    return { outline: outlineOf(game), known, mayRunProperties, plainClasses, readSource };
  }

  private compareAfresh(game: Game | undefined, names: readonly string[] | undefined): void {
    this.comparer = game && new Comparer(game);
    for (const stop of this.stops)
      this.comparer?.see({ ...stop, held: stop.held.filter(({ name }) => names?.includes(name) ?? true) });
  }

  private likeliest(held: readonly Held[], standings: readonly Standing[], game: Game | undefined): readonly Held[] {
    const located = held.filter(({ name }) => standings.some(({ reading }) => reading.name === name));
    if (standings.length === game?.shapes.length) return located;
    const isUsual = ({ name, table, form }: Held): boolean =>
      form === 'rows' && (this.known.has(name) || table.length * (table[0]?.cells.length ?? 0) >= USUAL_CELLS);
    const usual = held.filter((one) => isUsual(one) || located.includes(one));
    // Any list of small numbers passes for bit masks, but a board starts empty.
    const mayBeBoard = ({ name, table, form }: Held): boolean =>
      form !== 'masks' || this.known.has(name) || valuesIn(table).length === 1;
    return usual.length > 0 ? usual : held.filter(mayBeBoard);
  }
}
