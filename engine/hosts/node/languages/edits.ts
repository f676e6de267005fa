// The small edits of a source that are tried as fixes. Each is within one line.
import type { SyntaxNode } from '@lezer/common';
import type { LanguageSupport } from './language';
import { ancestorsOf, childrenOf, nodesNamed, textOf, type Replacement } from './syntax';

const TOKEN = /[\p{L}_$][\p{L}\d_$]*|\d[\w.]*|<<=?|>>=?|[=!]==?|[-+*/|&^<>]=|&&|\|\||\+\+|--|[-=]>|[-+*<>!=|&]/gu;
const NOT_CODE = /String|Comment|Char|Import|Preproc|Template|Type|Package/;

/** A token may be replaced by any other in its group. */
const GROUPS = [
  '< <= > >= == !=',
  '=== !==',
  '+ -',
  '+= -= =',
  '++ --',
  '&& ||',
  'and or',
  '| &',
  '<< >>',
  'true false',
  'True False',
  'break continue',
  'min max',
  'any all',
  'some every',
  'if while',
].map((group) => group.split(' '));

/** These are the likeliest slips, and of two edits that both mend a line, the one that a reader expects. */
const CLOSE_PAIRS = ['== !=', '< <=', '> >='].map((pair) => pair.split(' '));

const VARIABLES = ['Identifier', 'VariableName'];
const REMOVABLE = ['ExpressionStatement', 'AssignStatement', 'UpdateStatement', 'BreakStatement', 'ContinueStatement'];
const MAX_OTHER_NAMES = 10;

/** How unlikely each kind of edit is to be the fix, in the same unit as its distance in lines from a suspect line. */
const COST = { loop: 0, closeToken: 1.5, token: 2, removal: 6, name: 10, farNumber: 14 } as const;

export interface SourceEdit extends Replacement {
  readonly cost: number;
}

