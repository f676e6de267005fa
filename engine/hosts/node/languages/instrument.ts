// Adds the recorder's calls to a source in C, C++, Java or JavaScript. No line break is added, so lines keep their numbers.
import type { SyntaxNode, Tree } from '@lezer/common';
import { childrenOf, conditionOf, edited, lineFinder, textOf, type Replacement } from './syntax';

/** What differs between those languages. Each method gives code to insert. */
export interface Instrumentation {
  /** The name of the function that a node defines, if it defines one. */
  functionName(node: SyntaxNode): string | undefined;
  /** The code that opens a function's body, and the code that closes it. */
  frame(name: string, node: SyntaxNode): [open: string, close: string];
  /** Reports the variables that a statement, a parameter list or the head of a loop declares or assigns. */
  watch(node: SyntaxNode, scope: string): string;
  /** A statement that ends a step. */
  step(line: number, scope: string): string;
  /** Goes around a condition, to end a step once it has been evaluated. */
  test(line: number, scope: string): [before: string, after: string];
  /** For a node outside every function, such as a class. Without this, top-level code is treated as a function's. */
  outside?(node: SyntaxNode): Replacement | undefined;
}

const BLOCKS = ['CompoundStatement', 'Block', 'ConstructorBody', 'Script'];
const DECLARATIONS = ['Declaration', 'LocalVariableDeclaration', 'VariableDeclaration'];
const JUMPS = ['ReturnStatement', 'BreakStatement', 'ContinueStatement'];
const LOOPS = ['ForStatement', 'ForRangeLoop', 'EnhancedForStatement', 'WhileStatement'];

/** A macro can make a statement that the grammar does not know. Such a statement is left as it is. */
function isBroken(node: SyntaxNode): boolean {
  return childrenOf(node).some(({ type }) => type.isError);
}

export function instrumented(text: string, tree: Tree, code: Instrumentation): string {
  const lineAt = lineFinder(text);
  const insertions: Replacement[] = [];
  const insert = (at: number, added: string): void => void insertions.push({ from: at, to: at, text: added });

  function visitFunction(node: SyntaxNode, name: string, body: SyntaxNode): void {
    const [open, close] = code.frame(name, node);
    // In Java, nothing may come before a call of `super`.
    insert(body.getChild('ExplicitConstructorInvocation')?.to ?? body.from + 1, open + code.watch(node, name));
    visit(body, name);
    insert(body.to - 1, close);
  }

  function visitChildren(node: SyntaxNode, scope: string): void {
    const condition = isBroken(node) ? undefined : conditionOf(node, text);
    const step = code.step(lineAt(node.from), scope);
    // Java finds out from `while (true)` that the code below is unreachable.
    const tested = condition && textOf(text, condition) !== 'true' ? condition : undefined;
    const [before, after] = code.test(lineAt(tested?.from ?? 0), scope);
    if (tested) insert(tested.from, before);
    const body = LOOPS.includes(node.name) && !isBroken(node) ? node.lastChild : undefined;
    for (const child of childrenOf(node)) {
      const isBody = child.from === body?.from;
      if (isBody) insert(child.from, `{${code.watch(node, scope)}${tested ? '' : step}`);
      visit(child, scope);
      if (isBody) insert(child.to, '}');
    }
    if (tested) insert(tested.to, after);
  }

  /** `scope` names the function that the node is in. It is empty at the top level. */
  function visit(node: SyntaxNode, scope: string): void {
    const [name, body] = [code.functionName(node), node.lastChild];
    if (name !== undefined && body && BLOCKS.includes(body.name)) return visitFunction(node, name, body);
    if (scope === '' && code.outside) {
      for (const child of childrenOf(node)) visit(child, scope);
      return void insertions.push(...[code.outside(node) ?? []].flat());
    }
    const step = code.step(lineAt(node.from), scope);
    const isExpression = node.name === 'ExpressionStatement' && node.to - node.from > 1 && !isBroken(node);
    const isJump = JUMPS.includes(node.name) && !isBroken(node);
    const isDeclaration =
      DECLARATIONS.includes(node.name) && BLOCKS.includes(node.parent?.name ?? '') && !isBroken(node);
    if (isExpression || isJump) insert(node.from, isJump ? `{${step}` : '{');
    visitChildren(node, scope);
    const end = text[node.to - 1] === ';' ? '' : ';';
    if (isJump) insert(node.to, '}');
    else if (isExpression || isDeclaration)
      insert(node.to, end + code.watch(node, scope) + step + (isExpression ? '}' : ''));
  }

  visit(tree.topNode, '');
  return edited(text, insertions);
}
