// Offers a hunt's verified fix as a quick fix on its line, for as long as the source is the one that was hunted.
import * as vscode from 'vscode';
import type { LineFix } from '../../engine/checks/solution';
import { msg } from '../../engine/core';
import { complain, say } from '../words';

interface Offer {
  readonly uri: vscode.Uri;
  readonly fix: LineFix;
}

export class Fixes implements vscode.Disposable {
  private readonly problems = vscode.languages.createDiagnosticCollection('mino-fix');
  private offer: Offer | undefined;
  private readonly subscriptions = [
    this.problems,
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0 && document.uri.toString() === this.offer?.uri.toString()) this.withdraw();
    }),
    vscode.languages.registerCodeActionsProvider(
      { scheme: 'file', pattern: '**/*.{c,cc,cpp,cxx,java,py,js,cjs,mjs}' },
      { provideCodeActions: (document, range) => this.actionsAt(document, range) },
      { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
    ),
  ];

  async show(uri: vscode.Uri, fix: LineFix): Promise<void> {
    const document = await vscode.workspace.openTextDocument(uri);
    this.withdraw();
    if (document.isDirty || fix.line > document.lineCount) return;
    const { text, range, firstNonWhitespaceCharacterIndex } = document.lineAt(fix.line - 1);
    if (text !== fix.before) return;
    this.offer = { uri, fix };
    const code = range.with(range.start.translate(0, firstNonWhitespaceCharacterIndex));
    const problem = new vscode.Diagnostic(
      code,
      say(msg('fix.problem', { after: fix.after.trim() })),
      vscode.DiagnosticSeverity.Warning,
    );
    problem.source = 'Mino';
    this.problems.set(uri, [problem]);
  }

  withdraw(): void {
    this.offer = undefined;
    this.problems.clear();
  }

  async apply(): Promise<void> {
    const { offer } = this;
    if (!offer) return complain(msg('fix.outdated'));
    const selection = new vscode.Range(offer.fix.line - 1, 0, offer.fix.line - 1, 0);
    await vscode.window.showTextDocument(offer.uri, { viewColumn: vscode.ViewColumn.One, selection });
    await vscode.workspace.applyEdit(editOf(offer));
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }

  private actionsAt({ uri }: vscode.TextDocument, { start }: vscode.Range): vscode.CodeAction[] {
    const { offer } = this;
    if (offer?.uri.toString() !== uri.toString() || start.line !== offer.fix.line - 1) return [];
    const action = new vscode.CodeAction(say(msg('fix.apply')), vscode.CodeActionKind.QuickFix);
    return [
      Object.assign(action, {
        edit: editOf(offer),
        isPreferred: true,
        diagnostics: [...(this.problems.get(uri) ?? [])],
      }),
    ];
  }
}

function editOf({ uri, fix: { line, before, after } }: Offer): vscode.WorkspaceEdit {
  const edit = new vscode.WorkspaceEdit();
  edit.replace(uri, new vscode.Range(line - 1, 0, line - 1, before.length), after);
  return edit;
}
