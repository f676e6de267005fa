// Which of a table's values stand for an empty cell.
import type { Table, Values } from '../shared';

const BLANK = /^(?:0|0\.0|false|null|none|nil|undefined|empty|black|[ ._-]?|\W*0(?:, 0)+\W*)$/i;
const MOST_TRIED = 3;

/** The commonest first. */
export function valuesIn(table: Table): string[] {
  const counts = new Map<string, number>();
  for (const { cells } of table) for (const value of cells) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
}

/** With no game to go by: those that look blank, or else the commonest. */
export function guessValues(table: Table): Values {
  const values = valuesIn(table);
  const blanks = values.filter((value) => BLANK.test(value));
  return { listed: blanks.length > 0 ? blanks.sort() : values.slice(0, 1), are: 'empty' };
}

/** All that are worth trying against a game. With two values, to name the tile is to name the empty cell. */
export function possibleValues(table: Table): Values[] {
  const values = valuesIn(table);
  const common = values.slice(0, MOST_TRIED);
  const marks = values.filter((value) => BLANK.test(value) || value === '-1').sort();
  return [
    guessValues(table),
    ...common.map((value): Values => ({ listed: [value], are: 'empty' })),
    ...(marks.length > 1 ? [{ listed: marks, are: 'empty' } as const] : []),
    ...(values.length > 2 ? common.map((value): Values => ({ listed: [value], are: 'tiles' })) : []),
  ];
}
