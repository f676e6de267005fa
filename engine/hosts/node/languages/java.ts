import { delimiter, join } from 'node:path';
import type { SyntaxNode, Tree } from '@lezer/common';
import { parser } from '@lezer/java';
import { instrumented } from './instrument';
import type { LanguageSupport, Start } from './language';
import { JAVA_RECORDER, JAVA_SERVER } from './runtimes/java';
import { ancestorsOf, childrenOf, insideQuotes, nodesNamed, textOf } from './syntax';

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

/** Leaves out the optimising compiler, which costs a short run more than it saves. */
const QUICK_START = '-XX:TieredStopAtLevel=1';
const RECORDER = 'mino.Recorder';
const METHODS = ['MethodDeclaration', 'ConstructorDeclaration'];

/** The names that a declaration, a method's parameters or the head of a loop define. */
function definitionsIn(node: SyntaxNode): SyntaxNode[] {
  if (node.name === 'Definition') return [node];
  const parts = childrenOf(node).filter(({ name }) =>
    /^(?:Definition|Formal|ForSpec|LocalVariable|VariableDeclarator)/.test(name),
  );
  const isOwner = METHODS.includes(node.name) || TYPES.includes(node.name);
  return (isOwner ? node.getChildren('FormalParameters') : parts).flatMap(definitionsIn);
}

/** Java has no reference to a local variable, so its value is reported after each statement that gives it one. */
function watch(node: SyntaxNode, scope: string, text: string): string {
  const isSet = ({ parent }: SyntaxNode): boolean =>
    parent?.name !== 'VariableDeclarator' || parent.getChild('AssignOp') !== null;
  const names = definitionsIn(node)
    .filter(isSet)
    .map((definition) => textOf(text, definition));
  const assignment =
    node.name === 'ExpressionStatement' ? node.firstChild : node.getChild('ForSpec')?.getChild('UpdateExpression');
  const target = /^(?:Assignment|Update)/.test(assignment?.name ?? '')
    ? childrenOf(assignment).find(({ name }) => !name.endsWith('Op'))
    : undefined;
  const locals = ancestorsOf(node)
    .flatMap((around) => [
      around,
      ...childrenOf(around).filter(({ name, to }) => name === 'LocalVariableDeclaration' && to <= node.from),
    ])
    .flatMap(definitionsIn);
  if (target && locals.some((local) => textOf(text, local) === textOf(text, target))) names.push(textOf(text, target));
  if (METHODS.includes(node.name) && !node.getChild('Modifiers')?.getChild('static')) names.push('this');
  return [...new Set(names)].map((name) => `${RECORDER}.set("${scope}:${name}",${name});`).join('');
}

function instrument(text: string): string {
  return instrumented(text, parser.parse(text), {
    functionName: (node) => (METHODS.includes(node.name) ? textOf(text, node.getChild('Definition')) : undefined),
    frame: () => [`${RECORDER}.enter();try{`, `}finally{${RECORDER}.leave();}`],
    watch: (node, scope) => watch(node, scope, text),
    step: (line, scope) => `${RECORDER}.step(${line},"${scope}",true);`,
    test: (line, scope) => [`${RECORDER}.step(${line},"${scope}",`, ')'],
    outside({ name, parent: type, to }) {
      const mayHaveStatics = type?.parent?.type.isTop || type?.getChild('Modifiers')?.getChild('static');
      if (name !== 'ClassBody' || type?.name !== 'ClassDeclaration' || !mayHaveStatics) return undefined;
      const call = `static{${RECORDER}.watchStatics(${textOf(text, type.getChild('Definition'))}.class);}`;
      return { from: to - 1, to: to - 1, text: call };
    },
  });
}

export const JAVA: LanguageSupport = {
  outline({ text }) {
    const tree = parser.parse(text);
    const strings = nodesNamed(tree, 'StringLiteral').map((node) => insideQuotes(text, node));
    return { copyName: javaNames(text, tree).file, strings, imports: [] };
  },

  parse: (text) => parser.parse(text),
  instrument,
  compiled: {
    variant: `${RECORDER}.VARIANT`,
    declaredBy: (node, text) => definitionsIn(node).map((definition) => textOf(text, definition)),
  },

  recipe({ file, text, home, inProject, purpose }) {
    const { main } = javaNames(text);
    const packageRoot = join(home, ...(main?.split('.').slice(1).fill('..') ?? []));
    const paths = ['-cp', '.', '-d', '.', ...(inProject ? ['-sourcepath', home + delimiter + packageRoot] : [])];
    const flags = [`-J${QUICK_START}`, '-J-XX:+UseSerialGC', '-encoding', 'UTF-8', '-nowarn', '-Xmaxerrs', '5000'];
    // Joining strings through `invokedynamic` adds tens of milliseconds to each start.
    if (purpose !== 'judging') flags.push('-XDstringConcat=inline');
    const support = {
      'mino/Server.java': JAVA_SERVER,
      ...(purpose !== 'judging' && { 'mino/Recorder.java': JAVA_RECORDER }),
    };
    const start = (...first: string[]): Start | undefined => {
      const options = ['-XX:+UseSerialGC', '-XX:-UsePerfData', '-Xss64m', '-Dfile.encoding=UTF-8', '-cp', '.'];
      return main === undefined ? undefined : { words: ['java', ...options, ...first, main] };
    };
    return {
      support,
      builds: [['javac', ...flags, ...paths, file, ...Object.keys(support)]],
      run: () => (purpose === 'judging' ? start() : start(QUICK_START)),
      serve: () => start(QUICK_START, 'mino.Server'),
      // Java takes the encoding of file names from the locale, and a Korean class is a Korean file.
      env: process.platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {},
    };
  },
};
