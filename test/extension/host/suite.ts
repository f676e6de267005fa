// Runs inside VS Code's extension host. Nothing here activates the extension: the files do.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { command, eventually, fileUri, hoverText, problems, test, untitled } from './harness';

export { run } from './harness';

const everything = new vscode.Range(0, 0, 99, 0);

test('a .mino file has its language, and hovers', async () => {
  const { document } = await vscode.window.showTextDocument(fileUri('baekjoon-20061.mino'));
  assert.equal(document.languageId, 'mino');
  await eventually(async () =>
    assert.match(await hoverText(document, 5), /data:image\/svg\+xml;base64.*green row 4 cleared, \+1/),
  );
});

test('input.txt works once its language is Mino, under the default rules', async () => {
  const document = await vscode.languages.setTextDocumentLanguage(
    await vscode.workspace.openTextDocument(fileUri('input.txt')),
    'mino',
  );
  assert.match(await hoverText(document, 1), /Tiles 2/);
  await vscode.workspace.getConfiguration('mino').update('defaultRules', 'pivot');
  await eventually(() => assert.deepEqual(problems(document), ['1:stray-number', '2:stray-number']));
  await vscode.workspace.getConfiguration('mino').update('defaultRules', undefined);
  await eventually(() => assert.deepEqual(problems(document), []));
});

test('diagnostics are live, a bad line is skipped, and quick fixes mend', async () => {
  const { document } = await untitled('3\n2 0 3\n1 1 1\nexpect tiles 9');
  await eventually(() => assert.deepEqual(problems(document), ['2:block-outside', '4:expect', '1:count']));
  assert.match(await hoverText(document, 2), /Tiles 2/);
  for (const line of [0, 1, 3]) {
    const [fix] = await command<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      document.lineAt(line).range,
      'quickfix',
    );
    await vscode.workspace.applyEdit(fix.edit!);
  }
  assert.equal(document.getText(), '2\n2 0 2\n1 1 1\nexpect tiles 6');
  await eventually(() => assert.deepEqual(problems(document), []));
});

test('the board is inserted as an expect', async () => {
  const { document } = await untitled('rules pivot place I north 1 0');
  const actions = await command<vscode.CodeAction[]>(
    'vscode.executeCodeActionProvider',
    document.uri,
    everything,
    'refactor',
  );
  await command(actions[0].command!.command);
  assert.equal(document.getText(), 'rules pivot place I north 1 0\nexpect board\n|IIII......|');
});

test('place is rewritten as reach, and reach as its moves', async () => {
  const { document } = await untitled('rules nes\nplace I north 1 0');
  for (const expected of ['queue I, reach I north 1 0', 'queue I, left max, drop']) {
    const { end } = document.lineAt(1).range;
    const [action] = await command<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      new vscode.Range(end, end),
      'refactor.rewrite',
    );
    await vscode.workspace.applyEdit(action.edit!);
    assert.equal(document.lineAt(1).text, expected);
  }
});

test('a board that is inserted among statements has its own lines', async () => {
  const editor = await untitled('rules pivot place I north 1 0, queue T');
  editor.selection = new vscode.Selection(0, 14, 0, 14);
  await command('mino.insertExpect');
  assert.equal(editor.document.getText(), 'rules pivot place I north 1 0\nexpect board\n|IIII......|\nqueue T');
});

test('a slip is underlined where it is, and has a quick fix', async () => {
  const { document } = await untitled('2 3 o\nl 1 1\n2 30\n2 3 0;\n2 ３ 0');
  const ranges = () => vscode.languages.getDiagnostics(document.uri).map(({ range }) => range);
  await eventually(() =>
    assert.deepEqual(
      ranges().map((range) => document.getText(range)),
      ['o', 'l', '30', ';', '３'],
    ),
  );
  for (const range of ranges()) {
    const [fix] = await command<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      range,
      'quickfix',
    );
    await vscode.workspace.applyEdit(fix.edit!);
  }
  assert.equal(document.getText(), '2 3 0\n1 1 1\n2 3 0\n2 3 0\n2 3 0');
});

test('the log of an untitled game opens as a plain untitled document', async () => {
  await untitled('1 1 1');
  await command('mino.recordLog');
  await eventually(() => {
    const { document } = vscode.window.activeTextEditor!;
    assert.match(`${document.uri} ${document.languageId}`, /^untitled:Untitled-\d+ mino-log$/);
    assert.equal(document.lineCount, 4);
  });
});

