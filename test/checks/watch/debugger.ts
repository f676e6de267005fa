// A real debug adapter, with a watch listening to it as it does in the editor.
import { execFileSync, spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DebugClient } from '@vscode/debugadapter-testsupport';
import { onTestFinished } from 'vitest';
import { inEnglish } from '../../../engine/core/messages/say';
import { watchTab } from '../../../engine/editor/panel/watch-tab';
import { Traffic } from '../../../engine/checks/watch/traffic';
import { Watch, type WatchView } from '../../../engine/checks/watch/watch';
import { folderWith } from '../../support/cli';
import { DEBUGPY, GDB, LLDB_DAP } from '../../support/needs';

/** conda-forge's gdb does not look where Debian keeps the printers of `std::vector`. */
const PRINTERS =
  "python import sys; sys.path.append('/usr/share/gcc/python'); import libstdcxx.v6 as v; v.register_libstdcxx_printers(None)";

export interface Debugging {
  /** An absolute path. */
  source: string;
  /** Each is the text of a line to break at, or its number. */
  breakAt: (string | number)[];
  /** For C and C++. */
  adapter?: 'gdb' | 'lldb-dap';
  /** Stands between the watch and the debugger, to imitate another debugger. */
  proxy?: (command: string, args, send) => Promise<unknown>;
}

/** Builds and starts the program, and resolves at its first stop. */
export async function debug({ source, breakAt, adapter: name = 'gdb', proxy }: Debugging) {
  const { cwd } = folderWith({});
  const isPython = source.endsWith('.py');
  const program = isPython ? source : join(cwd, 'program');
  if (!isPython) execFileSync(source.endsWith('.c') ? 'gcc' : 'g++', ['-g', '-O0', '-o', program, source]);
  // A container may not let LLDB turn off address randomisation.
  const settings = { program, cwd, console: 'internalConsole', disableASLR: false };
  const adapter = isPython
    ? spawn(DEBUGPY, ['-m', 'debugpy.adapter'])
    : name === 'gdb'
      ? spawn(GDB, ['-q', '-nx', '-i', 'dap', '-iex', PRINTERS])
      : spawn(LLDB_DAP);
  adapter.stderr.resume();
  const client = new DebugClient('', '', 'test');
  client['connect'](adapter.stdout, adapter.stdin);

  const seen = {
    views: [] as WatchView[],
    requests: [] as string[],
    expressions: [] as string[],
    output: '',
    selectedFrameId: undefined as number | undefined,
    choices: new Map(),
  };
  let waiting: { holds: (view: WatchView) => boolean; resolve: (view: WatchView) => void }[] = [];
  const watch = new Watch({
    readSource: (path) => readFile(path, 'utf8'),
    loadChoice: (program) => seen.choices.get(program),
    saveChoice: (program, choice) => seen.choices.set(program, choice),
    show(view) {
      seen.views.push(view);
      waiting = waiting.filter(({ holds, resolve }) => !holds(view) || void resolve(view));
    },
  });
  const traffic = new Traffic();
  const hear = (message: object) =>
    ((signal) => signal && void watch.handle(session, signal))(traffic.signalOf(message));
  const send = async (command: string, args: object) => {
    hear({ type: 'request', command, arguments: args });
    const response = await client.customRequest(command, args);
    hear(response);
    return response.body;
  };
  const session = {
    id: source,
    send(command: string, args) {
      seen.requests.push(command);
      if (command === 'evaluate') seen.expressions.push(args.expression);
      return proxy ? proxy(command, args, send) : send(command, args);
    },
    selectedFrameId: () => seen.selectedFrameId,
  };
  let threadId = 0;
  client.on('stopped', ({ body }) => (threadId = body.threadId));
  for (const event of ['stopped', 'continued', 'exited', 'terminated']) client.on(event, hear);
  client.on('output', ({ body }) => (seen.output += body.category === 'stdout' ? body.output : ''));
  onTestFinished(async () => {
    watch.dispose();
    await Promise.race([
      send('disconnect', { terminateDebuggee: true }).catch(() => undefined),
      new Promise((done) => setTimeout(done, 3000)),
    ]);
    adapter.kill();
  });

  const atRest = () =>
    new Promise<WatchView>((resolve) =>
      waiting.push({
        holds: ({ status }) => status === 'ended' || status === 'paused',
        resolve,
      }),
    );
  const after = (action: () => unknown) => {
    seen.requests.length = 0;
    return Promise.all([atRest(), action()]).then(([view]) => view);
  };
  const lines = (await readFile(source, 'utf8')).split('\n');
  const lineOf = (mark: string | number) =>
    typeof mark === 'number' ? mark : lines.findIndex((line) => line.includes(mark)) + 1;
  const initialized = new Promise((resolve) => client.once('initialized', resolve));
  await send('initialize', {
    adapterID: 'test',
    pathFormat: 'path',
    linesStartAt1: true,
    supportsVariableType: true,
    supportsMemoryReferences: true,
  });
  // Neither answers until it has been configured.
  const launched = send('launch', settings);
  await initialized;
  await send('setBreakpoints', {
    source: { path: source },
    breakpoints: breakAt.map((mark) => ({ line: lineOf(mark) })),
  });
  const first = await after(() => Promise.all([send('configurationDone', {}), launched]));
  return {
    first,
    watch,
    seen,
    client,
    after,
    send: (command: string, args = {}) => send(command, { threadId, ...args }),
    go: (command: string) => after(() => send(command, { threadId })),
  };
}

/** The view as the panel would have it, with each picture as rows: `#` is a tile and `*` has changed. */
export function panelOf(view: WatchView) {
  const { title, body, actions } = watchTab(view, {} as never);
  const pages = body.find(({ kind }) => kind === 'pages');
  const figures = (pages?.at(0).figures ?? []).map(
    ({
      title,
      scene: {
        grids: [grid],
        tiles,
        marks,
      },
    }) => {
      const rows = (cells, sign: string) =>
        Array.from({ length: grid.rows }, (_, row) =>
          Array.from({ length: grid.columns }, (_, column) =>
            cells.some((cell) => cell.row === row && cell.column === column) ? sign : '.',
          ).join(''),
        ).join('/');
      const marked = (kind: string) => marks.filter((mark) => mark.kind === kind);
      return {
        title: inEnglish(title),
        tiles: rows(tiles, '#'),
        changed: rows(marked('changed'), '*'),
      };
    },
  );
  return {
    title: inEnglish(title),
    words: body.flatMap(({ text }) => (text ? inEnglish(text) : [])).join('\n'),
    actions: actions.map(({ label }) => inEnglish(label)),
    figures,
  };
}
