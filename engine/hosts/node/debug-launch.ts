// Readies a solution for the user's own debugger. No two debuggers redirect standard input alike, so the program does it.
import { delimiter, dirname, join, resolve } from 'node:path';
import { Build } from './build';
import type { SourceLanguage } from './languages';
import { IS_WINDOWS } from './shell';
import { nodePreload, type Workspace } from './workspace';

/** By their types in a launch configuration, the likeliest first. */
const DEBUGGERS: Readonly<Record<SourceLanguage, readonly string[]>> = {
  c: ['lldb', 'cppdbg', 'lldb-dap'],
  cpp: ['lldb', 'cppdbg', 'lldb-dap'],
  java: ['java'],
  python: ['debugpy', 'python'],
  javascript: ['node'],
};

const INPUT = 'mino-input.txt';
const INPUT_NAME = String.raw`dev/stdin$|\.(txt|in|inp)$`;

const NATIVE_FEEDER = `#include <stdio.h>
__attribute__((constructor)) static void mino_feed(void) { freopen("${INPUT}", "r", stdin); }
`;

const PYTHON_FEEDER = `import builtins, os, re, sys
_open, _input = builtins.open, os.environ['MINO_STDIN']
os.dup2(os.open(_input, os.O_RDONLY), 0)
sys.stdin = _open(0, closefd=False)

def _redirected(file, mode='r', *args, **options):
    is_own = sys._getframe(1).f_globals.get('__name__') == '__main__'
    is_input = is_own and 'r' in mode and isinstance(file, str) and re.search(r'${INPUT_NAME}', file, re.I)
    return _open(_input if is_input else file, mode, *args, **options)

builtins.open = _redirected
`;

const NODE_FEEDER = `${nodePreload(`path === 0 || ${String(new RegExp(INPUT_NAME, 'i'))}.test(path)`)}
let stdin;
const get = () => (stdin ??= Object.defineProperty(fs.createReadStream(0), 'isTTY', { value: false }));
Object.defineProperty(process, 'stdin', { get });
`;

const javaFeeder = (main: string): string => `public class MinoStart {
  public static void main(String[] args) throws Throwable {
    System.setIn(new java.io.FileInputStream("${INPUT}"));
    java.lang.reflect.Method main = Class.forName("${main}").getMethod("main", String[].class);
    main.setAccessible(true);
    java.lang.invoke.MethodHandles.lookup().unreflect(main).invoke(args);
  }
}
`;

export interface DebugRequest {
  readonly language: SourceLanguage;
  readonly type: string;
  readonly folder: string;
  readonly source: string;
  readonly input: string;
  readonly stopOnEntry: boolean;
}

export type LaunchSettings = Readonly<Record<string, unknown>>;

/** Undefined if none of the `installed` types debugs this language. */
export function debuggerFor(language: SourceLanguage, installed: readonly string[]): string | undefined {
  return DEBUGGERS[language].find((type) => installed.includes(type));
}

async function native(build: Build, path: string, { type, stopOnEntry }: DebugRequest): Promise<LaunchSettings> {
  const { workspace, source } = build;
  // The copy is built, since it reads its files from the workspace. This makes its lines those of the user's file.
  workspace.write(source.main.name, `#line 1 ${JSON.stringify(path)}\n${source.main.text}`);
  workspace.write('mino_feeder.c', NATIVE_FEEDER);
  const { command } = await build.compile((words) => [...words, '-O0', '-g', 'mino_feeder.c']);
  const program = command.words[0];
  if (type === 'cppdbg')
    return { program, stopAtEntry: stopOnEntry, ...(process.platform === 'darwin' ? { MIMode: 'lldb' } : GDB) };
  // LLDB's own entry is in the loader, where there is nothing to see.
  return { program, preRunCommands: stopOnEntry ? ['breakpoint set --name main --one-shot true'] : [] };
}

const GDB = {
  MIMode: 'gdb',
  miDebuggerPath: IS_WINDOWS ? 'gdb.exe' : undefined,
  setupCommands: [{ text: '-enable-pretty-printing', ignoreFailures: true }],
};

async function java(build: Build, path: string): Promise<LaunchSettings> {
  const { workspace, source } = build;
  const { javaNames } = await import('./languages/java');
  workspace.write('MinoStart.java', javaFeeder(javaNames(source.main.text).main ?? 'Main'));
  await build.compile((words) => [...words, '-g', 'MinoStart.java']);
  return { mainClass: 'MinoStart', classPaths: [workspace.folder], sourcePaths: [dirname(path)] };
}

/** A launch configuration, but for its name. It runs in the workspace, which must last as long as the debugger. */
export async function debugLaunch(workspace: Workspace, request: DebugRequest): Promise<LaunchSettings> {
  const { language, type, folder, source, input, stopOnEntry } = request;
  const path = resolve(folder, source);
  const build = await Build.of(workspace, language, source, { cwd: folder, asJudge: true });
  for (const name of [INPUT, ...build.source.inputFiles]) workspace.write(name, input);
  const common = { type, request: 'launch', cwd: workspace.folder };
  const script = { ...common, program: path, stopOnEntry, console: 'internalConsole' };
  const MINO_STDIN = join(workspace.folder, INPUT);
  switch (language) {
    case 'c':
    case 'cpp':
      return { ...common, ...(await native(build, path, request)) };
    case 'java':
      return { ...common, ...(await java(build, path)) };
    case 'python': {
      workspace.write('sitecustomize.py', PYTHON_FEEDER);
      const PYTHONPATH = [workspace.folder, process.env['PYTHONPATH'] ?? []].flat().join(delimiter);
      return { ...script, env: { MINO_STDIN, PYTHONPATH, PYTHONDONTWRITEBYTECODE: '1' } };
    }
    case 'javascript': {
      const feeder = workspace.write('mino-feeder.cjs', NODE_FEEDER);
      const skipFiles = ['<node_internals>/**', feeder];
      return { ...script, env: { MINO_STDIN }, runtimeArgs: ['--require', feeder], skipFiles };
    }
  }
}
