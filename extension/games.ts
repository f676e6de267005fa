import * as vscode from 'vscode';
import { msg, spanOn } from '../engine/core';
import type { ChosenRules, Edit } from '../engine/editor';
import { DEFAULT_RULES, findRules, LIMITS, type FileKind, type RuleSet } from '../engine/game';
import { chosenRulesIn, followFiles } from './chosen-rules';
import { baseName, fromChange } from './convert';
import { OpenGame } from './open-game';
import { RulesFiles } from './rules-files';
import { onDidChangeLanguage, warn } from './words';

export const SOURCE = 'mino';
export const LOG = 'mino-log';

export function kindOf({ languageId }: vscode.TextDocument): FileKind | undefined {
  return languageId === SOURCE ? 'source' : languageId === LOG ? 'log' : undefined;
}

function isTooLarge(document: vscode.TextDocument): boolean {
  return (
    document.lineCount > LIMITS.editorLines ||
    document.offsetAt(new vscode.Position(document.lineCount, 0)) > LIMITS.editorCharacters
  );
}

/** Holds the game of each open document. All features share these games. */
export class Games implements vscode.Disposable {
  private readonly open = new Map<vscode.TextDocument, OpenGame>();
  private readonly chosen: ChosenRules;
  private readonly warned = new Set<string>();
  private readonly edited = new vscode.EventEmitter<{ open: OpenGame; edits: readonly Edit[] }>();
  private readonly read = new vscode.EventEmitter<OpenGame>();
  private readonly closed = new vscode.EventEmitter<OpenGame>();
  readonly rulesFiles = new RulesFiles();
  readonly onDidEdit = this.edited.event;
  /** Fires when a game has been read to its end. */
  readonly onDidRead = this.read.event;
  readonly onDidClose = this.closed.event;

  private readonly subscriptions = [
    vscode.workspace.onDidOpenTextDocument((document) => this.get(document)),
    vscode.workspace.onDidCloseTextDocument((document) => this.close(document)),
    vscode.workspace.onDidChangeTextDocument((event) => this.change(event)),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('mino.defaultRules')) this.openAll();
    }),
    this.rulesFiles,
    this.rulesFiles.onDidChange((uri) => this.replayUnder(uri)),
    // Makes every view of a game render again in the new language.
    onDidChangeLanguage(() => this.open.forEach((open) => open.game.isComplete && this.read.fire(open))),
  ];

  constructor(context: vscode.ExtensionContext) {
    this.chosen = chosenRulesIn(context);
    this.subscriptions.push(
      ...followFiles(
        this.chosen,
        () => [...this.open.keys()],
        () => this.openAll(),
      ),
    );
    this.openAll();
  }

  /** The rules of a file that names none: those picked for it, or else those of the setting. */
  defaultRulesFor(uri: vscode.Uri): RuleSet {
    const setting = vscode.workspace.getConfiguration('mino', uri).get('defaultRules', '');
    return this.chosen.of(uri.toString()) ?? findRules(setting) ?? DEFAULT_RULES;
  }

  chooseRules(uri: vscode.Uri, rules: RuleSet): void {
    this.chosen.choose(uri.toString(), rules);
    this.openAll();
  }

  get(document: vscode.TextDocument): OpenGame | undefined {
    const known = this.open.get(document);
    const kind = kindOf(document);
    if (known || !kind || document.isClosed) return known;
    if (isTooLarge(document)) return void this.warnOnce(document);
    const open = new OpenGame(document, kind, this.defaultRulesFor(document.uri), this.rulesFiles, (done) =>
      this.read.fire(done),
    );
    this.open.set(document, open);
    return open;
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions, ...this.open.values(), this.edited, this.read, this.closed).dispose();
  }

  /** Opens the game of every document, and reopens those whose default rules have changed. */
  private openAll(): void {
    for (const document of vscode.workspace.textDocuments) {
      const open = this.open.get(document);
      if (open?.game.kind === 'source' && open.defaultRules !== this.defaultRulesFor(document.uri))
        this.close(document);
      this.get(document);
    }
  }

  private change({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const open = this.open.get(document);
    if (!open) return void this.get(document);
    if (contentChanges.length === 0) return;
    if (isTooLarge(document)) {
      this.close(document);
      return this.warnOnce(document);
    }
    open.edited(contentChanges.reduce((line, { range }) => Math.min(line, range.start.line), Infinity));
    this.edited.fire({ open, edits: contentChanges.map(fromChange) });
  }

  /** Replays the games that use a changed rules file. Listeners see this as an edit at the start of the game. */
  private replayUnder(rules: vscode.Uri): void {
    for (const open of this.open.values()) {
      if (this.rulesFiles.namedBy(open.textDocument.uri, open.game.lines)?.toString() !== rules.toString()) continue;
      open.edited(0);
      this.edited.fire({ open, edits: [{ span: spanOn(0, 0, 0), text: '' }] });
    }
  }

  private close(document: vscode.TextDocument): void {
    const open = this.open.get(document);
    if (!open) return;
    this.open.delete(document);
    open.dispose();
    this.closed.fire(open);
  }

  private warnOnce({ uri }: vscode.TextDocument): void {
    if (this.warned.has(uri.toString())) return;
    this.warned.add(uri.toString());
    warn(
      msg('limit.editor', {
        file: baseName(uri),
        lines: LIMITS.editorLines,
        mebibytes: LIMITS.editorCharacters / 2 ** 20,
      }),
    );
  }
}
