import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULE_NAMES } from '../../../engine/game/rules/registry';
import { stateOf } from '../../support/games';

const FILES = [
  ...RULE_NAMES.filter((rules) => rules !== 'tetris-2d').map((rules) => [rules, rules]),
  ['guideline-scores', 'guideline'],
];

describe.each(FILES)('%s agrees with other implementations', (file, rules) => {
  const lines = readFileSync(`test/fixtures/cases/${file}.jsonl`, 'utf8').trim().split('\n');
  test.each(lines.map((line) => JSON.parse(line)))('$name', ({ source, state }) => {
    expect(stateOf(source)).toMatchObject({ rules, ...state });
  });
});

test('tetris-2d gives every state that boj-20061 does', () => {
  for (const line of readFileSync('test/fixtures/cases/boj-20061.jsonl', 'utf8').trim().split('\n')) {
    const { source, state } = JSON.parse(line);
    expect(stateOf(`rules tetris-2d\n${source.replace(/^rules .*/m, '')}`)).toMatchObject({
      ...state,
      rules: 'tetris-2d',
    });
  }
});
