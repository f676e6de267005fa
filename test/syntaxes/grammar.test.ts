import { readFileSync } from 'node:fs';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { expect, test } from 'vitest';
import { statementWords } from '../../engine/game/language/unexpected';
import { RULE_NAMES, RULE_SETS } from '../../engine/game/rules/registry';
import manifest from '../../package.json';

await oniguruma.loadWASM(readFileSync('node_modules/vscode-oniguruma/release/onig.wasm'));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) =>
    JSON.parse(readFileSync(manifest.contributes.grammars.find(({ scopeName }) => scopeName === scope)!.path, 'utf8')),
});

/** Each token of the line that is not a gap, as "text:scope". */
async function tokens(line: string, scope = 'source.mino') {
  const grammar = await registry.loadGrammar(scope);
  return grammar!
    .tokenizeLine(line, textmate.INITIAL)
    .tokens.map(
      ({ startIndex, endIndex, scopes }) =>
        `${line.slice(startIndex, endIndex)}:${scopes.at(-1)!.split('.').slice(0, 2).join('.')}`,
    )
    .filter((token) => !/^[\s,:{}[\]]*:/.test(token));
}

test.each([
  ['8  # a 1', ['8:constant.numeric', '# a 1:comment.line']],
  ['3 2 0 // drop', ['3:entity.name', '2:constant.numeric', '0:constant.numeric', '// drop:comment.line']],
  ['RULES boj-20061', ['RULES:keyword.control', 'boj-20061:entity.name']],
  ['Left MAX,cw', ['Left:entity.name', 'MAX:constant.language', 'cw:entity.name']],
  ['queue Tz', ['queue:storage.type', 'T:keyword.control', 'z:string.regexp']],
  ['expect hold none', ['expect:keyword.control', 'hold:support.type', 'none:constant.language']],
  [
    '|._X#S|',
    [
      '|:keyword.control',
      '._:comment.other',
      'X:string.other',
      '#:invalid.illegal',
      'S:constant.numeric',
      '|:keyword.control',
    ],
  ],
  ['dropped', ['dropped:source.mino']],
])('%s', async (line, expected) => {
  expect(await tokens(line)).toEqual(expected);
});

test.each(RULE_SETS)('every word of $name is coloured', async (rules) => {
  const { measures, boards, phrases } = rules.vocabulary;
  const lines = [
    `rules ${rules.name}`,
    ...statementWords(rules),
    ...[...measures, ...boards].map(({ word }) => `expect ${word}`),
    ...measures.flatMap(({ options }) => options ?? []),
    ...phrases.flatMap(({ suggestions }) => suggestions?.flat() ?? []),
  ];
  for (const line of lines) expect((await tokens(line)).join(' ')).not.toContain('source.mino');
});

test('the setting offers every rule set', () => {
  expect(manifest.contributes.configuration.properties['mino.defaultRules'].enum).toEqual(RULE_NAMES);
});

test('a log is coloured as JSON', async () => {
  expect(await tokens('{"t":1,"b":"x"}', 'source.mino-log')).toEqual([
    '"t":support.type',
    '1:constant.numeric',
    '"b":support.type',
    '"x":string.quoted',
  ]);
});
