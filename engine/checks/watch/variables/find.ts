// Finds the variables that may hold boards.
import equal from 'fast-deep-equal';
import type { Table } from '../../shared';
import { isData, Opener, type OpenOptions } from './opener';
import type { Frame, Pause, Variable } from './pause';
import { rowsBehind, sizeOf, targetOf, type Size } from './pointers';
import { scopesIn, unlistedGlobals, type ReadSource } from './roots';
import { readTable, SIDE, splitIntoRows } from './table';
import { cellOf, isScalar, scalarsIn } from './text';

/** A variable that holds a table. Its name is as the program would write it: `green`, `boards[1]`, `game.field`. */
export interface GridVariable {
  readonly name: string;
  readonly table: Table;
  /** True if the program stores it as one flat list, so that the width is a guess. */
  readonly isFlat: boolean;
}

export interface Search extends OpenOptions {
  /** If given, only these variables and the objects that contain them are opened. */
  readonly only?: readonly string[];
  /** When one array has several names, one of these is preferred. */
  readonly preferredNames: ReadonlySet<string>;
  readonly readSource: ReadSource;
}

export interface SearchResult {
  readonly grids: readonly GridVariable[];
  /** The classes of objects that were not opened, because that might run the program's code. */
  readonly unopenedClasses: readonly string[];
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

type Found = GridVariable & Node;

const MAX_DEPTH = 4;
const MAX_OPENED_PER_DEPTH = { lists: 32, objects: 16 };
const LIKELY_NAME = /board|grid|field|green|blue|arena|matrix|stack|well|map|game|tetris|^(?:this|self)$/i;
/** What debuggers add to a name: LLDB's `::` before a global, and GCC's ABI tag. */
const NAME_DECORATION = /^::|\[abi:\w+\]$/g;

function isList({ indexedVariables, type, value }: Variable): boolean {
  return indexedVariables > 0 || /list|tuple|deque|array|vector|\[/i.test(type) || /^[[(]/.test(value);
}

function fieldName(owner: string, { name }: Variable): string {
  return /^['"]/.test(name) ? `${owner}[${name}]` : name.startsWith('[') ? owner + name : `${owner}.${name}`;
}

function leadsTo(wanted: string, name: string): boolean {
  return wanted === name || wanted.startsWith(`${name}.`) || wanted.startsWith(`${name}[`);
}

/** Reads a node as a grid. If it is an object or a short list instead, returns the nodes inside it. */
async function visit({ opener, behind }: Readers, node: Node): Promise<Found | Node[]> {
  const { name, variable, scope, size } = node;
  const found = (table: Table | undefined, isFlat: boolean): Found | undefined => table && { ...node, table, isFlat };
  if (size) return found(await readTable(opener, await behind(variable, size)), false) ?? [];
  const scalars = scalarsIn(variable);
  if (scalars) return found(splitIntoRows(scalars), true) ?? [];

  const { items, fields } = await opener.open(variable);
  if (items.length === 0)
    return fields.map((field) => ({
      name: fieldName(name, field),
      variable: field,
      scope,
      size: sizeOf(field, fields),
    }));
  if (items.length < SIDE.min) return items.map((item, at) => ({ name: `${name}[${at}]`, variable: item, scope }));
  const values = items.every(isScalar) ? items.map(({ value }) => cellOf(value)) : [];
  return found(await readTable(opener, items), false) ?? found(splitIntoRows(values), true) ?? [];
}

/** A breadth-first search, lists before objects, so that the likeliest variables are read within the request limit. */
async function walk(readers: Readers, roots: readonly Node[], { only }: Search): Promise<Found[]> {
  const found: Found[] = [];
  const visitAll = (nodes: readonly Node[], limit: number): Promise<(Found | Node[])[]> =>
    Promise.all(nodes.slice(0, limit).map((node) => visit(readers, node)));
  let level = roots;
  for (let depth = 0; depth < MAX_DEPTH; depth++) {
    const nodes = level
      .filter((node) => hasContents(node) && (only?.some((wanted) => leadsTo(wanted, node.name)) ?? true))
      .sort((a, b) => Number(LIKELY_NAME.test(b.variable.name)) - Number(LIKELY_NAME.test(a.variable.name)));
    const lists = nodes.filter(({ variable }) => isList(variable));
    const objects = nodes.filter(({ variable }) => !isList(variable));
    const results = [
      ...(await visitAll(lists, MAX_OPENED_PER_DEPTH.lists)),
      ...(await visitAll(objects, MAX_OPENED_PER_DEPTH.objects)),
    ];
    found.push(...results.flatMap((result) => (Array.isArray(result) ? [] : result)));
    level = results.flatMap((result) => (Array.isArray(result) ? result : []));
  }
  return found;
}

/** Keeps one name for each array. The outermost is kept, because a parameter names a different board in each call. */
function withoutAliases(found: readonly Found[], preferred: ReadonlySet<string>): GridVariable[] {
  const rank = ({ name }: Found): number => 2 * Number(preferred.has(name)) + Number(/green|blue/i.test(name));
  const ranked = found.toSorted((a, b) => a.scope - b.scope || rank(b) - rank(a) || a.name.length - b.name.length);
  const identity = ({ variable, size }: Found): unknown => (size ? targetOf(variable) : variable.variablesReference);
  const isAlias = (one: Found, other: Found): boolean =>
    identity(one) === identity(other) ||
    (one.scope > other.scope && !preferred.has(one.name) && equal(one.table, other.table));
  return ranked
    .filter((one, at) => !ranked.slice(0, at).some((other) => isAlias(one, other)))
    .map(({ name, table, isFlat }) => ({ name, table, isFlat }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

function hasContents({ variable, size }: Node): boolean {
  return size !== undefined || variable.variablesReference > 0;
}

function rootsOf(byScope: readonly (readonly Variable[])[]): Node[] {
  const all = byScope
    .flatMap((variables, scope) => variables.map((variable) => ({ variable, scope })))
    .map(({ variable, scope }) => ({
      variable: { ...variable, name: variable.name.replace(NAME_DECORATION, '') },
      scope,
    }));
  const siblings = all.map(({ variable }) => variable);
  const nodes = all
    .filter(({ variable }) => isData(variable))
    .map(({ variable, scope }) => ({ name: variable.name, variable, scope, size: sizeOf(variable, siblings) }))
    .filter(hasContents);
  return nodes.filter(({ name }, at) => nodes.findIndex((other) => other.name === name) === at);
}

export async function findGrids(pause: Pause, frames: readonly Frame[], search: Search): Promise<SearchResult> {
  const scopes = await scopesIn(pause, frames);
  const listed = (areExpensive: boolean): Promise<Variable[]>[] =>
    scopes.filter(({ expensive }) => expensive === areExpensive).map((scope) => pause.variablesIn(scope));
  const byScope = await Promise.all([unlistedGlobals(pause, frames, scopes, search.readSource), ...listed(false)]);
  const opener = new Opener(pause, byScope.flat(), search);
  const behind: Readers['behind'] = async (pointer, size) =>
    frames[0] ? rowsBehind(pause, opener, frames[0], pointer, size) : [];
  const found = await walk({ opener, behind }, rootsOf(byScope), search);
  if (found.length === 0) {
    // JavaScript's global scope also holds the whole runtime, so it is searched last, and only in part.
    const globals = rootsOf(await Promise.all(listed(true)));
    const likely = globals.filter(({ name, variable }) => isList(variable) || LIKELY_NAME.test(name));
    found.push(...(await walk({ opener, behind }, likely, search)));
  }
  const preferred = new Set([...search.preferredNames, ...(search.only ?? [])]);
  return { grids: withoutAliases(found, preferred), unopenedClasses: [...opener.unopenedClasses].sort() };
}
