import { dirname, join, resolve } from 'node:path';
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { IS_WINDOWS } from '../shell';
import { declaredInC, instrumentC, parseC } from './c-instrument';
import {
  copyNameOf,
  type BuildContext,
  type LanguageSupport,
  type Outline,
  type Recipe,
  type SourceFile,
  type TextRange,
} from './language';
import { C_HEADER, C_RUNTIME } from './runtimes/c';
import { insideQuotes, nodesNamed, textOf } from './syntax';

const STANDARD_HEADERS = `algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono
  cinttypes climits clocale cmath compare complex concepts condition_variable csetjmp csignal
  cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque exception
  forward_list fstream functional future initializer_list iomanip ios iosfwd iostream istream
  iterator limits list locale map memory mutex new numbers numeric optional ostream queue
  random ranges ratio regex set span sstream stack stdexcept streambuf string string_view
  system_error thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility
  valarray variant vector`.split(/\s+/);

/** GCC's header of every header, for a compiler that lacks it. On macOS, `g++` is Clang with libc++. */
const EVERY_HEADER = STANDARD_HEADERS.map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`).join(
  '',
);

interface Dialect {
  readonly compiler: string;
  readonly extension: string;
  readonly standards: readonly string[];
  /** What the judge's GCC accepts, and Clang or a later GCC rejects even under `-w`. */
  readonly tolerated: readonly string[];
}

/** The grammar leaves the body of a macro as one token, so its strings are found by their quotes. */
function stringsIn(node: SyntaxNode, text: string): TextRange[] {
  const { name, from } = node;
  const code = textOf(text, node);
  if (name === 'String') return [insideQuotes(text, node)];
  if (name === 'RawString') return [{ from: from + code.indexOf('(') + 1, to: from + code.lastIndexOf(')') }];
  return [...code.matchAll(/\/\/.*|'(?:\\.|[^'\\])*'|"((?:\\.|[^"\\])*)"/g)].flatMap(({ index, 1: contents }) =>
    contents === undefined ? [] : { from: from + index + 1, to: from + index + 1 + contents.length },
  );
}

function outline({ path, text, home }: SourceFile, { extension }: Dialect): Outline {
  const nodes = nodesNamed(parser.parse(text), 'String', 'RawString', 'PreprocArg');
  const isIncluded = (node: SyntaxNode): boolean => node.prevSibling?.name === '#include';
  return {
    copyName: copyNameOf(path, extension),
    strings: nodes.filter((node) => !isIncluded(node)).flatMap((node) => stringsIn(node, text)),
    imports: nodes.filter(isIncluded).map((node) => {
      const specifier = insideQuotes(text, node);
      return { specifier, paths: [dirname(path), home].map((folder) => resolve(folder, textOf(text, specifier))) };
    }),
  };
}

/**
 * `-O2` is the judge's, and with it a function that forgets to return crashes here as it does there. `-Og` compiles faster,
 * and lays globals out alike, so that an index outside an array hits the same variable in a recording.
 */
const OPTIMISATION = { judging: '-O2', recording: '-Og', variants: '-O0' } as const;

function recipe(
  { file, home, folder, asJudge, purpose }: BuildContext,
  { compiler, extension, standards, tolerated }: Dialect,
): Recipe {
  const program = IS_WINDOWS ? 'solution.exe' : 'solution';
  const flags = [
    OPTIMISATION[purpose],
    ...(purpose === 'judging' ? [] : ['-include', 'mino_runtime.h', `mino_runtime${extension}`]),
    ...['-w', '-iquote', home, '-idirafter', 'include'],
    ...tolerated.map((warning) => `-Wno-${warning}`),
    ...(asJudge ? ['-DONLINE_JUDGE', '-DBOJ'] : []),
  ];
  // MinGW's libraries are often not on PATH, or another program's are.
  const linkFlags = ['-lm', ...(IS_WINDOWS ? ['-static'] : []), '-o'];
  return {
    support: {
      'include/bits/stdc++.h': EVERY_HEADER,
      'mino_runtime.h': C_HEADER,
      [`mino_runtime${extension}`]: C_RUNTIME,
    },
    builds: standards.map((standard) => [compiler, `-std=${standard}`, ...flags, file, ...linkFlags, program]),
    linkFlags,
    run: () => ({ words: [join(folder, program)] }),
  };
}

const languageOf = (dialect: Dialect): LanguageSupport => ({
  outline: (file) => outline(file, dialect),
  recipe: (setting) => recipe(setting, dialect),
  parse: parseC,
  instrument: (text) => instrumentC(text, dialect.extension === '.cpp'),
  compiled: { variant: 'mino_variant', declaredBy: declaredInC },
});

export const C = languageOf({
  compiler: 'gcc',
  extension: '.c',
  standards: ['gnu11'],
  tolerated: [
    'implicit-function-declaration',
    'implicit-int',
    'int-conversion',
    'incompatible-pointer-types',
    'return-mismatch',
    'return-type',
  ],
});

export const CPP = languageOf({
  compiler: 'g++',
  extension: '.cpp',
  standards: ['gnu++17', 'gnu++20'],
  tolerated: ['c++11-narrowing', 'register'],
});
