import type { SyntaxNode, Tree } from '@lezer/common';
import { countBefore } from '../../../game';
import type { TextRange } from './language';

/** Every node with one of these names, in the order of the text. */
export function nodesNamed(tree: Tree, ...names: string[]): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  tree.iterate({
    enter({ name, node }) {
      if (names.includes(name)) found.push(node);
    },
  });
  return found;
}

export const textOf = (text: string, span: TextRange | null): string => (span ? text.slice(span.from, span.to) : '');

/** A string literal without its quotes, and without a prefix such as Python's `r`. */
export function insideQuotes(text: string, literal: TextRange): TextRange {
  const [opening = '', quote = ''] = /^\w*("{3}|'{3}|["'`])/.exec(textOf(text, literal)) ?? [];
  const from = literal.from + opening.length;
  return { from, to: Math.max(from, literal.to - quote.length) };
}

export interface Replacement extends TextRange {
  readonly text: string;
}

/** Replacements at the same place keep their order. One inside an earlier one, as of a string in a template, is left out. */
export function edited(text: string, edits: readonly Replacement[]): string {
  let [result, done] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.from - b.from)) {
    if (edit.from < done) continue;
    result += text.slice(done, edit.from) + edit.text;
    done = edit.to;
  }
  return result + text.slice(done);
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The node, its parent, and so on up to the root. */
export function ancestorsOf(node: SyntaxNode | null): SyntaxNode[] {
  return node ? [node, ...ancestorsOf(node.parent)] : [];
}

/** Gives a function from an offset in the text to its line, from 1. */
export function lineFinder(text: string): (offset: number) => number {
  const breaks = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  return (offset) => countBefore(breaks, (index) => index < offset) + 1;
}

/** The expression that an `if` or a loop tests. */
export function conditionOf(statement: SyntaxNode, text: string): SyntaxNode | undefined {
  if (statement.name === 'ForStatement') {
    const isBetweenSemicolons = ({ from, to }: SyntaxNode): boolean =>
      /;\s*$/.test(text.slice(statement.from, from)) && /^\s*;/.test(text.slice(to, statement.to));
    const parts = childrenOf(statement.getChild('ForSpec') ?? statement);
    return parts.find((part) => part.name !== ';' && !part.name.endsWith('Statement') && isBetweenSemicolons(part));
  }
  if (!['IfStatement', 'WhileStatement', 'DoStatement'].includes(statement.name)) return undefined;
  const parts = childrenOf(statement.getChild('ConditionClause') ?? statement.getChild('ParenthesizedExpression'));
  return parts.length === 3 && parts[1]?.name !== 'Declaration' ? parts[1] : undefined;
}
