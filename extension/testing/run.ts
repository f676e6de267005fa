import * as vscode from 'vscode';
import { FailureError, msg, verbatim, type Diagnostic } from '../../engine/core';
import { testFile, testOutput } from '../../engine/editor';
import { decoderFor, detailLines, LIMITS, linesOf, LOG_SUFFIX, sidesOf, sourcesBeside } from '../../engine/game';
import { toRange } from '../convert';
import type { Games } from '../games';
import { say } from '../words';

/** Unsaved text counts, as it does everywhere else in the editor. */
export async function textOf(uri: vscode.Uri): Promise<string> {
  const open = vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
  if (open) return open.getText();
  if ((await vscode.workspace.fs.stat(uri)).size > LIMITS.editorCharacters)
    throw new FailureError('limit', msg('editor.tooLargeToTest'));
  const bytes = await vscode.workspace.fs.readFile(uri);
  return decoderFor(bytes).decode(bytes);
}

export function isLog(uri: vscode.Uri): boolean {
  return uri.path.endsWith(LOG_SUFFIX);
}

/** Whether a file or folder of this type exists at the address. */
export async function holds(uri: vscode.Uri, type: vscode.FileType): Promise<boolean> {
  return vscode.workspace.fs.stat(uri).then(
    (stat) => (stat.type & type) !== 0,
    () => false,
  );
}

async function sourceOf(log: vscode.Uri): Promise<vscode.Uri | undefined> {
  for (const uri of sourcesBeside(log.path).map((path) => log.with({ path })))
    if (await holds(uri, vscode.FileType.File)) return uri;
  return undefined;
}

function nameOf(uri: vscode.Uri): string {
  return vscode.workspace.asRelativePath(uri, false);
}

/** VS Code joins the lines of a diff into one for the inline message. That suits two values, but not two boards. */
function toMessage(uri: vscode.Uri, diagnostic: Diagnostic): vscode.TestMessage {
  const { message, comparison, span } = diagnostic;
  const text = [say(message), ...detailLines(diagnostic, say)].join('\n');
  const isOfValues = comparison?.kind === 'observations' && comparison.cells.length === 0;
  const [expected, actual] = isOfValues ? sidesOf(comparison, say) : [];
  const testMessage =
    expected && actual
      ? vscode.TestMessage.diff(text, expected.lines.join('\n'), actual.lines.join('\n'))
      : new vscode.TestMessage(text);
  return Object.assign(testMessage, { location: new vscode.Location(uri, toRange(span)) });
}

async function diagnosticsOf(games: Games, uri: vscode.Uri): Promise<readonly Diagnostic[]> {
  const source = await sourceOf(uri);
  const text = await textOf(uri);
  const recorded = source && { name: nameOf(source), text: await textOf(source) };
  const load = await games.rulesFiles.loaderOnce(source ?? uri, linesOf(recorded?.text ?? (isLog(uri) ? '' : text)));
  return testFile(text, isLog(uri) ? 'log' : 'source', games.defaultRulesFor(source ?? uri), recorded, load);
}

export async function runItems(games: Games, run: vscode.TestRun, items: readonly vscode.TestItem[]): Promise<void> {
  // The output is a terminal. It needs carriage returns, and shows its end, so the failures come last.
  const print = (item: vscode.TestItem, lines: readonly string[]): void =>
    run.appendOutput(`${lines.join('\r\n')}\r\n`, undefined, item);
  const failures = new Map<vscode.TestItem, readonly string[]>();
  for (const item of items) {
    const { uri } = item;
    if (!uri || run.token.isCancellationRequested) continue;
    run.started(item);
    try {
      const diagnostics = await diagnosticsOf(games, uri);
      const output = testOutput(nameOf(uri), diagnostics, say);
      if (diagnostics.length === 0) {
        print(item, output);
        run.passed(item);
      } else {
        failures.set(item, output);
        run.failed(
          item,
          diagnostics.map((diagnostic) => toMessage(uri, diagnostic)),
        );
      }
    } catch (error) {
      const cause = error instanceof FailureError ? error.failure.message : verbatim(String(error));
      failures.set(item, [say(msg('common.titled', { title: verbatim(nameOf(uri)), text: cause }))]);
      run.errored(item, new vscode.TestMessage(say(cause)));
    }
  }
  for (const [item, output] of failures) print(item, output);
  run.end();
}
