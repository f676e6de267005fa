// A real debug adapter, with a watch listening to it as it does in the editor.
import { execFileSync, spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DebugClient } from '@vscode/debugadapter-testsupport';
import { onTestFinished } from 'vitest';
import { inEnglish } from '../../../engine/core/messages/say';
import { sourceLanguageOf } from '../../../engine/hosts/node/languages';
import { Workspace } from '../../../engine/hosts/node/workspace';
import { gameToWatch, watchTab } from '../../../engine/editor/panel/watch-tab';
import { Traffic } from '../../../engine/checks/watch/traffic';
import { Watch, type WatchView } from '../../../engine/checks/watch/watch';
import { documentOf } from '../../support/games';
import { DEBUGPY, GDB } from '../../support/needs';

/** conda-forge's gdb does not look where Debian keeps the printers of `std::vector`. */
const PRINTERS =
  "python import sys; sys.path.append('/usr/share/gcc/python'); import libstdcxx.v6 as v; v.register_libstdcxx_printers(None)";

export interface Debugging {
  /** An absolute path. */
  source: string;
  /** Each is the text of a line to break at, or its number. */
  breakAt: (string | number)[];
  game?: string;
  /** Changes what the debugger answers, to make it like another. */
  amend?: (command: string, body) => unknown;
}

/** Builds and starts the program, and resolves at its first stop. */
export async function debug({ source, breakAt, game: text, amend = (_, body) => body }: Debugging) {
  const language = sourceLanguageOf(source)!;
  const workspace = new Workspace({});
  const program = language === 'python' ? source : join(workspace.folder, 'program');
  if (language !== 'python') execFileSync(language === 'c' ? 'gcc' : 'g++', ['-g', '-O0', '-o', program, source]);
  const settings = { program, cwd: workspace.folder, console: 'internalConsole' };
  const adapter =
    language === 'python'
      ? spawn(DEBUGPY, ['-m', 'debugpy.adapter'])
      : spawn(GDB, ['-q', '-nx', '-i', 'dap', '-iex', PRINTERS]);
  adapter.stderr.resume();
  const client = new DebugClient('', '', 'test');
  client['connect'](adapter.stdout, adapter.stdin);

  const game = text === undefined ? undefined : gameToWatch('game.mino', documentOf(text));
  const seen = {
    views: [] as WatchView[],
    requests: [] as string[],
    expressions: [] as string[],
    output: '',
    choices: new Map(),
  };
  let waiting: { holds: (view: WatchView) => boolean; resolve: (view: WatchView) => void }[] = [];
  const watch = new Watch({
    game: async () => game,
    readSource: (path) => readFile(path, 'utf8'),
    recall: (program) => seen.choices.get(program),
    remember: (program, choice) => seen.choices.set(program, choice),
    show(view) {
      seen.views.push(view);
      waiting = waiting.filter(({ holds, resolve }) => !holds(view) || void resolve(view));
    },
  });
  const traffic = new Traffic();
  const hear = (message: object) => ((signal) => signal && void watch.hear(session, signal))(traffic.signalOf(message));
  const send = async (command: string, args: object) => {
    hear({ type: 'request', command, arguments: args });
    const response = await client.customRequest(command, args);
    hear(response);
    return amend(command, response.body);
  };
  const session = {
    id: source,
    send(command: string, args) {
      seen.requests.push(command);
      if (command === 'evaluate') seen.expressions.push(args.expression);
      return send(command, args);
    },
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
    workspace.dispose();
  });

  const atRest = () =>
    new Promise<WatchView>((resolve) =>
      waiting.push({
        holds: ({ status, isSeeking }) => status === 'ended' || (status === 'paused' && !isSeeking),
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
    seek: () => after(() => watch.seek()),
  };
}

/** The view as the panel would have it, with each picture as rows: `#` is a tile, `?` differs and `*` has changed. */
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
        differs: rows(marked('differs'), '?'),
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
