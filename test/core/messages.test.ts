import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { CATALOG } from '../../engine/core/messages/catalog';
import { josa } from '../../engine/core/messages/korean';
import { sayIn } from '../../engine/core/messages/say';
import { statementViewAt } from '../../engine/game/play/statement-view';
import { sceneSentences } from '../../engine/game/view/speech';
import { folderWith } from '../support/cli';
import { documentOf, gameText } from '../support/games';

const korean = sayIn('ko');

test.each([
  ['보드', '이', '보드가'],
  ['블록', '을', '블록을'],
  ['타일', '으로', '타일로'],
  ['칸', '으로', '칸으로'],
  [2, '을', '2를'],
  [3, '으로', '3으로'],
  [7, '으로', '7로'],
  [10, '이', '10이'],
  ['L', '을', 'L을'],
  ['T', '을', 'T를'],
  ['"S"', '은', '"S"는'],
  ['블록'.normalize('NFD'), '과', `${'블록'.normalize('NFD')}과`],
  ['drop', '을', 'drop을(를)'],
])('%s with %s is %s', (word, particle, expected) => {
  expect(josa(word, particle)).toBe(expected);
});

test('every message that differs between the languages has Korean words, whatever arguments it takes', () => {
  const hasKorean = (node: ts.Node) => /[가-힣]|boardName/.test(node.getText());
  const entries = globSync('engine/core/messages/catalog/**/*.ts').flatMap((file) => {
    const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true);
    const declared = new Map<string, ts.Node>();
    const found: { id: string; korean: ts.Node }[] = [];
    const visit = (node: ts.Node) => {
      if ((ts.isVariableDeclaration(node) || ts.isFunctionDeclaration(node)) && node.name)
        declared.set(node.name.getText(), node);
      if (ts.isCallExpression(node) && ['entry', 'fixed'].includes(node.expression.getText()))
        found.push({ id: node.parent.getChildAt(0).getText(), korean: node.arguments[1] });
      node.forEachChild(visit);
    };
    visit(source);
    // The words may stand in a table or a helper of the same file.
    const partsOf = (node: ts.Node) => [
      node,
      ...(node
        .getText()
        .match(/\w+/g)
        ?.flatMap((name) => declared.get(name) ?? []) ?? []),
    ];
    return found.map(({ id, korean }) => ({ id, isKorean: partsOf(korean).some(hasKorean) }));
  });
  expect(entries.length).toBeGreaterThan(0.9 * Object.keys(CATALOG).length);
  // The button that switches language names the other one.
  expect(entries.filter(({ isKorean }) => !isKorean).map(({ id }) => id)).toEqual(["'page.otherLanguage'"]);
});

test('every step of any game is told in Korean', () => {
  fc.assert(
    fc.property(gameText, (text) => {
      const document = documentOf(text);
      document.entries.forEach((_, index) => {
        const { happened, details, phases, scene } = statementViewAt({ document, index });
        const messages = [...happened, ...details, ...phases.flatMap(({ label, caption }) => [label, caption])];
        for (const words of [...messages, ...sceneSentences(scene)].map(korean)) {
          expect(words).toMatch(/[가-힣]/);
          expect(words).not.toMatch(/undefined|\((가|를|는|와|로)\)/);
        }
      });
    }),
    { numRuns: 10 },
  );
});

test('every released problem is told in Korean, with particles that suit', () => {
  const { files } = JSON.parse(gunzipSync(readFileSync('test/fixtures/v1/corpus/problems.json.gz')).toString());
  const diagnostics = Object.entries<string>(files).flatMap(
    ([name, text]) => documentOf(text, name.endsWith('.jsonl') ? 'log' : 'source').diagnostics,
  );
  expect(diagnostics.length).toBeGreaterThan(20);
  for (const { message, fix } of diagnostics)
    for (const words of [message, fix?.title ?? []].flat().map(korean)) {
      expect(words).toMatch(/[가-힣]/);
      expect(words).not.toMatch(/undefined|\((가|를|는|와|로)\)/);
    }
});

test.each([
  [
    'engine/game/play/check.ts',
    "'check.expectBoard'",
    "'check.nothing'",
    /check.nothing is used, but is not in the catalog.*check.expectBoard is never used/s,
  ],
  ['engine/core/messages/catalog/game/scene.ts', "'점수'", "''", /scene.score has no text in ko/],
  [
    'package.nls.ko.json',
    '"command.newGame"',
    '"command.oldGame"',
    /no text for command.newGame.*command.oldGame is never used/s,
  ],
])('the build fails on a missing or unused message, in %s', (file, from, to, complaint) => {
  const { cwd } = folderWith();
  for (const name of ['engine', 'extension', 'package.json', 'package.nls.json', 'package.nls.ko.json'])
    cpSync(name, join(cwd, name), { recursive: true });
  writeFileSync(join(cwd, file), readFileSync(file, 'utf8').replace(from, to));
  const { status, stderr } = spawnSync(process.execPath, [resolve('.config/check-messages.mjs')], {
    cwd,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(complaint)]);
});
