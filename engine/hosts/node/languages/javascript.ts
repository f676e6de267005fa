import { dirname, extname, resolve } from 'node:path';
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';
import { copyNameOf, type LanguageSupport } from './language';
import { insideQuotes, nodesNamed, textOf } from './syntax';

const MODULE_SYNTAX = ['ImportDeclaration', 'ExportDeclaration', 'ImportMeta'];
const ENDINGS = ['', '.js', '.json', '/index.js'];

function isSpecifier({ parent, prevSibling }: SyntaxNode, text: string): boolean {
  if (parent?.name === 'ArgList') return textOf(text, parent.prevSibling) === 'require';
  return parent?.name === 'ImportDeclaration' || parent?.name === 'DynamicImport' || prevSibling?.name === 'from';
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

  recipe: ({ file }) => ({
    builds: [[process.execPath, '--check', file]],
    run: () => ({ words: [process.execPath, file] }),
    // In VS Code, this program is the editor itself.
    env: { ELECTRON_RUN_AS_NODE: '1' },
  }),
};
