// Joins a watch to VS Code's debuggers and to the panel.
import * as vscode from 'vscode';
import { Traffic, Watch, type Choice, type Game, type Signal, type WatchView } from '../../engine/checks/watch';
import { msg, type Failure } from '../../engine/core';
import { formOf, gameToWatch, WATCH_SUBJECT, watchTab } from '../../engine/editor';
import type { GameDocument } from '../../engine/game';
import type { BoardPanel } from '../board/board';
import type { Games } from '../games';
import { inform, say, warn } from '../words';

const keyOf = (program: string): string => `watch:${program}`;

async function readSource(path: string): Promise<string | undefined> {
  const uri = formOf(path) === 'uri' ? vscode.Uri.parse(path) : vscode.Uri.file(path);
  return vscode.workspace.fs.readFile(uri).then(
    (bytes) => new TextDecoder().decode(bytes),
    () => undefined,
  );
}

/** It lasts until its tab or the panel is closed, or another report takes its place. */
export class Watcher implements vscode.Disposable {
  readonly watch: Watch;
  private readonly traffic = new WeakMap<vscode.DebugSession, Traffic>();
  private readonly subscriptions: vscode.Disposable[];
  private compared: { document: GameDocument; version: number; game: Game | Failure } | undefined;
  private isDisposed = false;

  constructor(
    games: Games,
    private readonly board: BoardPanel,
    memory: vscode.Memento,
    heard: ReadonlySet<string>,
  ) {
    this.watch = new Watch({
      game: () => this.game(),
      readSource,
      recall: (program) => memory.get<Choice>(keyOf(program)),
      remember: (program, choice) => void memory.update(keyOf(program), choice),
      show: (view) => board.controller.reviseReport(this.reportOf(view)),
    });
    board.showReport(this.reportOf(this.watch.view));
    const followGame = (): void => void (this.hasGameChanged && this.isOn() && this.watch.refresh());
    this.subscriptions = [
      games.onDidRead(followGame),
      vscode.window.onDidChangeActiveTextEditor(followGame),
      vscode.window.tabGroups.onDidChangeTabs(followGame),
      vscode.debug.onDidStartDebugSession(({ id }) => heard.has(id) && this.watch.started()),
      vscode.debug.onDidTerminateDebugSession(
        (session) => this.traffic.has(session) && this.tell(session, { kind: 'ended' }),
      ),
    ];

    const item = vscode.debug.activeStackItem;
    const session = item?.session ?? vscode.debug.activeDebugSession;
    if (!session || session.type === 'mino') return;
    if (!heard.has(session.id)) warn(msg('watch.untracked'));
    else if (item instanceof vscode.DebugStackFrame)
      this.tell(session, { kind: 'stopped', threadId: item.threadId, reason: '' });
    else this.watch.started();
  }

  hear(session: vscode.DebugSession, message: unknown): void {
    if (!this.isOn()) return;
    const traffic = this.traffic.get(session) ?? new Traffic();
    this.traffic.set(session, traffic);
    const signal = traffic.signalOf(message);
    if (signal) this.tell(session, signal);
  }

  dispose(): void {
    this.isDisposed = true;
    this.watch.dispose();
    vscode.Disposable.from(...this.subscriptions.splice(0)).dispose();
  }

  private get hasGameChanged(): boolean {
    const document = this.board.controller.target?.file.game;
    return (
      document !== undefined && (document !== this.compared?.document || document.version !== this.compared.version)
    );
  }

  private isOn(): boolean {
    if (!this.board.isOpen || !this.board.controller.hasReport(WATCH_SUBJECT)) this.dispose();
    return !this.isDisposed;
  }

  private tell(session: vscode.DebugSession, signal: Signal): void {
    void this.watch.hear({ id: session.id, send: (command, args) => session.customRequest(command, args) }, signal);
  }

  /** The last one stays, since a stop opens the source, and that closes a game whose tab is a preview. */
  private async game(): Promise<Game | Failure | undefined> {
    const file = this.board.controller.target?.file;
    const document = await file?.through();
    if (file && document && this.hasGameChanged)
      this.compared = { document, version: document.version, game: gameToWatch(file.name, document) };
    return this.compared?.game;
  }

  private reportOf(view: WatchView): ReturnType<typeof watchTab> {
    const { watch } = this;
    return watchTab(view, {
      seek: () => watch.seek(),
      stopSeeking: () => watch.stopSeeking(),
      choose: () => this.choose(),
      lookInside: () => watch.choose({ mayRunProperties: true }),
    });
  }

  private async choose(): Promise<void> {
    const { watch } = this;
    const items = (await watch.candidates()).map(({ name, table }) => ({
      name,
      // A label would turn `$(name)` into an icon.
      label: name.replaceAll('$(', '$\u200b('),
      description: `${table.length} × ${table[0]?.cells.length}`,
      picked: !watch.view.sight?.isAmbiguous && watch.view.sight?.shown.some((shown) => shown.name === name),
    }));
    if (items.length === 0) return inform(msg('watch.pauseFirst'));
    const options = {
      canPickMany: true,
      title: say(msg('watch.choose')),
      placeHolder: say(msg('watch.which')),
    } as const;
    const picked = await vscode.window.showQuickPick(items, options);
    if (picked) await watch.choose({ names: picked.length > 0 ? picked.map(({ name }) => name) : undefined });
  }
}
