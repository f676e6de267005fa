// Opens a variable, whichever debugger describes it.
import { PythonClasses } from './classes';
import type { Pause, Variable } from './pause';

export interface Contents {
  /** Those with a number for a name, in order. */
  readonly items: readonly Variable[];
  readonly fields: readonly Variable[];
}

export interface Caution {
  readonly mayRunProperties: boolean;
  /** Python's classes that have been seen to have no property. More are added. */
  readonly plainClasses: Set<string>;
}

/** No board has more cells. */
const MOST_ITEMS = 4096;
const MOST_RANGES = 8;
const NOTHING: Contents = { items: [], fields: [] };

const INDEX = /^\[?\d+\]?$/;
/** A long list comes in parts. */
const RANGE = /^(?:more|\[\d+(?::|\.\.)\d+\] ?)$/;
/** The one child of a pointer, or of a `std::array`. */
const WRAPPED = /^(?:value|\*.+|_M_elems|__elems_|_Elems)$/;
const NOT_DATA = /^(?:\w+ variables|\[\[.*\]\]|__\w+__|len\(\)|\[raw.*\]|std::.*|_M_(?!elems).*|\(return\).*)$/i;
const NOT_DATA_TYPE =
  /^(?:module|type|function|method|Module|(?:std::)?\w*(?:stream|Reader|Writer|IOWrapper|Scanner))$/i;
const PYTHON_CONTAINER = /^(?:list|tuple|deque|dict|defaultdict|OrderedDict|array|SimpleNamespace|MoreItems\w*)$/;

/** Opening a lazy variable calls its getter. */
export function isData({ name, type, presentationHint }: Variable): boolean {
  return !presentationHint?.lazy && !NOT_DATA.test(name) && !NOT_DATA_TYPE.test(type);
}

export class Opener {
  /** Set under debugpy, which is known by its groups of variables, unless the user lets properties run. */
  private readonly classes: PythonClasses | undefined;

  constructor(
    private readonly pause: Pause,
    inScope: readonly Variable[],
    { mayRunProperties, plainClasses }: Caution,
  ) {
    const isPython = inScope.some(({ name }) => name === 'special variables' || name === '__builtins__');
    this.classes = isPython && !mayRunProperties ? new PythonClasses(pause, inScope, plainClasses) : undefined;
  }

  async mayOpen({ type }: Variable): Promise<boolean> {
    return !this.classes || PYTHON_CONTAINER.test(type) || this.classes.isFreeOfProperties(type);
  }

  async open(variable: Variable, wrappers = 2): Promise<Contents> {
    const { indexedVariables, variablesReference, value } = variable;
    const isShut = variablesReference === 0 || indexedVariables > MOST_ITEMS || value === '0x0';
    if (isShut || !(await this.mayOpen(variable))) return NOTHING;
    const children = await this.pause.children(variable);
    const [only] = children;
    if (only && children.length === 1 && wrappers > 0 && WRAPPED.test(only.name)) return this.open(only, wrappers - 1);
    const fields = children.filter((child) => !INDEX.test(child.name) && !RANGE.test(child.name) && isData(child));
    return { items: await this.itemsAmong(children), fields };
  }

  private async itemsAmong(children: readonly Variable[]): Promise<Variable[]> {
    const items = children.filter(({ name }) => INDEX.test(name));
    const ranges = children.filter(({ name, variablesReference }) => variablesReference > 0 && RANGE.test(name));
    // Only a flat list can be so long and still be a board.
    if (ranges.length > MOST_RANGES || items.some(({ variablesReference }) => variablesReference > 0)) return items;
    const parts = await Promise.all(ranges.map(async (range) => this.itemsAmong(await this.pause.children(range))));
    return [...items, ...parts.flat()];
  }
}
