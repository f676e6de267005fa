import * as vscode from 'vscode';
import { version } from '../../package.json';
import { msg, type Message } from '../../engine/core';
import type { Edit, FileAction, Lock, PanelHost, Position, Update } from '../../engine/editor';
import { toPosition, toWorkspaceEdit } from '../convert';
import type { OpenGame } from '../open-game';
import { say } from '../words';
import { columnOf } from './follow';

const LOCK_KEY = `lock ${version}`;

function editorsOf({ textDocument }: OpenGame): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter(({ document }) => document === textDocument);
}

/** The webview, which may be closed and opened again. */
export interface Surface {
  post(update: Update): void;
  focus(): void;
}

/** What the panel's controller asks of VS Code. */
export class EditorHost implements PanelHost<OpenGame>, vscode.Disposable {
  readonly say = say;
  private readonly playhead = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor('editor.rangeHighlightBackground'),
  });

  constructor(
    private readonly surface: Surface,
    private readonly memory: vscode.Memento,
  ) {}

  /** A lock contains message ids, so a lock stored by another version of Mino is not used. */
  get keptLock(): Lock | undefined {
    return this.memory.get<Lock>(LOCK_KEY);
  }

  keepLock(lock: Lock | undefined): void {
    void this.memory.update(LOCK_KEY, lock);
  }

  post(update: Update): void {
    this.surface.post(update);
  }

  isVisible(file: OpenGame): boolean {
    return editorsOf(file).length > 0;
  }

  async edit({ textDocument }: OpenGame, edits: readonly Edit[]): Promise<boolean> {
    return vscode.workspace.applyEdit(toWorkspaceEdit(textDocument.uri, edits));
  }

  moveCursor(file: OpenGame, position: Position): void {
    for (const editor of editorsOf(file)) {
      editor.selection = new vscode.Selection(toPosition(position), toPosition(position));
      editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }

  markLine(file: OpenGame, line: number | undefined): void {
    const ranges = line === undefined ? [] : [new vscode.Range(line, 0, line, 0)];
    for (const editor of editorsOf(file)) {
      editor.setDecorations(this.playhead, ranges);
      for (const range of ranges) editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    }
  }

  async act(action: FileAction, file: OpenGame): Promise<void> {
    // `save()` closes the tab of an untitled document, so that one is saved by the editor's own command.
    if (action === 'saveFile' && !file.textDocument.isUntitled) return void (await file.textDocument.save());
    if (action !== 'showFile' && action !== 'saveFile' && !this.isVisible(file)) return;
    // These commands act on whichever editor has the focus.
    await vscode.window.showTextDocument(file.textDocument, editorsOf(file)[0]?.viewColumn ?? columnOf(file));
    if (action === 'debug') return void vscode.commands.executeCommand('workbench.action.debug.start');
    if (action !== 'showFile')
      await vscode.commands.executeCommand(action === 'saveFile' ? 'workbench.action.files.save' : action);
    this.surface.focus();
  }

  newGame(): void {
    void vscode.commands.executeCommand('mino.newGame');
  }

  async copy(text: string): Promise<boolean> {
    await vscode.env.clipboard.writeText(text);
    return true;
  }

  async saveSvg({ textDocument: { uri, isUntitled } }: OpenGame, svg: string): Promise<Message | undefined> {
    const defaultUri = isUntitled ? undefined : uri.with({ path: `${uri.path.replace(/\.mino(\.jsonl)?$/, '')}.svg` });
    const target = await vscode.window.showSaveDialog({ defaultUri, filters: { SVG: ['svg'] } });
    if (!target) return undefined;
    await vscode.workspace.fs.writeFile(target, new TextEncoder().encode(svg));
    return msg('panel.savedSvg');
  }

  dispose(): void {
    this.playhead.dispose();
  }
}
