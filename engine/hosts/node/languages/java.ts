import { delimiter, join } from 'node:path';
import type { SyntaxNode, Tree } from '@lezer/common';
import { parser } from '@lezer/java';
import type { LanguageSupport } from './language';
import { insideQuotes, nodesNamed, textOf } from './syntax';

const TYPES = ['ClassDeclaration', 'InterfaceDeclaration', 'EnumDeclaration', 'RecordDeclaration'];

export interface JavaNames {
  /** javac wants a file named after its public class. */
  readonly file: string;
  /** The class that has `main`, with its package. */
  readonly main: string | undefined;
}

export function javaNames(text: string, tree: Tree = parser.parse(text)): JavaNames {
  const nameOf = (node: SyntaxNode): string => textOf(text, node.getChild('Definition'));
  const typesAround = (node: SyntaxNode | null): string[] =>
    node ? [...typesAround(node.parent), ...(TYPES.includes(node.name) ? [nameOf(node)] : [])] : [];
  const publicType = nodesNamed(tree, ...TYPES).find(
    (type) => type.parent?.type.isTop && type.getChild('Modifiers')?.getChild('public'),
  );
  const fileStem = publicType ? nameOf(publicType) : 'Main';
  // Since Java 25, `main` needs no class. The class is then named after the file.
  const mains = nodesNamed(tree, 'void')
    .filter(({ to }) => /^\s+main\s*\(/.test(text.slice(to, to + 80)))
    .map((node) => typesAround(node).join('$') || fileStem);
  const main = mains.includes(fileStem) ? fileStem : mains[0];
  const inPackage = nodesNamed(tree, 'PackageDeclaration').map((node) =>
    textOf(text, node.getChild('ScopedIdentifier') ?? node.getChild('Identifier')).replace(/\s/g, ''),
  );
  return { file: `${fileStem}.java`, main: main && [...inPackage, main].join('.') };
}

export const JAVA: LanguageSupport = {
  outline({ text }) {
    const tree = parser.parse(text);
    const strings = nodesNamed(tree, 'StringLiteral').map((node) => insideQuotes(text, node));
    return { copyName: javaNames(text, tree).file, strings, imports: [] };
  },

  recipe({ file, text, home, inProject }) {
    const { main } = javaNames(text);
    const packageRoot = join(home, ...(main?.split('.').slice(1).fill('..') ?? []));
    const paths = ['-cp', '.', '-d', '.', ...(inProject ? ['-sourcepath', home + delimiter + packageRoot] : [])];
    const quickStart = ['-XX:+UseSerialGC', '-XX:-UsePerfData'];
    return {
      builds: [['javac', '-J-XX:TieredStopAtLevel=1', '-encoding', 'UTF-8', '-nowarn', ...paths, file]],
      run: () =>
        main === undefined
          ? undefined
          : { words: ['java', ...quickStart, '-Xss64m', '-Dfile.encoding=UTF-8', '-cp', '.', main] },
      // Java takes the encoding of file names from the locale, and a Korean class is a Korean file.
      env: process.platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {},
    };
  },
};