test('hints, completion, folds, outline and formatting', async () => {
  const { document } = await untitled('# Wall\nrules pivot\nQUEUE i cw left 9\nexpect board\n|..........|\n');
  const { uri } = document;
  assert.deepEqual(
    (await command<vscode.InlayHint[]>('vscode.executeInlayHintProvider', uri, everything)).map(({ label }) => label),
    ['blocked'],
  );
  const { items } = await command<vscode.CompletionList>(
    'vscode.executeCompletionItemProvider',
    uri,
    new vscode.Position(5, 0),
  );
  assert.deepEqual(
    ['ccw', 'hold'].map((word) => items.some(({ label }) => label === word)),
    [true, false],
  );
  assert.deepEqual(
    (await command<vscode.FoldingRange[]>('vscode.executeFoldingRangeProvider', uri)).map(({ start, end }) => [
      start,
      end,
    ]),
    [
      [0, 4],
      [3, 4],
    ],
  );
  const [section] = await command<vscode.DocumentSymbol[]>('vscode.executeDocumentSymbolProvider', uri);
  assert.deepEqual([section.name, section.children[0].name], ['Wall', 'expect board']);
  await command('editor.action.formatDocument');
  await eventually(() => assert.equal(document.lineAt(2).text, 'queue I, cw, left 9'));
});

test('a log is recorded, and opens with hovers and diagnostics', async () => {
  await vscode.window.showTextDocument(fileUri('wall-push.mino'));
  await command('mino.recordLog');
  const editor = await vscode.window.showTextDocument(fileUri('wall-push.mino.jsonl'));
  assert.equal(editor.document.languageId, 'mino-log');
  assert.match(await hoverText(editor.document, 4), /pushed 2 right by the wall/);
  await editor.edit((edit) => edit.delete(new vscode.Range(3, 0, 4, 0)));
  await eventually(() => assert.deepEqual(problems(editor.document), ['4:step-differs']));
});

test('Copy as Fumen', async () => {
  await untitled('rules guideline place T north 4 0');
  await command('mino.copyAsFumen');
  assert.equal(await vscode.env.clipboard.readText(), 'v115@vhAVQJ');
});

test('an edit during the fold of a long file wins', async () => {
  const editor = await untitled(`${'2 0 0\n2 0 2\n'.repeat(50_000)}expect tiles 0`);
  await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), 'oops\n'));
  await eventually(() => assert.deepEqual(problems(editor.document), ['1:unknown-word', '100002:expect']));
  assert.match(await hoverText(editor.document, 100_000), /Score 50000/);
  await command('workbench.action.revertAndCloseActiveEditor');
});

test('a file in a virtual file system has hovers, and can be debugged', async () => {
  const content = Buffer.from('1 1 1\n1 2 2');
  const files = {
    onDidChangeFile: new vscode.EventEmitter().event,
    watch: () => ({ dispose() {} }),
    stat: () => ({ type: 1, ctime: 0, mtime: 0, size: content.length }),
    readFile: () => content,
    ...Object.fromEntries(
      ['readDirectory', 'createDirectory', 'writeFile', 'delete', 'rename'].map((name) => [name, () => []]),
    ),
  };
  vscode.workspace.registerFileSystemProvider('memory', files as unknown as vscode.FileSystemProvider, {
    isReadonly: true,
  });
  const { document } = await vscode.window.showTextDocument(vscode.Uri.parse('memory:/a.mino'));
  assert.match(await hoverText(document, 1), /Tiles 4/);
  vscode.debug.addBreakpoints([
    new vscode.SourceBreakpoint(new vscode.Location(document.uri, new vscode.Position(1, 0))),
  ]);
  await vscode.debug.startDebugging(undefined, { type: 'mino', request: 'launch', name: 'a' });
  await eventually(async () =>
    assert.equal(
      (await vscode.debug.activeDebugSession!.customRequest('evaluate', { expression: 'tiles' })).result,
      '4',
    ),
  );
  await vscode.debug.stopDebugging();
});

test('Show Board opens one panel beside the editor, and leaves it the focus', async () => {
  const { document } = await vscode.window.showTextDocument(fileUri('opener.mino'), {
    viewColumn: vscode.ViewColumn.One,
  });
  await command('mino.showBoard');
  await command('mino.showBoard');
  const boards = () =>
    vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs).filter(({ label }) => label === 'Mino Board');
  await eventually(() =>
    assert.deepEqual(
      boards().map(({ group }) => group.viewColumn),
      [2],
    ),
  );
  assert.equal(vscode.window.activeTextEditor?.document, document);
});
