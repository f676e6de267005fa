import * as vscode from 'vscode';
import { completionsAt, rulesArgumentAt, rulesFileCompletions, type Completion } from '../../engine/editor';
import { formatText } from '../../engine/game';
import { fromPosition } from '../convert';
import { SOURCE, type Games } from '../games';
import { say } from '../words';

const KINDS = {
  statement: vscode.CompletionItemKind.Keyword,
  value: vscode.CompletionItemKind.EnumMember,
  snippet: vscode.CompletionItemKind.Snippet,
  file: vscode.CompletionItemKind.File,
};

const MAX_RULES_FILES = 200;

function toItem(
  { label, kind, doc, snippet, replaces }: Completion,
  line: number,
  index: number,
): vscode.CompletionItem {
  return {
    label,
    kind: KINDS[kind],
    detail: doc && say(doc),
    insertText: snippet === undefined ? undefined : new vscode.SnippetString(snippet),
    range: replaces && new vscode.Range(line, replaces.from, line, replaces.to),
    sortText: String(index).padStart(3, '0'),
  };
}

/** The workspace's rules files, if the cursor is after `rules`. An untitled game has no folder to name them from. */
async function rulesFilesAt(
  document: vscode.TextDocument,
  { line, character }: vscode.Position,
): Promise<Completion[]> {
  const argument = rulesArgumentAt(document.lineAt(line).text, character);
  if (!argument || document.isUntitled) return [];
  const files = await vscode.workspace.findFiles('**/*.rules.json', '**/node_modules/**', MAX_RULES_FILES);
  return rulesFileCompletions(
    document.uri.path,
    files.map(({ path }) => path),
    argument,
  );
}

/** What helps to write a file: completion and formatting. */
export function registerWriting(games: Games): vscode.Disposable[] {
  return [
    vscode.languages.registerCompletionItemProvider(
      SOURCE,
      {
        async provideCompletionItems(document, position) {
          const game = await games.get(document)?.through(position.line);
          if (!game) return undefined;
          const completions = [
            ...completionsAt(game, fromPosition(position), say),
            ...(await rulesFilesAt(document, position)),
          ];
          return completions.map((completion, index) => toItem(completion, position.line, index));
        },
      },
      '"',
    ),
    vscode.languages.registerDocumentFormattingEditProvider(SOURCE, {
      provideDocumentFormattingEdits(document) {
        const open = games.get(document);
        const everything = document.validateRange(new vscode.Range(0, 0, document.lineCount, 0));
        const load = games.rulesFiles.loaderFor(document.uri);
        return open && [vscode.TextEdit.replace(everything, formatText(document.getText(), open.defaultRules, load))];
      },
    }),
  ];
}
