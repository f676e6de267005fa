import { delimiter, dirname, join, relative } from 'node:path';
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import { pythonCommand } from '../shell';
import { copyNameOf, type Import, type LanguageSupport, type SourceFile, type Start } from './language';
import { PYTHON_RECORDER, PYTHON_SERVER } from './runtimes/python';
import { insideQuotes, nodesNamed, textOf } from './syntax';

/** Where the user's own modules are copied to. It comes last on the path, so that a heapq.py of theirs hides nothing. */
const MODULES = 'mino_modules';

/** The files that an `import` statement may load: `a.b` is also the package `a`, and `from a import b` may be `a.b`. */
function importsOf(statement: SyntaxNode, { path, text, home }: SourceFile): Import[] {
  const code = textOf(text, statement).replace(/#.*|\bas\s+\S+?\b|[()\\]/g, ' ');
  const [, dots = '', parent = '', list = ''] = /^(?:from\s*(\.*)(.*?))?\bimport\b(.*)/s.exec(code) ?? [];
  const root = dots ? join(dirname(path), '../'.repeat(dots.length - 1)) : home;
  return list.split(',').flatMap((name) => {
    const parts = `${parent}.${name}`.split(/[.\s]+/).filter((part) => part !== '');
    const modules = parts.map((_, last) => join(root, ...parts.slice(0, last + 1)));
    return modules.map((module) => ({ paths: [join(module, '__init__.py'), `${module}.py`] }));
  });
}

export const PYTHON: LanguageSupport = {
  // Rewrites a line such as `# coding: cp949`.
  inUtf8: (text) => text.replace(/^((?:.*\r?\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, '$1utf-8'),

  outline(file) {
    const { path, text, home, isImported } = file;
    const tree = parser.parse(text);
    return {
      copyName: isImported ? join(MODULES, relative(home, path)) : copyNameOf(path, '.py'),
      strings: nodesNamed(tree, 'String', 'FormatString').map((node) => insideQuotes(text, node)),
      imports: nodesNamed(tree, 'ImportStatement')
        .flatMap((statement) => importsOf(statement, file))
        .filter(({ paths }) => paths.every((module) => !relative(home, module).startsWith('..'))),
    };
  },

  parse: (text) => parser.parse(text),
  // Python reports each line to the recorder by itself.
  instrument: (text) => text,

  recipe({ file, purpose }) {
    const check = `import py_compile, sys; print(sys.executable, *sys.path, sep='\\n'); sys.exit(not py_compile.compile('${file}'))`;
    const start = (printed: string, ...scripts: string[]): Start => {
      // A launcher such as `py` or pyenv's takes longer to start than Python itself.
      const [executable = '', ...library] = printed.trim().split(/\r?\n/);
      const PYTHONPATH = [...library, process.env['PYTHONPATH'] ?? [], MODULES].flat().join(delimiter);
      return { words: [executable, ...scripts, file], env: { PYTHONPATH, PYTHONDONTWRITEBYTECODE: '1' } };
    };
    return {
      support: { 'mino_recorder.py': PYTHON_RECORDER, 'mino_server.py': PYTHON_SERVER },
      builds: [[pythonCommand(), '-I', '-X', 'utf8', '-c', check]],
      run: (printed) => (purpose === 'recording' ? start(printed, 'mino_recorder.py') : start(printed)),
      serve: (printed) => start(printed, 'mino_server.py'),
    };
  },
};
