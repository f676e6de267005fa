import * as vscode from 'vscode';
import { msg } from '../../engine/core';
import { PanelController, type ReportTab, type Update } from '../../engine/editor';
import type { Place } from '../current';
import type { Games } from '../games';
import type { OpenGame } from '../open-game';
import { currentLanguage, onDidChangeLanguage, say } from '../words';
import { followEditors } from './follow';
import { EditorHost } from './host';
import { pageHtml } from './page';

export const VIEW_TYPE = 'mino.board';

/** The one board panel: a webview, and the controller that outlives it. */
export class BoardPanel implements vscode.Disposable {
  readonly controller: PanelController<OpenGame>;
  private readonly subscriptions: vscode.Disposable[];
  private panel: vscode.WebviewPanel | undefined;
  private hasOpened = false;

  constructor(
    games: Games,
    private readonly context: vscode.ExtensionContext,
  ) {
    const surface = { post: (update: Update) => this.post(update), focus: () => this.panel?.reveal(undefined, false) };
    const host = new EditorHost(surface, context.workspaceState);
    this.controller = new PanelController(host, host.keptLock);
    this.subscriptions = [
      host,
      this.controller,
      ...followEditors(games, this.controller),
      onDidChangeLanguage(() => this.controller.refresh()),
      vscode.window.tabGroups.onDidChangeTabs(() => this.unlockLastGroup()),
      vscode.window.tabGroups.onDidChangeTabGroups(() => this.unlockLastGroup()),
    ];
  }

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  /** What the panel shows, if it has the focus. */
  get focusedPlace(): Place | undefined {
    const target = this.panel?.active ? this.controller.target : undefined;
    return target && { document: target.file.textDocument, position: target.position };
  }

  /** Never takes the focus. */
  reveal(): void {
    if (this.panel) {
      // A panel that was opened before any file is in the editor's own column, and would cover it.
      const isInTheWay = this.panel.viewColumn === vscode.window.activeTextEditor?.viewColumn;
      return this.panel.reveal(isInTheWay ? vscode.ViewColumn.Beside : this.panel.viewColumn, true);
    }
    const where = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.attach(vscode.window.createWebviewPanel(VIEW_TYPE, say(msg('panel.title')), where));
  }

  showReport(report: ReportTab): void {
    this.controller.showReport(report);
    this.reveal();
  }

  attach(panel: vscode.WebviewPanel): void {
    this.panel?.dispose();
    this.panel = panel;
    this.hasOpened = true;
    const { webview } = panel;
    const assets = vscode.Uri.joinPath(this.context.extensionUri, 'dist');
    panel.iconPath = vscode.Uri.joinPath(this.context.extensionUri, 'extension', 'icon.png');
    webview.options = { enableScripts: true, localResourceRoots: [assets] };
    webview.html = pageHtml(webview.cspSource, (name) =>
      webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString(),
    );
    webview.onDidReceiveMessage((raw: unknown) => this.controller.receive(raw));
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.controller.dispose();
    });
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  /** The panel's group is locked. If it is the only group, it remains when the panel closes, and files could not open in it. */
  private unlockLastGroup(): void {
    const [group, ...others] = vscode.window.tabGroups.all;
    if (!this.hasOpened || others.length > 0 || group?.tabs.length !== 0) return;
    void vscode.commands.executeCommand('workbench.action.unlockEditorGroup');
  }

  private post(update: Update): void {
    if (!this.panel?.visible) return;
    this.panel.title = say(msg('panel.title'));
    void this.panel.webview.postMessage({ update, language: currentLanguage() });
  }
}
