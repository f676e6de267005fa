// Connects a watch to VS Code's debuggers and to the panel.
import * as vscode from 'vscode';
import { Traffic, Watch, type Choice, type Signal, type WatchView } from '../../engine/checks/watch';
import { msg } from '../../engine/core';
import { formOf, WATCH_SUBJECT, watchTab, type ReportTab } from '../../engine/editor';
import type { BoardPanel } from '../board/board';
import { inform, say, warn } from '../words';

const keyOf = (program: string): string => `watch:${program}`;

async function readSource(path: string): Promise<string | undefined> {
  const uri = formOf(path) === 'uri' ? vscode.Uri.parse(path) : vscode.Uri.file(path);
  return vscode.workspace.fs.readFile(uri).then(
    (bytes) => new TextDecoder().decode(bytes),
    () => undefined,
  );
}

/** A watcher stops when its tab or the panel is closed, or when another report replaces its tab. */
export class Watcher implements vscode.Disposable {
  private readonly watch: Watch;
  private readonly traffic = new WeakMap<vscode.DebugSession, Traffic>();
  private readonly subscriptions: vscode.Disposable[];
  private isDisposed = false;

  constructor(
    private readonly board: BoardPanel,
    memory: vscode.Memento,
    trackedSessionIds: ReadonlySet<string>,
  ) {
    this.watch = new Watch({
      readSource,
      loadChoice: (program) => memory.get<Choice>(keyOf(program)),
      saveChoice: (program, choice) => void memory.update(keyOf(program), choice),
      show: (view) => board.controller.reviseReport(this.reportOf(view)),
    });
    board.showReport(this.reportOf(this.watch.view));
    this.subscriptions = [
      vscode.debug.onDidStartDebugSession(({ id }) => trackedSessionIds.has(id) && this.watch.started()),
      vscode.debug.onDidTerminateDebugSession(
        (session) => this.traffic.has(session) && this.forward(session, { kind: 'ended' }),
      ),
    ];

    const item = vscode.debug.activeStackItem;
    const session = item?.session ?? vscode.debug.activeDebugSession;
    if (!session || session.type === 'mino') return;
    if (!trackedSessionIds.has(session.id)) warn(msg('watch.untracked'));
    else if (item instanceof vscode.DebugStackFrame)
      this.forward(session, { kind: 'stopped', threadId: item.threadId });
    else this.watch.started();
  }

  onMessage(session: vscode.DebugSession, message: unknown): void {
    if (!this.isOn()) return;
    const traffic = this.traffic.get(session) ?? new Traffic();
    this.traffic.set(session, traffic);
    const signal = traffic.signalOf(message);
    if (signal) this.forward(session, signal);
  }

  dispose(): void {
    this.isDisposed = true;
    this.watch.dispose();
    vscode.Disposable.from(...this.subscriptions.splice(0)).dispose();
  }

  private isOn(): boolean {
    if (!this.board.isOpen || !this.board.controller.hasReport(WATCH_SUBJECT)) this.dispose();
    return !this.isDisposed;
  }

  private forward(session: vscode.DebugSession, signal: Signal): void {
    const selectedFrameId = (): number | undefined => {
      const item = vscode.debug.activeStackItem;
      return item instanceof vscode.DebugStackFrame && item.session.id === session.id ? item.frameId : undefined;
    };
    const send = (command: string, args: object): Thenable<unknown> => session.customRequest(command, args);
    void this.watch.handle({ id: session.id, send, selectedFrameId }, signal);
  }

  private reportOf(view: WatchView): ReportTab {
    return watchTab(view, {
      choose: () => this.choose(),
      lookInside: () => this.watch.choose({ mayRunProperties: true }),
    });
  }

  private async choose(): Promise<void> {
    const { watch } = this;
    const items = (await watch.candidates()).map(({ name, table }) => ({
      name,
      // A label would turn `$(name)` into an icon.
      label: name.replaceAll('$(', '$\u200b('),
      description: `${table.length} × ${table[0]?.cells.length}`,
      picked: !watch.view.snapshot?.isAmbiguous && watch.view.snapshot?.shown.some((shown) => shown.name === name),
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