/** Other variables that are used nearby in the same way: called, indexed as deeply, or read whole. */
function otherNames(
  node: SyntaxNode,
  all: readonly SyntaxNode[],
  text: string,
  { compiled }: LanguageSupport,
): string[] {
  const roleOf = ({ to }: SyntaxNode): string => {
    const after = text.slice(to, to + 60);
    return /^\s*\(/.test(after)
      ? 'call'
      : /^\[[^\]]*\]\[/.test(after)
        ? 'grid'
        : /^[[.]/.test(after)
          ? 'list'
          : 'whole';
  };
  const declaring = ancestorsOf(node).flatMap((around) => [
    around,
    ...childrenOf(around).filter(
      ({ name, to }) =>
        name === 'FieldDeclaration' ||
        (name.endsWith('Declaration') && !/Method|Constructor/.test(name) && to <= node.from),
    ),
  ]);
  // A compiler reports an unknown name only once, so such edits could not be weeded out by its errors.
  const visible = compiled && declaring.flatMap((each) => compiled.declaredBy(each, text));
  const [own, role] = [textOf(text, node), roleOf(node)];
  if (role === 'call' || (visible && !visible.includes(own))) return [];
  const names = all
    .filter((other) => roleOf(other) === role)
    .sort((a, b) => Math.abs(a.from - node.from) - Math.abs(b.from - node.from))
    .map((other) => textOf(text, other));
  return [...new Set(names)]
    .filter((name) => name !== own && (visible?.includes(name) ?? true))
    .slice(0, MAX_OTHER_NAMES);
}

function plus(expression: string, added: number): string {
  const [, start = expression, digits = '0'] = /^(.*?)\s*([-+]?\s*\d+)$/.exec(expression.trim()) ?? [];
  const isSum = start === '' || /^[-+]/.test(digits);
  const [rest, sum] = isSum ? [start, Number(digits.replace(/\s/g, '')) + added] : [expression.trim(), added];
  return rest === '' ? String(sum) : sum === 0 ? rest : `${rest} ${sum > 0 ? '+' : '-'} ${Math.abs(sum)}`;
}

/** Loops that go through the same numbers or items in the other direction. */
function reversedLoops(text: string): SourceEdit[] {
  const edit = ({ index, 0: whole }: RegExpExecArray, reversed: string): SourceEdit => ({
    from: index,
    to: index + whole.length,
    text: reversed,
    cost: COST.loop,
  });
  const ranges = Array.from(text.matchAll(/\brange\((?:([^,()\n]+),)?([^,()\n]+?)(,\s*-1)?\)/g), (match) => {
    const [, first = '0', end = '', isDown] = match;
    return edit(
      match,
      isDown ? `range(${plus(end, 1)}, ${plus(first, 1)})` : `range(${plus(end, -1)}, ${plus(first, -1)}, -1)`,
    );
  });
  const loops = Array.from(
    text.matchAll(/(\w+)\s*=([^;\n]+);\s*\1\s*([<>])(=?)([^;\n]+);\s*(?:\1(?:\+\+|--)|(?:\+\+|--)\1)(?=\s*\))/g),
    (match) => {
      const [, name, first = '', sign, isInclusive, end = ''] = match;
      const last = plus(end, isInclusive ? 0 : sign === '<' ? -1 : 1);
      return edit(
        match,
        `${name} = ${last}; ${name} ${sign === '<' ? '>=' : '<='} ${first.trim()}; ${name}${sign === '<' ? '--' : '++'}`,
      );
    },
  );
  const overItems = Array.from(text.matchAll(/(?<=^\s*for [\w, ]+ in )(?:reversed\((\w+)\)|\w+)(?=:)/gm), (match) =>
    edit(match, match[1] ?? `reversed(${match[0]})`),
  );
  return [...ranges, ...loops, ...overItems];
}

function removals(statement: SyntaxNode, text: string): SourceEdit[] {
  const { name, from, to, parent } = statement;
  const isPython = parent?.name === 'Body' || statement.getChild('Body') !== null;
  if (name !== 'IfStatement') {
    const isAlone = isPython ? childrenOf(parent).length <= 2 : /Statement|Loop/.test(parent?.name ?? '');
    return [{ from, to, text: isAlone ? (isPython ? 'pass' : ';') : '', cost: COST.removal }];
  }
  const head = statement.firstChild?.nextSibling;
  if (!head) return [];
  if (isPython) return [{ from: head.from, to: head.to, text: 'True', cost: COST.removal }];
  const end = head.to + (/^[ \t]*/.exec(text.slice(head.to))?.[0].length ?? 0);
  return statement.getChild('else') ? [] : [{ from, to: end, text: '', cost: COST.removal }];
}

export function editsOf(language: LanguageSupport, text: string): SourceEdit[] {
  const tree = language.parse(text);
  const variables = nodesNamed(tree, ...VARIABLES).filter(
    (node) => !ancestorsOf(node).some(({ name }) => NOT_CODE.test(name)),
  );
  const ofTokens = Array.from(text.matchAll(TOKEN)).flatMap(({ index: from, 0: token }): SourceEdit[] => {
    const node = tree.resolveInner(from, 1);
    if (ancestorsOf(node).some(({ name }) => NOT_CODE.test(name))) return [];
    const by = (texts: readonly (string | number)[], cost: number): SourceEdit[] =>
      texts.map((other) => ({ from, to: from + token.length, text: String(other), cost }));
    const number = Number(token);
    if (/^\d+$/.test(token))
      return [
        ...by([number - 1, number + 1], COST.token),
        ...by(
          [number - 2, number + 2].filter((other) => other >= 0),
          COST.farNumber,
        ),
      ];
    if (token === '!' || token === 'not')
      return [
        { from, to: from + token.length + Number(text[from + token.length] === ' '), text: '', cost: COST.token },
      ];
    if (
      token === '=' &&
      !/^Assign/.test(node.name === 'AssignOp' || node.name === 'Equals' ? (node.parent?.name ?? '') : node.name)
    )
      return [];
    const others = GROUPS.find((group) => group.includes(token))?.filter((other) => other !== token);
    const isClose = (other: string): boolean =>
      CLOSE_PAIRS.some((pair) => pair.includes(token) && pair.includes(other));
    if (others) return others.flatMap((other) => by([other], isClose(other) ? COST.closeToken : COST.token));
    const names = VARIABLES.includes(node.name) ? otherNames(node, variables, text, language) : [];
    return names.flatMap((name, rank) => by([name], COST.name + rank / 2));
  });
  const ofStatements = nodesNamed(tree, ...REMOVABLE, 'IfStatement').flatMap((statement) => removals(statement, text));
  const isInOneLine = ({ from, to, text: added }: SourceEdit): boolean =>
    !text.slice(from, to).includes('\n') && text.slice(from, to) !== added;
  return [...reversedLoops(text), ...ofTokens, ...ofStatements].filter(isInOneLine);
}
