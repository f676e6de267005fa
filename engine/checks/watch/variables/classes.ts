// debugpy runs an object's properties when it lists its fields. Listing its class runs none, and shows whether it has any.
import type { Pause, Variable } from './pause';

const OWN_MODULE = /^<module '[^']+' from '(?!.*[\\/](?:lib|lib64|site-packages)[\\/])/i;
/** From a class to the names of the file that defines it. */
const TO_ITS_FILE = ['special variables', '__init__', 'special variables', '__globals__'];
const MOST_FILES = 6;

export class PythonClasses {
  /** Those that have been found at this stop, by name. */
  private readonly found = new Map<string, Variable>();

  /** `plain` names those that have no property. It lasts from stop to stop, since each request is slow. */
  constructor(
    private readonly pause: Pause,
    private readonly inScope: readonly Variable[],
    private readonly plain: Set<string>,
  ) {}

  async isFreeOfProperties(type: string): Promise<boolean> {
    if (this.plain.has(type)) return true;
    const own = await this.named(type);
    const members = own ? await this.pause.children(own) : [];
    if (!own || members.length === 0 || members.some((member) => /property/i.test(member.type))) return false;
    this.found.set(type, own);
    this.plain.add(type);
    return true;
  }

  /** In scope, or in a module that is, or in the file of a class whose object may hold this one. */
  private async named(type: string): Promise<Variable | undefined> {
    const isIt = ({ name, value }: Variable): boolean =>
      (name === type || name === `'${type}'`) && /^<(?:class|enum) /.test(value);
    const allUnder = async (owners: readonly Variable[], path: readonly string[]): Promise<Variable[]> =>
      (await Promise.all(owners.slice(0, MOST_FILES).map((owner) => this.under(owner, path)))).flat();
    const groups = this.inScope.filter(({ name }) => name === 'class variables');
    const near = (await Promise.all(groups.map((group) => this.pause.children(group)))).flat();
    const modules = this.inScope.filter(({ value }) => OWN_MODULE.test(value));
    if (!near.some(isIt)) near.push(...(await allUnder(modules, ['class variables'])));
    const holders = new Map([...near.map((one) => [one.name, one] as const), ...this.found]);
    const plain = [...this.plain].flatMap((name) => holders.get(name) ?? []);
    return near.find(isIt) ?? (await allUnder(plain, TO_ITS_FILE)).find(isIt);
  }

  private async under(variable: Variable, [first, ...rest]: readonly string[]): Promise<Variable[]> {
    const children = await this.pause.children(variable);
    if (first === undefined) return children;
    const next = children.find(({ name }) => name === first);
    return next ? this.under(next, rest) : [];
  }
}
