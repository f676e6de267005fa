// Makes a script's variables reachable from outside, even in a closure, a module or a bundle. No line number changes.
import { Script } from 'node:vm';
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';

const FUNCTIONS = new Set([
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunction',
  'MethodDeclaration',
  'ClassDeclaration',
]);

/** The names that a declaration declares, in patterns too, but not those inside its initial values. */
function namesIn(node: SyntaxNode, text: string): string[] {
  const names: string[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.name === 'VariableDefinition') names.push(text.slice(child.from, child.to));
    else if (child.name === 'ArrayPattern') names.push(...namesIn(child, text));
  }
  return names;
}

/** Only parses the script. Its imports and exports are left out, since a module cannot be parsed this way. */
function compiles(script: string): boolean {
  try {
    new Script(
      script.replace(/^\s*(import\b[^(.][^'"]*['"][^'"]*['"]|export\s*\{[^}]*\}|export(\s+default)?\b)/gm, ''),
    );
    return true;
  } catch {
    return false;
  }
}

/**
 * After each declaration that can outlive a call, adds a call of `__mino(name, getter)`. So does each class's
 * constructor, for `this`. `firstId` keeps the names of different scripts apart.
 */
export function exposeVariables(text: string, firstId: number): string {
  const insertions: { at: number; code: string }[] = [];
  const functionStarts: number[] = [];
  const declarations: SyntaxNode[] = [];
  const register = (name: string, id: number): string =>
    `;typeof __mino=="function"&&__mino("${name}#${firstId + id}",()=>${name});`;
  let hasError = false;
  parser.parse(text).iterate({
    enter({ name, type, from, node }) {
      hasError ||= type.isError;
      if (FUNCTIONS.has(name)) functionStarts.push(from);
      if (name === 'VariableDeclaration') declarations.push(node);
      const [method, body] =
        name === 'MethodDeclaration' ? [node.getChild('PropertyDefinition'), node.getChild('Block')] : [];
      if (method && body && text.slice(method.from, method.to) === 'constructor')
        insertions.push({ at: body.to - 1, code: register('this', from) });
    },
  });
  for (const node of declarations) {
    const scope = node.parent?.name === 'ExportDeclaration' ? node.parent.parent : node.parent;
    const isClosure = scope?.name === 'Block' && functionStarts.some((start) => start > scope.from && start < scope.to);
    if (scope?.name === 'Script' || isClosure)
      for (const name of namesIn(node, text)) insertions.push({ at: node.to, code: register(name, node.from) });
  }
  insertions.sort((a, b) => a.at - b.at);
  const exposed =
    insertions.map(({ at, code }, index) => text.slice(insertions[index - 1]?.at ?? 0, at) + code).join('') +
    text.slice(insertions.at(-1)?.at ?? 0);
  // The grammar rejects some valid code, and an insertion into a part that it misread could break the script.
  return !hasError || compiles(exposed) ? exposed : text;
}
