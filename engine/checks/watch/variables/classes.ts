// debugpy runs an object's properties when it lists its fields. Listing its class runs none, and shows whether it has any.
import type { Pause, Variable } from './pause';

const OWN_MODULE = /^<module '[^']+' from '(?!.*[\\/](?:lib|lib64|site-packages)[\\/])/i;
/** The path of children that leads from a class to the globals of the file that defines it. */
const PATH_TO_MODULE_GLOBALS = ['special variables', '__init__', 'special variables', '__globals__'];
const MAX_FILES = 6;

export class PythonClasses {
  /** The classes found at this stop, by name. */
  private readonly found = new Map<string, Variable>();

  /** `plain` holds the names of classes with no property. It is kept between stops, because debugpy is slow. */
  constructor(
    private readonly pause: Pause,
    private readonly inScope: readonly Variable[],
    private readonly plain: Set<string>,
  ) {}

  async isFreeOfProperties(type: string): Promise<boolean> {
    if (this.plain.has(type)) return true;
    const own = await this.findClass(type);
    const members = own ? await this.pause.children(own) : [];
    if (!own || members.length === 0 || members.some((member) => /property/i.test(member.type))) return false;
    this.found.set(type, own);
    this.plain.add(type);
    return true;
  }

  /** Looks for a class in scope, then in the program's imported modules, then in the files of classes already found. */
  private async findClass(type: string): Promise<Variable | undefined> {
    const isWanted = ({ name, value }: Variable): boolean =>
      (name === type || name === `'${type}'`) && /^<(?:class|enum) /.test(value);
    const allUnder = async (owners: readonly Variable[], path: readonly string[]): Promise<Variable[]> =>
      (await Promise.all(owners.slice(0, MAX_FILES).map((owner) => this.under(owner, path)))).flat();
    const groups = this.inScope.filter(({ name }) => name === 'class variables');
    const near = (await Promise.all(groups.map((group) => this.pause.children(group)))).flat();
    const modules = this.inScope.filter(({ value }) => OWN_MODULE.test(value));
    if (!near.some(isWanted)) near.push(...(await allUnder(modules, ['class variables'])));
    const holders = new Map([...near.map((one) => [one.name, one] as const), ...this.found]);
    const plain = [...this.plain].flatMap((name) => holders.get(name) ?? []);
    return near.find(isWanted) ?? (await allUnder(plain, PATH_TO_MODULE_GLOBALS)).find(isWanted);
  }

  private async under(variable: Variable, [first, ...rest]: readonly string[]): Promise<Variable[]> {
    const children = await this.pause.children(variable);
    if (first === undefined) return children;
    const next = children.find(({ name }) => name === first);
    return next ? this.under(next, rest) : [];
  }
}
