import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULE_NAMES } from '../../engine/rules/registry';
import { stateOf } from '../support/games';

describe.each(RULE_NAMES)('%s agrees with other implementations', (rules) => {
  const lines = readFileSync(`test/fixtures/cases/${rules}.jsonl`, 'utf8').trim().split('\n');
  test.each(lines.map((line) => JSON.parse(line)))('$name', ({ source, state }) => {
    expect(stateOf(source)).toMatchObject({ rules, ...state });
  });
});
