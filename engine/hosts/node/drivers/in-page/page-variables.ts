// Reads and writes the variables of a page's scripts, which register themselves as they are declared.
import type { Entries, Variable, Write } from '../../../../checks/probe';
import type { GameWindow } from './virtual-clock';

/** An array of arrays is flattened as if each inner one had this length. */
const ROW_LENGTH = 64;
const FLAT_LENGTH = { least: 100, most: ROW_LENGTH ** 2 };
const SEARCH = { depth: 4, objects: 20_000 };
const SCORE_NAME = /(^|\.)_?(current_?)?(score|points)(#\d+)?$/i;

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isList(value: unknown): value is ArrayLike<unknown> & object {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function isElement(value: unknown): value is Element {
  return isObject(value) && 'nodeType' in value && 'setAttribute' in value;
}

function propertyOf(owner: unknown, key: string | number): unknown {
  return isObject(owner) ? Reflect.get(owner, key) : undefined;
}

function isNested(grid: ArrayLike<unknown>): boolean {
  return grid.length <= ROW_LENGTH;
}

function isGrid(value: unknown): value is ArrayLike<unknown> {
  if (!isList(value)) return false;
  const { length } = value;
  return isNested(value)
    ? length > 4 && Array.from(value).some(isList)
    : length >= FLAT_LENGTH.least && length <= FLAT_LENGTH.most;
}

/** The array that holds an entry of a grid, and the entry's index in it. */
function slotOf(grid: unknown, index: number): [unknown, number] {
  return isList(grid) && isNested(grid) ? [grid[Math.floor(index / ROW_LENGTH)], index % ROW_LENGTH] : [grid, index];
}

/** The value in `slotOf`. This runs for every cell of every picture, so it allocates nothing. */
function entryOf(grid: unknown, index: number): unknown {
  if (!isList(grid) || !isNested(grid)) return propertyOf(grid, index);
  const row = grid[Math.floor(index / ROW_LENGTH)];
  return isList(row) ? row[index % ROW_LENGTH] : undefined;
}

/** Gives each distinct value of a cell a number, which stays the same when the game is restarted. */
class CellValues {
  private readonly numbers = new Map<unknown, number>();
  private readonly writers: ((owner: object, index: number) => void)[] = [];

  numberOf(value: unknown): number {
    if (!value) return 0;
    // Some games keep their board in the classes and styles of their elements.
    const attributes = isElement(value) && ['class', 'style'].map((name) => [name, value.getAttribute(name) ?? '']);
    const fields = attributes || (isObject(value) && Object.entries(value).filter(([, field]) => !isObject(field)));
    const key = fields ? JSON.stringify(fields) : value;
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    const copy = (source: unknown): unknown =>
      Array.isArray(source)
        ? source.slice()
        : isObject(source)
          ? Object.setPrototypeOf({ ...source }, Reflect.getPrototypeOf(source))
          : source;
    const sample = attributes ? undefined : copy(value);
    const number = this.writers.push((owner, index) => {
      const cell = propertyOf(owner, index);
      if (attributes && isElement(cell)) for (const [name = '', text = ''] of attributes) cell.setAttribute(name, text);
      else Reflect.set(owner, index, copy(sample));
    });
    this.numbers.set(key, number);
    return number;
  }

  write(owner: unknown, index: number, number: number): void {
    if (isObject(owner)) this.writers[number - 1]?.(owner, index);
  }
}

export class PageVariables {
  private readonly cells = new CellValues();
  private readonly getters = new Map<string, () => unknown>();
  private view: GameWindow | undefined;

  forget(): void {
    this.getters.clear();
  }

  attach(view: GameWindow): void {
    this.view = Object.assign(view, {
      __mino: (name: string, getter: () => unknown) => void this.getters.set(name, getter),
    });
  }

  /** Searches outwards from the variables, so that an object with several names gets its shortest. */
  all(): Variable[] {
    const globals = Object.keys(this.view ?? {}).filter((name) => !(name in window));
    const isThis = (name: string): number => Number(name.startsWith('this#'));
    let level = [...this.getters.keys(), ...globals]
      .sort((a, b) => isThis(a) - isThis(b))
      .map((name) => ({ name, value: this.valueOf(name) }));
    const seen = new Set<unknown>([this.view]);
    const found: Variable[] = [];
    for (let depth = 0; depth <= SEARCH.depth; depth++)
      level = level.flatMap(({ name, value }) => {
        if (typeof value === 'number' && SCORE_NAME.test(name)) found.push({ name, kind: 'score', values: [value] });
        if (!isObject(value) || 'nodeType' in value || seen.has(value) || seen.size > SEARCH.objects) return [];
        seen.add(value);
        if (isGrid(value)) {
          const indices = [...Array(isNested(value) ? FLAT_LENGTH.most : value.length).keys()];
          found.push({ name, kind: 'grid', values: this.read({ name, indices }) });
        }
        const properties =
          isList(value) && value.length > 4 ? [] : Object.entries(Object.getOwnPropertyDescriptors(value));
        return properties.map(([key, property]): { name: string; value: unknown } => ({
          name: `${name}.${key}`,
          value: property.value,
        }));
      });
    return found;
  }

  read({ name, indices }: Entries): number[] {
    const value = this.valueOf(name);
    if (indices.length === 1) return [Number(value)];
    return indices.map((index) => this.cells.numberOf(entryOf(value, index)));
  }

  write({ name, indices, values }: Write): void {
    const grid = this.valueOf(name);
    for (const [at, index] of indices.entries()) this.cells.write(...slotOf(grid, index), values[at] ?? 0);
  }

  /** A game may replace its board with a new array, so the name is looked up each time. */
  private valueOf(name: string): unknown {
    const [root = '', ...keys] = name.split('.');
    const getter = this.getters.get(root);
    return keys.reduce(propertyOf, getter ? getter() : propertyOf(this.view, root));
  }
}
