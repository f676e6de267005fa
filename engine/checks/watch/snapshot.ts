// Decides which variables to show at each stop of a program, and remembers them for the next stop.
import type { Table } from '../shared';
import { findGrids, type GridVariable, type Search, type SearchResult } from './variables/find';
import type { Frame, Pause } from './variables/pause';
import type { ReadSource } from './variables/roots';

/** The user's settings for one program. They are stored between runs. */
export interface Choice {
  /** The variables to draw. Without any, Mino chooses. */
  readonly names?: readonly string[];
  /** Whether Mino may open objects even if the debugger then runs a property or `toString()` of the program. */
  readonly mayRunProperties?: boolean;
}

export interface ShownVariable extends GridVariable {
  /** Its values at the previous stop. */
  readonly previous?: Table;
}

/** What was seen at one stop. */
export interface Snapshot extends Pick<SearchResult, 'unopenedClasses'> {
  readonly path: string;
  readonly line: number;
  readonly shown: readonly ShownVariable[];
  /** True if more variables look like boards than a game has, and the user has not chosen among them. */
  readonly isAmbiguous: boolean;
  /** True if the request limit was reached before all variables were read. */
  readonly isCutShort: boolean;
}

const MAX_SHOWN = 6;
const MAX_BOARDS_IN_GAME = 2;
/** A judge's board has 24 cells. A smaller table is probably a piece's shape. */
const MIN_BOARD_CELLS = 24;

/** One run of a program in a debugger. */
export class WatchedRun {
  private readonly shownNames = new Set<string>();
  private readonly plainClasses = new Set<string>();
  private current: readonly GridVariable[] = [];
  private previous: readonly GridVariable[] = [];

  constructor(private readonly readSource: ReadSource) {}

  /** Every variable that could be a board. */
  findAll(pause: Pause, frames: readonly Frame[], choice: Choice): Promise<SearchResult> {
    return findGrids(pause, frames, this.searchFor(choice));
  }

  /** `isNewStop` is false when the same stop is read again. If the read is aborted, nothing is remembered. */
  async snapshot(pause: Pause, frames: readonly Frame[], choice: Choice, isNewStop: boolean): Promise<Snapshot> {
    const chosen = choice.names && (await findGrids(pause, frames, { ...this.searchFor(choice), only: choice.names }));
    const isChosen = chosen !== undefined && chosen.grids.length > 0;
    const { grids, unopenedClasses } = isChosen ? chosen : await this.findAll(pause, frames, choice);
    if (isNewStop) this.previous = this.current;
    this.current = grids;

    const boards = isChosen ? grids : this.likelyBoards(grids);
    for (const { name } of boards) this.shownNames.add(name);
    return {
      path: frames[0]?.source.path ?? '',
      line: frames[0]?.line ?? 0,
      shown: boards
        .slice(0, MAX_SHOWN)
        .map((grid) => ({ ...grid, previous: this.previous.find(({ name }) => name === grid.name)?.table })),
      isAmbiguous: !isChosen && boards.length > MAX_BOARDS_IN_GAME,
      unopenedClasses,
      isCutShort: pause.isCutShort,
    };
  }

  private searchFor({ mayRunProperties = false }: Choice): Search {
    const { shownNames, plainClasses, readSource } = this;
    return { preferredNames: shownNames, mayRunProperties, plainClasses, readSource };
  }

  /** Flat lists and small tables are shown only if there is nothing better. */
  private likelyBoards(grids: readonly GridVariable[]): readonly GridVariable[] {
    const likely = grids.filter(
      ({ name, table, isFlat }) =>
        !isFlat && (this.shownNames.has(name) || table.length * (table[0]?.cells.length ?? 0) >= MIN_BOARD_CELLS),
    );
    return likely.length > 0 ? likely : grids;
  }
}
