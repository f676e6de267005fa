import { delimiter, extname, join } from 'node:path';
import { javaNames } from './java';
import type { Launch } from './process';
import { IS_WINDOWS, pythonCommand } from './shell';

export type SourceLanguage = 'c' | 'cpp' | 'java' | 'python' | 'javascript';

const BY_EXTENSION: Readonly<Record<string, SourceLanguage>> = {
  '.c': 'c',
  '.cc': 'cpp',
  '.cpp': 'cpp',
  '.cxx': 'cpp',
  '.c++': 'cpp',
  '.java': 'java',
  '.py': 'python',
  '.js': 'javascript',
  '.cjs': 'javascript',
  '.mjs': 'javascript',
};

export function sourceLanguageOf(path: string): SourceLanguage | undefined {
  return BY_EXTENSION[extname(path).toLowerCase()];
}

export interface Setting {
  readonly text: string;
  /** The user's own file, and its folder. */
  readonly path: string;
  readonly home: string;
  /** Where the copy is built and run. */
  readonly folder: string;
  readonly asJudge: boolean;
  /** Where Java finds the sources of other classes. A judge's solution has none. */
  readonly sourcePath?: string;
}

export type Start = Omit<Launch, 'cwd'>;

/** How one source is built and run. */
export interface Recipe {
  /** The copy's name and text. */
  readonly file: string;
  readonly text: string;
  /** Compiles it, or only checks its syntax. Of several, the first that works is taken. */
  readonly builds: readonly (readonly string[])[];
  /** Its command, given what the build printed. Undefined if it has no `main`. */
  run(printed: string): Start | undefined;
  readonly env?: NodeJS.ProcessEnv;
}

/** A name that no message holds by chance, so that it can be replaced by the user's. */
const STEM = 'mino_source';

/** `-O2` is the judge's, and with it a function that forgets to return crashes here as it does there. */
function native(compiler: string, extension: string, standards: readonly string[], setting: Setting): Recipe {
  const { text, home, folder, asJudge } = setting;
  const [file, program] = [STEM + extension, IS_WINDOWS ? 'solution.exe' : 'solution'];
  const flags = ['-O2', '-w', '-iquote', home, ...(asJudge ? ['-DONLINE_JUDGE', '-DBOJ'] : [])];
  // MinGW's libraries are often not on PATH, or another program's are.
  const linking = ['-lm', ...(IS_WINDOWS ? ['-static'] : []), '-o', program];
  const builds = standards.map((standard) => [compiler, `-std=${standard}`, ...flags, file, ...linking]);
  return { file, text, builds, run: () => ({ words: [join(folder, program)] }) };
}

function java({ text, sourcePath }: Setting): Recipe {
  const { file, main } = javaNames(text);
  const rootOf = (folder: string): string => join(folder, ...(main?.split('.').slice(1).fill('..') ?? []));
  const paths = [
    '-cp',
    '.',
    '-d',
    '.',
    ...(sourcePath ? ['-sourcepath', [sourcePath, rootOf(sourcePath)].join(delimiter)] : []),
  ];
  const quick = ['-XX:+UseSerialGC', '-XX:-UsePerfData'];
  return {
    file,
    text,
    builds: [['javac', '-J-XX:TieredStopAtLevel=1', '-encoding', 'UTF-8', '-nowarn', ...paths, file]],
    run: () =>
      main === undefined
        ? undefined
        : { words: ['java', ...quick, '-Xss64m', '-Dfile.encoding=UTF-8', '-cp', '.', main] },
    // Java takes the encoding of file names from the locale, and a Korean class is a Korean file.
    env: process.platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {},
  };
}

function python({ text, home }: Setting): Recipe {
  const file = `${STEM}.py`;
  const check = `import py_compile, sys; print(sys.executable, *sys.path, sep='\\n'); sys.exit(not py_compile.compile('${file}'))`;
  return {
    file,
    // The copy is in UTF-8, whatever the original was.
    text: text.replace(/^((?:.*\r?\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, '$1utf-8'),
    builds: [[pythonCommand(), '-I', '-X', 'utf8', '-c', check]],
    run(printed) {
      // A launcher such as `py` or pyenv's takes longer to start than Python itself.
      const [executable = '', ...library] = printed.trim().split(/\r?\n/);
      // The user's folder comes last, so that a neighbour called heapq.py hides nothing, as on the judge.
      const PYTHONPATH = [...library, process.env['PYTHONPATH'] ?? [], home].flat().join(delimiter);
      return { words: [executable, file], env: { PYTHONPATH, PYTHONDONTWRITEBYTECODE: '1' } };
    },
  };
}

function javascript({ text, path }: Setting): Recipe {
  const isModule = extname(path) === '.mjs' || /^\s*import\s[^(]/m.test(text);
  const file = STEM + (isModule ? '.mjs' : '.cjs');
  // The judge takes one file. A program of several can only be run where it lies.
  const script = /(?:require\s*\(|from|import)\s*['"]\.\.?\//.test(text) ? path : file;
  // In VS Code, this program is the editor itself.
  const env = { ELECTRON_RUN_AS_NODE: '1' };
  return {
    file,
    text,
    builds: [[process.execPath, '--check', file]],
    run: () => ({ words: [process.execPath, script] }),
    env,
  };
}

export const RECIPES: Readonly<Record<SourceLanguage, (setting: Setting) => Recipe>> = {
  c: (setting) => native('gcc', '.c', ['gnu11'], setting),
  cpp: (setting) => native('g++', '.cpp', ['gnu++17', 'gnu++20'], setting),
  java,
  python,
  javascript,
};
