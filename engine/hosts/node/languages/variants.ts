// Puts many edits into one C, C++ or Java source, so that it is compiled once and each run switches one edit on.
import type { SyntaxNode, Tree } from '@lezer/common';
import type { TextRange } from './language';
import { ancestorsOf, conditionOf, edited, textOf, type Replacement } from './syntax';

const BODIES = ['CompoundStatement', 'Block', 'ConstructorBody'];
const DECLARATIONS = ['Declaration', 'LocalVariableDeclaration'];

/** The code that is repeated for each of its edits. */
interface Site extends TextRange {
  readonly kind: 'statement' | 'value';
}

/** The smallest statement, condition or initial value around an edit. Undefined if the edit cannot be switched at run time. */
function siteOf(edit: Replacement, tree: Tree, text: string): Site | undefined {
  const around = ancestorsOf(tree.resolveInner(edit.from, 1)).filter(({ to }) => to >= edit.to);
  if (!around.some(({ name }) => BODIES.includes(name))) return undefined;
  const asValue = (node: SyntaxNode | null | undefined): Site | undefined =>
    node && node.from <= edit.from && node.to >= edit.to ? { from: node.from, to: node.to, kind: 'value' } : undefined;
  for (const [depth, node] of around.entries()) {
    if (DECLARATIONS.includes(node.name)) {
      const declarator = around[depth - 1];
      const isNumber =
        /^(?:int|long|bool|boolean)\b/.test(textOf(text, node)) &&
        /^\w+\s*=\s*[^{\s]/.test(textOf(text, declarator ?? null));
      return isNumber && declarator?.lastChild?.from !== declarator?.from ? asValue(declarator?.lastChild) : undefined;
    }
    if (node.name === 'CaseStatement' || node.name === 'SwitchLabel' || BODIES.includes(node.name)) return undefined;
    if (!/Statement$|Loop$/.test(node.name)) continue;
    const condition = conditionOf(node, text);
    // Java judges by `while (true)` which code is reachable.
    if (textOf(text, condition ?? null) === 'true' && asValue(condition)) return undefined;
    return asValue(condition) ?? { from: node.from, to: node.to, kind: 'statement' };
  }
  return undefined;
}

/** Java refuses to read a variable that some edit would leave without a value, and names the line that reads it. */
function mayLeaveUnassigned({ from }: Replacement, site: Site, text: string): boolean {
  const [, name] = /^(\w+)\s*=[^=]/.exec(textOf(text, site)) ?? [];
  const isDeclaredBare = new RegExp(String.raw`^\s*[\w<>[\]]+\s+(?:[^;(\n]*,\s*)?${name}\s*[,;]`, 'm').test(text);
  return name !== undefined && from < site.from + name.length && isDeclaredBare;
}

export interface Variants {
  readonly text: string;
  /** The indices of the edits that are in it. Edit `index` is variant `index + 1`. */
  readonly included: ReadonlySet<number>;
  /** The edit that is on a line of `text`, from 1. */
  editOn(line: number): number | undefined;
}

/** `edits` has a gap for each edit that is to be left out. */
export function withVariants(
  text: string,
  tree: Tree,
  edits: readonly (Replacement | undefined)[],
  variant: string,
): Variants {
  const sites = new Map<string, Site & { edits: [number, Replacement][] }>();
  edits.forEach((edit, index) => {
    const site = edit && siteOf(edit, tree, text);
    if (!site || mayLeaveUnassigned(edit, site, text)) return;
    const key = `${site.from} ${site.to}`;
    sites.set(key, { ...site, edits: [...(sites.get(key)?.edits ?? []), [index, edit]] });
  });
  const replacements = [...sites.values()]
    .sort((a, b) => a.from - b.from || b.to - a.to)
    .flatMap((site) => {
      const alternatives = site.edits.map(([index, edit]) => {
        const code = text.slice(site.from, edit.from) + edit.text + text.slice(edit.to, site.to);
        const test = `${variant}==${index + 1}`;
        const choice = site.kind === 'value' ? `${test}?(${code}):` : `if(${test}){${code}}else`;
        return choice.replace(/^/gm, `/*edit ${index}*/`);
      });
      const [open, close] = site.kind === 'value' ? ['(\n', ')'] : ['{\n', '}'];
      return [
        { from: site.from, to: site.from, text: `${open}${alternatives.join('\n')}\n${open}` },
        { from: site.to, to: site.to, text: close + close, isEnd: true },
      ];
    });
  // Where sites meet, the inner one closes first, and both close before the next opens.
  const ends = replacements.filter((each) => 'isEnd' in each).reverse();
  const whole = edited(text, [...ends, ...replacements.filter((each) => !('isEnd' in each))]);
  const lines = whole.split('\n');
  return {
    text: whole,
    included: new Set([...sites.values()].flatMap((site) => site.edits.map(([index]) => index))),
    editOn(line) {
      const [, index] = /^\/\*edit (\d+)/.exec(lines[line - 1] ?? '') ?? [];
      return index === undefined ? undefined : Number(index);
    },
  };
}
