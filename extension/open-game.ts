import type * as vscode from 'vscode';
import { LiveGame, type PanelFile } from '../engine/editor';
import { GameDocument, type FileKind, type RuleSet } from '../engine/game';
import { baseName } from './convert';
import type { RulesFiles } from './rules-files';

/** A text document, and the game in it. */
export class OpenGame extends LiveGame implements PanelFile {
  constructor(
    readonly textDocument: vscode.TextDocument,
    kind: FileKind,
    readonly defaultRules: RuleSet,
    rulesFiles: RulesFiles,
    onRead: (open: OpenGame) => void,
  ) {
    const lines = {
      get lineCount(): number {
        return textDocument.lineCount;
      },
      lineAt: (line: number): string => textDocument.lineAt(line).text,
    };
    const { uri } = textDocument;
    const game = new GameDocument(lines, kind, defaultRules, rulesFiles.loaderFor(uri));
    super(
      game,
      () => onRead(this),
      () => (kind === 'source' ? rulesFiles.prepare(uri, lines) : undefined),
    );
  }

  get id(): string {
    return this.textDocument.uri.toString();
  }

  get name(): string {
    return baseName(this.textDocument.uri);
  }
}
