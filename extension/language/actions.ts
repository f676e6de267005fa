import * as vscode from 'vscode';
import { isFailure, msg } from '../../engine/core';
import { expectationEdits, problemsOf, rewritingsIn } from '../../engine/editor';
import { fromRange, toRange, toWorkspaceEdit } from '../convert';
import { currentPlace } from '../current';
import { SOURCE, type Games } from '../games';
import { complain, say } from '../words';
import { toDiagnostic } from './diagnostics';

const { QuickFix, Refactor, RefactorRewrite } = vscode.CodeActionKind;
const INSERT_EXPECT = 'mino.insertExpect';

export function registerActions(games: Games): vscode.Disposable[] {
  const provider: vscode.CodeActionProvider = {
    async provideCodeActions(document, range, { triggerKind }) {
      const game = await games.get(document)?.through();
      const fixes = (game ? problemsOf(game) : []).flatMap((diagnostic): vscode.CodeAction[] => {
        const { fix, span } = diagnostic;
        if (!fix || span.line > range.end.line || span.endLine < range.start.line) return [];
        const edit = toWorkspaceEdit(document.uri, [{ span, text: fix.text }]);
        return [
          {
            title: say(fix.title),
            kind: QuickFix,
            edit,
            diagnostics: [toDiagnostic(diagnostic)],
            isPreferred: toRange(span).contains(range.start),
          },
        ];
      });
      const rewrites = (game ? rewritingsIn(game, fromRange(range)) : []).map(
        ({ title, edits }): vscode.CodeAction => ({
          title: say(title),
          kind: RefactorRewrite,
          edit: toWorkspaceEdit(document.uri, edits),
        }),
      );
      // Offered automatically, Insert Board as Expect would put a light bulb on every line.
      const isAsked = triggerKind === vscode.CodeActionTriggerKind.Invoke;
      const title = say(msg('editor.insertExpect'));
      const insert = isAsked ? [{ title, kind: Refactor, command: { command: INSERT_EXPECT, title } }] : [];
      return [...fixes, ...insert, ...rewrites];
    },
  };
  return [
    vscode.languages.registerCodeActionsProvider(SOURCE, provider, { providedCodeActionKinds: [QuickFix, Refactor] }),
    vscode.commands.registerCommand(INSERT_EXPECT, async () => {
      const place = currentPlace();
      const file = place && games.get(place.document);
      if (!file) return complain(msg('editor.openFirst'));
      const edits = await expectationEdits({ file, position: place.position });
      if (isFailure(edits)) return complain(edits.message);
      const edit = toWorkspaceEdit(place.document.uri, edits);
      if (!(await vscode.workspace.applyEdit(edit))) complain(msg('editor.notEdited'));
    }),
  ];
}
