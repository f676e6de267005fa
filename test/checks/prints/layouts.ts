// Ways to print the boards, put together at random from independent choices.
import type { Random } from '../../../engine/checks/shared/random';
import type { Board, Point, Side, Snapshot } from './student';

type Grid = number[][];

const transposed = (grid: Grid) => grid[0].map((_, column) => grid.map((row) => row[column]));

const VALUES: Record<string, (id: number) => string> = {
  bits: (id) => (id ? '1' : '0'),
  ids: String,
  bigIds: (id) => String(id && 97 * id),
  minusOne: (id) => String(id - 1),
  java: (id) => String(id > 0),
  python: (id) => (id ? 'True' : 'False'),
  none: (id) => (id ? String(id) : 'None'),
  squares: (id) => (id ? '■' : '□'),
  dots: (id) => (id ? '#' : '.'),
  noughts: (id) => (id ? 'o' : 'x'),
  inverted: (id) => (id ? '0' : '1'),
  emoji: (id) => (id ? '🟩' : '⬜'),
  floats: (id) => (id ? '1.' : '0.'),
  pairs: (id) => `(${id}, ${id && 1 + (id % 3)})`,
};
const ONE_CHARACTER = ['bits', 'squares', 'dots', 'noughts', 'inverted', 'emoji'];

const ROWS: Record<string, (cells: string[]) => string> = {
  spaces: (cells) => cells.join(' '),
  trailing: (cells) => cells.map((cell) => `${cell} `).join(''),
  tabs: (cells) => cells.join('\t'),
  padded: (cells) => cells.map((cell) => cell.padStart(6)).join(' '),
  list: (cells) => `[${cells.join(', ')}]`,
  bars: (cells) => `| ${cells.join(' | ')} |`,
  touching: (cells) => cells.join(''),
};

const TIMINGS: Point[][] = [
  ['end'],
  ['end'],
  ['end'],
  ['end'],
  ['landed', 'end'],
  ['landed', 'cleared', 'end'],
  ['cleared', 'end'],
  ['start', 'end'],
  ['entered', 'landed', 'end'],
  ['oneCleared', 'end'],
  ['landed'],
  ['cleared'],
  ['start'],
];

const LABELS = [undefined, undefined, ['green', 'blue'], ['초록', '파랑 후'], ['== A ==', '== B =='], ['G:', 'B:']];

export function randomLayout(random: Random) {
  const pick = <Item>(items: Item[]) => items[random(items.length)];
  const values = pick(Object.keys(VALUES));
  const arrangement = pick([
    'square',
    'square',
    'ell',
    'stacked',
    'stacked',
    'stacked',
    'beside',
    'nested',
    'masks',
    'one',
  ]);
  const isFixed = arrangement === 'square' || arrangement === 'ell';
  const sides: Side[] =
    arrangement === 'one'
      ? [pick(['green', 'blue'])]
      : pick([
          ['green', 'blue'],
          ['blue', 'green'],
        ]);
  return {
    values,
    arrangement,
    sides,
    row: pick(Object.keys(ROWS).filter((row) => row !== 'touching' || ONE_CHARACTER.includes(values))),
    /** Three bits: transposed, rows reversed, columns reversed. */
    turns: { green: isFixed ? 0 : pick([0, 0, 0, random(8)]), blue: isFixed ? 1 : pick([0, 1, 1, random(8)]) },
    firstLine: !isFixed && random(6) === 0 ? 2 : 0,
    padding: !isFixed && random(6) === 0,
    hasHeaders: random(7) === 0 && arrangement !== 'nested' && arrangement !== 'masks',
    labels: pick(LABELS),
    gap: pick(['', '\n', '\n', '----------\n']),
    chatter: pick(['', '', 'echo', 'counted', 'score']),
    timing: pick(TIMINGS),
    startsEmpty: random(8) === 0,
  };
}

export type Layout = ReturnType<typeof randomLayout>;

function gridOf(board: Board, side: Side, { turns, firstLine, padding }: Layout) {
  let grid = [...(padding ? [[0, 0, 0, 0]] : []), ...board.slice(firstLine)];
  if (turns[side] & 1) grid = transposed(grid);
  if (turns[side] & 2) grid = grid.toReversed();
  return turns[side] & 4 ? grid.map((row) => row.toReversed()) : grid;
}

function boardsText({ green, blue, block: [t, x, y], drop }: Snapshot, layout: Layout) {
  const { arrangement, sides, labels, gap } = layout;
  const rowText = (row: number[]) => ROWS[layout.row](row.map(VALUES[layout.values]));
  const linesOf = (grid: Grid) =>
    layout.hasHeaders
      ? [`   ${grid[0].map((_, column) => column).join(' ')}`, ...grid.map((row, index) => `${index}: ${rowText(row)}`)]
      : grid.map(rowText);
  if (arrangement === 'square' || arrangement === 'ell') {
    const isRed = (row: number, column: number) =>
      arrangement === 'ell' &&
      drop > 0 &&
      [
        [x, y],
        [x + Number(t === 3), y + Number(t === 2)],
      ].some(([a, b]) => a === row && b === column);
    const top = transposed(blue).map((row, index) => [
      ...row.slice(0, 4).map((_, column) => (isRed(index, column) ? drop : 0)),
      ...row,
    ]);
    const rest = arrangement === 'square' ? [0, 0, 0, 0, 0, 0] : [];
    return `${linesOf([...top, ...green.map((row) => [...row, ...rest])]).join('\n')}\n${gap}`;
  }
  const grids = sides.map((side) => gridOf({ green, blue }[side], side, layout));
  const label = (index: number, end: string) => (labels ? labels[sides[index] === 'green' ? 0 : 1] + end : '');
  if (arrangement === 'nested' || arrangement === 'masks') {
    const item = (row: number[]) =>
      arrangement === 'nested' ? ROWS.list(row.map(VALUES[layout.values])) : parseInt(row.map(VALUES.bits).join(''), 2);
    return `${grids.map((grid, index) => `${label(index, ' ')}[${grid.map(item).join(', ')}]`).join(gap ? '\n' : ' ')}\n`;
  }
  if (arrangement === 'beside') {
    const [left, right] = grids.map(linesOf).sort((a, b) => b.length - a.length);
    return `${left.map((line, index) => (right[index] ? `${line}    ${right[index]}` : line)).join('\n')}\n${gap}`;
  }
  return grids.map((grid, index) => `${label(index, '\n')}${linesOf(grid).join('\n')}\n${gap}`).join('');
}

export function printed(snapshots: Snapshot[], layout: Layout) {
  const parts = snapshots.map((snapshot) => {
    const { point, drop, block } = snapshot;
    const chatter = {
      echo: `block ${block.join(' ')}\n`,
      counted: `${drop} ${block.join(' ')}\n`,
      score: `turn: ${drop}\n`,
    };
    const head = point === 'start' ? (chatter[layout.chatter] ?? '') : '';
    return head + (layout.timing.includes(point) ? boardsText(snapshot, layout) : '');
  });
  return (layout.startsEmpty ? boardsText({ ...snapshots[0], drop: 0 }, layout) : '') + parts.join('');
}
