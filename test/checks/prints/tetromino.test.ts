import { describe, expect, test } from 'vitest';
import { guideline, pivot } from '../../../engine/game/rules/tetromino/presets';
import { botGame } from '../../bench/games';
import { fieldPrints, type FieldStyle } from './fields';
import { compare, outcomeOf, wordsOf } from './support';

const STYLES: Record<string, FieldStyle> = {
  'letters after each lock': { empty: '.', tile: (letter) => letter },
  'colour numbers in 22 rows': {
    empty: '0',
    tile: (letter) => `${'IJLOSTZ'.indexOf(letter) + 1}`,
    between: ' ',
    rows: 22,
  },
  'row 0 first, in all 40 rows': { empty: '0', tile: () => '1', between: ', ', rows: 40, isUpsideDown: true },
  'the stack after each key': { empty: '.', tile: () => '#', wall: '|', everyStep: true },
  'the active piece after each key': { empty: '.', tile: () => '#', everyStep: true, hasActive: true, rows: 22 },
  'blanks between walls': { empty: ' ', tile: () => '#', wall: '#' },
  'wide cells beside a panel': {
    empty: '  ',
    tile: () => '[]',
    wall: '|',
    everyStep: true,
    hasActive: true,
    hasPanel: true,
  },
  'brackets and dots': { empty: ' .', tile: () => '[]', wall: '!' },
};

describe.each([guideline, pivot])('a $name game that prints its field', (rules) => {
  const text = [`rules ${rules.name}`, ...botGame(rules, 70).map(rules.vocabulary.write)].join('\n');

  test.each(Object.entries(STYLES))('%s', (_, style) => {
    expect(outcomeOf(compare(text, fieldPrints(text, style)))).toBe('same');
    const withStrayTile = fieldPrints(text, style, (cells, locks) => void (locks >= 9 && (cells[12][0] = 'T')));
    expect(outcomeOf(compare(text, withStrayTile))).toBe('9 board');
  });
});

test('a row that is not cleared shows at the piece that fills it', () => {
  const text = 'rules guideline\nboard\n|XXX....XXX|\n|XXXXXXXX..|\nqueue OI\nright max, drop\ndrop';
  const field = (...rows: string[]) => `${[...Array(20 - rows.length).fill('..........'), ...rows].join('\n')}\n\n`;
  const game = text.replace('|XXX....XXX|', '|XXX....X..|');
  const first = field('XXX....XOO');
  expect(outcomeOf(compare(game, first + field()))).toBe('same');
  const comparison = compare(game, first + field('XXXIIII...'));
  expect(outcomeOf(comparison)).toBe('2 board');
  expect(wordsOf(comparison)).toContain('The field first goes wrong at drop 2.');
});

test('a game that prints each cell of a long move is placed by what it shows', () => {
  const moves = ['left 3', 'right 3', 'left 2', 'right 2', 'left 3', 'right 4']
    .map((move) => `down 5\n${move}\ndrop`)
    .join('\n');
  const text = `rules guideline\nqueue TIOLJS\n${moves}`;
  const byCell = text.replace(/(\w+) (\d)/g, (_, move, count) => Array(Number(count)).fill(move).join('\n'));
  const comparison = compare(text, fieldPrints(byCell, STYLES['the active piece after each key']));
  expect(outcomeOf(comparison)).toBe('same');
});
