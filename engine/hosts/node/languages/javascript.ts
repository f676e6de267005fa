import { dirname, extname, resolve } from 'node:path';
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';
import { instrumented } from './instrument';
import { copyNameOf, type LanguageSupport } from './language';
import { JS_RECORDER, JS_SERVER } from './runtimes/javascript';
import { childrenOf, insideQuotes, nodesNamed, textOf } from './syntax';

const MODULE_SYNTAX = ['ImportDeclaration', 'ExportDeclaration', 'ImportMeta'];
const ENDINGS = ['', '.js', '.json', '/index.js'];

function isSpecifier({ parent, prevSibling }: SyntaxNode, text: string): boolean {
  if (parent?.name === 'ArgList') return textOf(text, parent.prevSibling) === 'require';
  return parent?.name === 'ImportDeclaration' || parent?.name === 'DynamicImport' || prevSibling?.name === 'from';
}

const FUNCTIONS = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunction', 'MethodDeclaration'];

/** The variables that a declaration, a parameter list or the head of a loop defines. */
function definitionsIn(node: SyntaxNode): SyntaxNode[] {
  if (node.name === 'VariableDefinition') return [node];
  const parts = childrenOf(node).filter(({ name }) => /Pattern|VariableDe|ParamList|Spec$/.test(name));
  // A function's own name is no variable of it.
  return (FUNCTIONS.includes(node.name) ? node.getChildren('ParamList') : parts).flatMap(definitionsIn);
}

function instrument(text: string): string {
  const tree = parser.parse(text);
  const withBodies = nodesNamed(tree, ...FUNCTIONS).filter((node) => node.getChild('Block'));
  /** A function inside this one may be called after it has returned, so its variables are never forgotten. */
  const isKept = (node: SyntaxNode): boolean => withBodies.some(({ from, to }) => from > node.from && to < node.to);
  return instrumented(text, tree, {
    functionName(node) {
      if (!FUNCTIONS.includes(node.name)) return undefined;
      const own = node.getChild('VariableDefinition') ?? node.getChild('PropertyDefinition');
      const variable = node.prevSibling?.name === 'Equals' ? node.prevSibling.prevSibling : null;
      return /[\p{L}\d_$]+$/u.exec(textOf(text, own ?? variable))?.[0] ?? 'function';
    },
    frame: (_, node) =>
      isKept(node)
        ? ['const mino$frame=mino$.kept;', '']
        : ['const mino$frame=mino$.enter();try{', '}finally{mino$.leave(mino$frame)}'],
    watch(node, scope) {
      const names = definitionsIn(node).map((definition) => textOf(text, definition));
      if (node.name === 'MethodDeclaration' && scope !== 'constructor') names.push('this');
      return names
        .map((name) => `${scope ? 'mino$frame' : 'mino$.kept'}.set('${scope}:${name}',()=>${name});`)
        .join('');
    },
    step: (line, scope) => `mino$.step(${line},'${scope}');`,
    test: (line, scope) => [`mino$.step(${line},'${scope}',(`, '))'],
  });
}

export const JAVASCRIPT: LanguageSupport = {
  outline({ path, text }) {
    if (extname(path) === '.json') return { copyName: copyNameOf(path, '.json'), strings: [], imports: [] };
    const tree = parser.parse(text);
    const isModule = extname(path) === '.mjs' || nodesNamed(tree, ...MODULE_SYNTAX).length > 0;
    const literals = nodesNamed(tree, 'String', 'TemplateString');
    return {
      copyName: copyNameOf(path, isModule ? '.mjs' : '.cjs'),
      strings: literals.filter((node) => !isSpecifier(node, text)).map((node) => insideQuotes(text, node)),
      imports: literals
        .filter((node) => isSpecifier(node, text))
        .map((node) => insideQuotes(text, node))
        .filter((specifier) => textOf(text, specifier).startsWith('.'))
        .map((specifier) => ({
          specifier,
          paths: ENDINGS.map((ending) => resolve(dirname(path), textOf(text, specifier) + ending)),
        })),
    };
  },

  parse: (text) => parser.parse(text),
  instrument,

  recipe: ({ file, purpose }) => ({
    support: { 'mino_recorder.cjs': JS_RECORDER, 'mino_server.cjs': JS_SERVER },
    builds: [[process.execPath, '--check', file]],
    run: () => ({ words: [process.execPath, ...(purpose === 'recording' ? ['-r', './mino_recorder.cjs'] : []), file] }),
    serve: () => ({ words: [process.execPath, 'mino_server.cjs', file] }),
    // In VS Code, this program is the editor itself.
    env: { ELECTRON_RUN_AS_NODE: '1' },
  }),
};
