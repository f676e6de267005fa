import type { Observation, Say } from '../../core';
import type { Command, RuleSet } from '../rules/contract';
import { writeRows } from '../rules/vocabulary';

/** An `expect` for each part of the observation. A board's empty top rows are left out. */
export function writeExpectations({ measures = {}, boards = {} }: Observation): string {
  const filled = (rows: readonly string[]): readonly string[] => {
    const first = rows.findIndex((row) => /[^.]/.test(row));
    return first === -1 ? [] : rows.slice(first);
  };
  return [
    ...Object.entries(measures).map(([word, value]) => `expect ${word} ${value}`),
    ...Object.entries(boards).map(([word, rows]) => writeRows(`expect ${word}`, filled(rows))),
  ].join('\n');
}

/** A statement without its rows, short enough for a heading. */
export function titleOf(statement: string): string {
  const [line = ''] = statement.split('\n', 1);
  return line.length > 40 ? `${line.slice(0, 40)}…` : line;
}

export function writeOnOneLine(rules: RuleSet, command: Command): string {
  return rules.vocabulary.write(command).replaceAll('\n', ' ');
}

export function writeRulesStatement({ name, file }: RuleSet): string {
  return file ? `rules "${name}"` : `rules ${name}`;
}

export function starterText(rules: RuleSet, say: Say): string {
  const lines = rules.vocabulary.starter.map((line) =>
    typeof line === 'string' ? line : `${line[0]}  # ${say(line[1])}`,
  );
  return `${writeRulesStatement(rules)}\n${lines.join('\n')}\n`;
}
