import * as vscode from 'vscode';

const tests: [name: string, body: () => Promise<void>][] = [];

export const test = (name: string, body: () => Promise<void>) => tests.push([name, body]);
export const fileUri = (name: string) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, name);
export const command = vscode.commands.executeCommand;

/** Tries until the assertions hold. */
export async function eventually(assertions: () => unknown) {
  for (const deadline = Date.now() + 30_000; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
    try {
      return await assertions();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function untitled(content: string) {
  return vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'mino', content }));
}

export async function hoverText({ uri }: vscode.TextDocument, line: number, column = 0) {
  const [hover] = await command<vscode.Hover[]>('vscode.executeHoverProvider', uri, new vscode.Position(line, column));
  return (hover?.contents[0] as vscode.MarkdownString)?.value ?? '';
}

export const problems = ({ uri }: vscode.TextDocument) =>
  vscode.languages.getDiagnostics(uri).map(({ range, code }) => `${range.start.line + 1}:${code}`);

export async function run() {
  const failed: string[] = [];
  for (const [name, body] of tests) {
    try {
      await body();
      console.log(`  ok   ${name}`);
    } catch (error) {
      failed.push(`${name}: ${error.stack}`);
      console.log(`  FAIL ${name}`);
    }
  }
  const passed = tests.length - failed.length;
  console.log(`In VS Code ${vscode.version}: ${passed} passed, ${failed.length} failed`);
  await vscode.workspace.fs.writeFile(fileUri('report.json'), Buffer.from(JSON.stringify({ passed, failed })));
  if (failed.length > 0) throw new Error(`${failed.length} failed`);
}
