import type { SyntaxNode, Tree } from '@lezer/common';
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
