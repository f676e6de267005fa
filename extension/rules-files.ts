import * as vscode from 'vscode';
import { msg, type Failure, type Message } from '../engine/core';
import {
  decoderFor,
  isRulesFile,
  NO_FILES,
  pathNamedIn,
  readNamedRules,
  RULES_LIMITS,
  TOO_LARGE,
  type Lines,
  type RuleSet,
  type RulesLoader,
} from '../engine/game';
import { baseName } from './convert';

type Loaded = RuleSet | Failure;

/** Reads a rules file, using its unsaved text if it is open in an editor. */
async function read(uri: vscode.Uri): Promise<Loaded> {
  const path = baseName(uri);
  const unreadable = (message: Message): Failure => ({
    code: 'bad-rules',
    message: msg('rules.unreadable', { path, message }),
  });
  const open = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
  if (open?.isDirty) return readNamedRules(path, open.getText());
  try {
    const { type, size } = await vscode.workspace.fs.stat(uri);
    if (!(type & vscode.FileType.File)) return unreadable(msg('rules.notAFile'));
    if (size > RULES_LIMITS.bytes) return unreadable(TOO_LARGE);
    const bytes = await vscode.workspace.fs.readFile(uri);
    return readNamedRules(path, decoderFor(bytes).decode(bytes));
  } catch {
    return unreadable(msg('rules.missing'));
  }
}

/** A cache of the rules files that games name. VS Code reads files asynchronously, so each is read before its game. */
export class RulesFiles implements vscode.Disposable {
  private readonly files = new Map<string, { loaded?: Loaded; readonly reading: Promise<void> }>();
  private readonly watchers = new Map<string, vscode.Disposable>();
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly subscriptions = [
    this.changed,
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.forget(document.uri)),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.forget(uri)),
  ];

  /** The rules file that a game names. Undefined if it names none, or is untitled. */
  namedBy(game: vscode.Uri, lines: Lines): vscode.Uri | undefined {
    const path = game.scheme === 'untitled' ? undefined : pathNamedIn(lines);
    return path === undefined ? undefined : vscode.Uri.joinPath(game, '..', path);
  }

  /** Starts reading the game's rules file. Returns undefined if there is nothing to wait for. */
  prepare(game: vscode.Uri, lines: Lines): Promise<void> | undefined {
    const uri = this.namedBy(game, lines);
    if (!uri) return undefined;
    const known = this.files.get(uri.toString());
    if (known) return known.loaded ? undefined : known.reading;
    this.watch(vscode.Uri.joinPath(uri, '..'));
    const file: { loaded?: Loaded; reading: Promise<void> } = {
      reading: read(uri).then((loaded) => void (file.loaded = loaded)),
    };
    this.files.set(uri.toString(), file);
    return file.reading;
  }

  /** A loader for the rules files that `prepare` has read. */
  loaderFor(game: vscode.Uri): RulesLoader {
    return (path) => this.files.get(vscode.Uri.joinPath(game, '..', path).toString())?.loaded ?? NO_FILES(path);
  }

  /** A loader that bypasses the cache, for a text that is read only once. */
  async loaderOnce(game: vscode.Uri, lines: Lines): Promise<RulesLoader> {
    const uri = this.namedBy(game, lines);
    const loaded = uri && (await read(uri));
    return (path) => loaded ?? NO_FILES(path);
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions, ...this.watchers.values()).dispose();
  }

  /** Watches a folder explicitly, since VS Code watches only the workspace by default. */
  private watch(folder: vscode.Uri): void {
    if (this.watchers.has(folder.toString())) return;
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, '*'));
    for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete])
      event((uri) => this.forget(uri));
    this.watchers.set(folder.toString(), watcher);
  }

  private forget(uri: vscode.Uri): void {
    if (isRulesFile(uri.path) && this.files.delete(uri.toString())) this.changed.fire(uri);
  }
}
