// Works out which variable is which board, and how it lies, from every stop so far.
import type { BoardShape } from '../../prints';
import { columnCountOf, placementsIn, rowCountOf } from '../../shared';
import { possibleValues } from '../values';
import type { Held } from '../variables/find';
import type { Game } from './course';
import { Reading, SOME_PROOF } from './reading';

/** A board starts within so many rows and columns of its array's corner. */
const MOST_OFFSET = 12;
/** A reading that falls so far behind the best is dropped. Once the best has this much proof, no more are tried. */
const LEAD = 4;
const MOST_KINDS_OF_TABLE = 16;
const STOPS_REPLAYED = 24;
const MOST_RIVALS = 48;

function overlaps(one: Reading, other: Reading): boolean {
  const [a, b] = [one.placement, other.placement];
  const shareRows = a.top < b.top + rowCountOf(b) && b.top < a.top + rowCountOf(a);
  return (
    one.name === other.name && shareRows && a.left < b.left + columnCountOf(b) && b.left < a.left + columnCountOf(a)
  );
}

/** The readings, one at most from each list, that score most together and share no cell. */
function bestTogether([own = [], ...others]: readonly (readonly Reading[])[]): Reading[] {
  const total = (readings: readonly Reading[]): number => readings.reduce((sum, { score }) => sum + score, 0);
  if (others.length === 0) return own.slice(0, 1);
  const unhindered = bestTogether(others);
  let best = unhindered;
  for (const reading of own) {
    if (reading.score + total(unhindered) < total(best)) break;
    const rest = bestTogether(others.map((list) => list.filter((other) => !overlaps(reading, other))));
    // A tie goes to the first board, and so to the first variable.
    if (best === unhindered ? total([reading, ...rest]) >= total(best) : total([reading, ...rest]) > total(best))
      best = [reading, ...rest];
  }
  return best;
}

export class Locator {
  private readonly readings: Map<BoardShape, Reading[]>;
  private readonly tried = new Map<string, Set<string>>();
  private readonly recent: (readonly Held[])[] = [];

  constructor(private readonly game: Game) {
    this.readings = new Map(game.shapes.map((shape) => [shape, []]));
  }

  /** Whether every board has been followed for long enough that other variables need not be read. */
  get isSettled(): boolean {
    return this.game.shapes.every((shape) => this.isFirm(shape));
  }

  /** Gives the readings that can be believed, in the order of the game's boards. */
  see(held: readonly Held[]): Reading[] {
    for (const one of held) this.addReadingsOf(one);
    if (this.recent.push(held) > STOPS_REPLAYED) this.recent.shift();
    const tables = new Map(held.map(({ name, table }) => [name, table]));
    for (const [shape, readings] of this.readings) {
      for (const reading of readings) {
        const table = tables.get(reading.name);
        if (table) reading.see(table);
      }
      const [best] = readings.sort((a, b) => b.score - a.score);
      this.readings.set(
        shape,
        readings.filter(({ score }) => score > (best?.score ?? 0) - LEAD),
      );
    }
    const present = [...this.readings.values()].map((readings) =>
      readings.filter(({ name, hasSeenTiles }) => hasSeenTiles && tables.has(name)).slice(0, MOST_RIVALS),
    );
    const chosen = bestTogether(present);
    return chosen.filter((reading) => this.believes(reading, chosen, held));
  }

  private isFirm(shape: BoardShape): boolean {
    return (this.readings.get(shape)?.[0]?.proof ?? 0) >= LEAD;
  }

  /** A few tiles match some board by chance, so it takes more to blame a variable that may be something else. */
  private believes(reading: Reading, chosen: readonly Reading[], held: readonly Held[]): boolean {
    const { proof, isMatching, isExact, isNamed, isAsStated, course } = reading;
    const form = held.find(({ name }) => name === reading.name)?.form;
    if (proof >= 2) return true;
    // Read as bit masks, a constant such as `dx = {0, 0, 0, 1}` is a board with one block.
    if (form === 'masks' && !reading.hasChanged) return false;
    if (form !== 'rows') return isMatching && proof >= 1;
    if (isMatching && proof > 0) return true;
    if (proof >= SOME_PROOF && (isNamed || isAsStated || course.shape.grid.upward)) return true;
    return isExact && (isNamed || chosen.some((other) => other.isExact && other.proof >= SOME_PROOF));
  }

  private addReadingsOf(held: Held): void {
    const { name, table } = held;
    const tried = this.tried.get(name) ?? new Set();
    this.tried.set(name, tried);
    for (const values of possibleValues(table)) {
      const kind = JSON.stringify([table.length, table[0]?.cells.length, values]);
      if (tried.has(kind) || tried.size === MOST_KINDS_OF_TABLE) continue;
      tried.add(kind);
      const earlier = this.recent.flatMap((stop) => stop.filter((one) => one.name === name));
      for (const course of this.game.courses.filter(({ shape }) => !this.isFirm(shape))) {
        const { lanes, coreLines, lines } = course.shape;
        const most = MOST_OFFSET + lines - coreLines;
        for (const placement of placementsIn(table, { lanes, lines: coreLines }, 0, most)) {
          if (placement.left >= most) continue;
          const reading = new Reading(held, course, placement, values);
          for (const before of earlier) reading.see(before.table);
          this.readings.get(course.shape)?.push(reading);
        }
      }
    }
  }
}
