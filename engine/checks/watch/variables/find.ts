// Finds the variables that may hold boards. It is the one entry of this folder.
import equal from 'fast-deep-equal';
import type { Table } from '../../shared';
import { isData, Opener, type Caution } from './opener';
import type { Frame, Pause, Variable } from './pause';
import { rowsBehind, sizeOf, type Size } from './pointers';
import { scopesIn, unlistedGlobals, type ReadSource } from './roots';
import { readTable, SIDE, unfold, type Form, type Outline } from './table';
import { cellOf, scalarsIn } from './text';

/** A variable that holds a table, by the name that the program would use: `green`, `boards[1]`, `game.field`. */
export interface Held {
  readonly name: string;
  readonly table: Table;
  readonly form: Form;
}

export interface Search extends Caution {
  readonly outline: Outline;
  /** If given, nothing is opened but what leads to these. */
  readonly only?: readonly string[];
  /** Names that were found at earlier stops. They are preferred to other names for the same array. */
  readonly known: ReadonlySet<string>;
  readonly readSource: ReadSource;
}

export interface Findings {
  readonly held: readonly Held[];
  /** Objects that were left shut, since opening them might run the program's code. */
  readonly unopened: readonly string[];
}

interface Node {
  readonly name: string;
  readonly variable: Variable;
  /** The index of its scope, from the outermost. */
  readonly scope: number;
  /** Set for a pointer to a board. */
  readonly size?: Size;
}

interface Readers {
  readonly opener: Opener;
  readonly behind: (pointer: Variable, size: Size) => Promise<readonly Variable[]>;
}

type Found = Held & Node;

const MOST_DEPTH = 4;
/** How many of each are opened at one depth. */
const MOST = { lists: 32, objects: 16 };
const LIKELY = /board|grid|field|green|blue|arena|matrix|stack|well|map|game|tetris|^(?:this|self)$/i;

function isList({ indexedVariables, type, value }: Variable): boolean {
  return indexedVariables > 0 || /list|tuple|deque|array|vector|\[/i.test(type) || /^[[(]/.test(value);
}

function fieldName(owner: string, { name }: Variable): string {
  return /^['"]/.test(name) ? `${owner}[${name}]` : name.startsWith('[') ? owner + name : `${owner}.${name}`;
}

function leadsTo(wanted: string, name: string): boolean {
  return wanted === name || wanted.startsWith(`${name}.`) || wanted.startsWith(`${name}[`);
}

/** Goes a level at a time, lists before objects, so that the likeliest are read before the requests run out. */
async function walk({ opener, behind }: Readers, roots: readonly Node[], search: Search): Promise<[Found[], string[]]> {
  const found: Found[] = [];
  const unopened: string[] = [];
  const visit = async (node: Node): Promise<Node[]> => {
    const { name, variable, scope, size } = node;
    if (size) {
      const table = await readTable(opener, await behind(variable, size));
      if (table) found.push({ ...node, table, form: 'rows' });
      return [];
    }
    const shown = scalarsIn(variable);
    if (!shown && !(await opener.mayOpen(variable))) return (unopened.push(name), []);
    const { items, fields } = shown ? { items: [], fields: [] } : await opener.open(variable);
    if (!shown && items.length === 0)
      return fields.map((field) => ({
        name: fieldName(name, field),
        variable: field,
        scope,
        size: sizeOf(field, fields),
      }));
    if (!shown && items.length < SIDE.least)
      return items.map((item, at) => ({ name: `${name}[${at}]`, variable: item, scope }));
    const table = await readTable(opener, items);
    const isFlat = items.every(({ variablesReference }) => variablesReference === 0);
    const held = table
      ? ({ table, form: 'rows' } as const)
      : isFlat && unfold(shown ?? items.map(({ value }) => cellOf(value)), search.outline);
    if (held) found.push({ ...node, ...held });
    return [];
  };

  let level = roots;
  for (let depth = 0; depth < MOST_DEPTH; depth++) {
    const nodes = level
      .filter(
        ({ name, variable, size }) =>
          (size !== undefined || variable.variablesReference > 0) &&
          (search.only?.some((wanted) => leadsTo(wanted, name)) ?? true),
      )
      .sort((a, b) => Number(LIKELY.test(b.variable.name)) - Number(LIKELY.test(a.variable.name)));
    const lists = nodes.filter(({ variable }) => isList(variable)).slice(0, MOST.lists);
    const objects = nodes.filter(({ variable }) => !isList(variable)).slice(0, MOST.objects);
    level = [...(await Promise.all(lists.map(visit))), ...(await Promise.all(objects.map(visit)))].flat();
  }
  return [found, unopened.sort()];
}

/** A parameter is one board at this stop and the other at the next, so the name that is furthest out is kept. */
function withoutAliases(found: readonly Found[], known: ReadonlySet<string>): Held[] {
  const standing = ({ name }: Found): number => 2 * Number(known.has(name)) + Number(/green|blue/i.test(name));
  const ranked = found.toSorted(
    (a, b) => a.scope - b.scope || standing(b) - standing(a) || a.name.length - b.name.length,
  );
  const identity = ({ variable, size }: Found): unknown =>
    size ? variable.memoryReference || variable.value : variable.variablesReference;
  const isAlias = (one: Found, other: Found): boolean =>
    identity(one) === identity(other) ||
    (one.scope > other.scope && !known.has(one.name) && equal(one.table, other.table));
  return ranked
    .filter((one, at) => !ranked.slice(0, at).some((other) => isAlias(one, other)))
    .map(({ name, table, form }) => ({ name, table, form }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

function rootsOf(byScope: readonly (readonly Variable[])[]): Node[] {
  const all = byScope.flat();
  const nodes = byScope.flatMap((variables, scope) =>
    variables
      .filter(isData)
      .map((variable) => ({
        name: variable.name.replace(/\[abi:\w+\]$/, ''),
        variable,
        scope,
        size: sizeOf(variable, all),
      }))
      .filter(({ variable, size }) => size !== undefined || variable.variablesReference > 0),
  );
  return nodes.filter(({ name }, at) => nodes.findIndex((other) => other.name === name) === at);
}

export async function findBoards(pause: Pause, frames: readonly Frame[], search: Search): Promise<Findings> {
  const scopes = await scopesIn(pause, frames);
  const listed = (areExpensive: boolean): Promise<Variable[]>[] =>
    scopes.filter(({ expensive }) => expensive === areExpensive).map((scope) => pause.children(scope));
  const byScope = await Promise.all([unlistedGlobals(pause, frames, scopes, search.readSource), ...listed(false)]);
  const opener = new Opener(pause, byScope.flat(), search);
  const behind: Readers['behind'] = async (pointer, size) =>
    frames[0] ? rowsBehind(pause, opener, frames[0], pointer, size) : [];
  const [found, unopened] = await walk({ opener, behind }, rootsOf(byScope), search);
  if (found.length === 0) {
    // JavaScript's global object holds the whole runtime too.
    const globals = rootsOf(await Promise.all(listed(true)));
    const likely = globals.filter(({ name, variable }) => isList(variable) || LIKELY.test(name));
    found.push(...(await walk({ opener, behind }, likely, search))[0]);
  }
  return { held: withoutAliases(found, new Set([...search.known, ...(search.only ?? [])])), unopened };
}
