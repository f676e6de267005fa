// Lists a variable's items and fields, hiding the differences between debuggers.
import { PythonClasses } from './classes';
import type { Pause, Variable } from './pause';
import { cellOf, lengthOf } from './text';

export interface Contents {
  /** The children whose names are indices, in order. */
  readonly items: readonly Variable[];
  readonly fields: readonly Variable[];
}

export interface OpenOptions {
  readonly mayRunProperties: boolean;
  /** A cache of the Python classes that have no property. The opener adds to it. */
  readonly plainClasses: Set<string>;
}

/** A longer list is not opened, since no board has that many cells. */
const MAX_ITEMS = 4096;
const MAX_RANGES = 8;
const NOTHING: Contents = { items: [], fields: [] };

const INDEX = /^\[?\d+\]?$/;
/** Debuggers group the items of a long list under children with names such as `[0..99]`. */
const RANGE = /^(?:more|\[\d+(?::|\.\.)\d+\] ?)$/;
/** The name of the only child of a pointer, or of a `std::array`. */
const WRAPPED = /^(?:value|\*.+|_M_elems|__elems_|_Elems)$/;
const NOT_DATA = /^(?:\w+ variables|\[\[.*\]\]|__\w+__|len\(\)|\[raw.*\]|std::.*|_M_(?!elems).*|\(return\).*)$/i;
const NOT_DATA_TYPE =
  /^(?:module|type|function|method|Module|(?:std::)?\w*(?:stream|Reader|Writer|IOWrapper|Scanner|StringBuilder))$/i;
const PYTHON_CONTAINER = /^(?:list|tuple|deque|dict|defaultdict|OrderedDict|array|SimpleNamespace|MoreItems\w*)$/;

const JAVA_OBJECT = /^[\p{L}\d_$.]+@\d+$/u;
const JAVA_BOXED = /^(?:java\.lang\.)?(?:Integer|Long|Short|Byte|Character|Boolean)$/;

/** The Java debugger marks an object as lazy if it has its own `toString()`, and calls that when the object is opened. */
export function isLazyJavaObject({ presentationHint, value }: Variable): boolean {
  return Boolean(presentationHint?.lazy) && JAVA_OBJECT.test(value);
}

/** False for functions, streams and a debugger's own entries, and for getters, which run when they are opened. */
export function isData(variable: Variable): boolean {
  const isGetter = variable.presentationHint?.lazy && !isLazyJavaObject(variable);
  return !isGetter && !NOT_DATA.test(variable.name) && !NOT_DATA_TYPE.test(variable.type);
}

export class Opener {
  /** The classes of the objects that were not opened, because the debugger would have run the program's code. */
  readonly unopenedClasses = new Set<string>();
  /** Set only under debugpy, which is recognised by its groups of special variables. */
  private readonly pythonClasses: PythonClasses | undefined;
  /** By object id. A board of boxed numbers has only a few distinct objects, so this saves most requests. */
  private readonly resolvedJavaObjects = new Map<string, Promise<Variable[]>>();

  constructor(
    private readonly pause: Pause,
    inScope: readonly Variable[],
    private readonly options: OpenOptions,
  ) {
    const isPython = inScope.some(({ name }) => name === 'special variables' || name === '__builtins__');
    this.pythonClasses = isPython ? new PythonClasses(pause, inScope, options.plainClasses) : undefined;
  }

  /** Looks through at most `wrappers` pointers or wrapper objects. */
  async open(variable: Variable, wrappers = 2): Promise<Contents> {
    const isEmpty = variable.variablesReference === 0 || /^0x0+$/.test(variable.value);
    if (isEmpty || lengthOf(variable) > MAX_ITEMS || JAVA_BOXED.test(variable.type)) return NOTHING;
    const opened = isLazyJavaObject(variable) ? await this.resolveJavaObject(variable) : variable;
    if (!opened || !(await this.mayOpen(opened))) return NOTHING;
    const children = await this.pause.children(opened);
    const [only] = children;
    if (only && children.length === 1 && wrappers > 0 && WRAPPED.test(only.name)) return this.open(only, wrappers - 1);
    const fields = children.filter((child) => !INDEX.test(child.name) && !RANGE.test(child.name) && isData(child));
    return { items: await this.itemsAmong(children), fields };
  }

  /** The result of a lazy Java object's `toString()`, or undefined if that may not be called. */
  async javaText(variable: Variable): Promise<string | undefined> {
    const resolved = await this.resolveJavaObject(variable);
    return resolved && cellOf(resolved.value.slice(variable.value.length).trim());
  }

  /** A lazy object has a single child: the object itself, with a value such as `Integer@12 "5"`. */
  private async resolveJavaObject(variable: Variable): Promise<Variable | undefined> {
    if (!(await this.mayOpen(variable))) return undefined;
    const children = this.resolvedJavaObjects.get(variable.value) ?? this.pause.children(variable);
    this.resolvedJavaObjects.set(variable.value, children);
    return (await children)[0];
  }

  private async mayOpen(variable: Variable): Promise<boolean> {
    const isAllowed = this.options.mayRunProperties || !(await this.wouldRunProgramCode(variable));
    if (!isAllowed) this.unopenedClasses.add(variable.type);
    return isAllowed;
  }

  private async wouldRunProgramCode(variable: Variable): Promise<boolean> {
    const { type } = variable;
    if (isLazyJavaObject(variable)) return !JAVA_BOXED.test(type);
    if (!this.pythonClasses || PYTHON_CONTAINER.test(type)) return false;
    return !(await this.pythonClasses.isFreeOfProperties(type));
  }

  private async itemsAmong(children: readonly Variable[]): Promise<Variable[]> {
    const items = children.filter(({ name }) => INDEX.test(name));
    const ranges = children.filter(({ name, variablesReference }) => variablesReference > 0 && RANGE.test(name));
    // A list long enough to be split into ranges can be a board only if it is flat.
    if (ranges.length > MAX_RANGES || items.some(({ variablesReference }) => variablesReference > 0)) return items;
    const parts = await Promise.all(ranges.map(async (range) => this.itemsAmong(await this.pause.children(range))));
    return [...items, ...parts.flat()];
  }
}
