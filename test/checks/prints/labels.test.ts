import { expect, test } from 'vitest';
import { comparePrints } from '../../../engine/checks/prints/compare';
import { seededRandom } from '../../../engine/checks/shared/random';
import { readText } from '../../../engine/game/play/stream';
import { DEFAULT_RULES } from '../../../engine/game/rules/registry';

const LABELS = [
  'N번째 블록 B',
  '--- N번째 블록 B',
  'N회차',
  '턴N',
  '[N턴] B',
  'Nth block',
  'no.N',
  '#N: B',
  'step N (B)',
  '=== N ===',
  'TN B',
  '<N> B',
  'N>B',
  '-N-',
];

/** A plain solution that prints blue on its side. From drop `wrongAt` on, its blue has a tile too many or too few. */
function play(seed: number, label: string, wrongAt: number) {
  const random = seededRandom(seed);
  const boards = [0, 1].map(() => Array.from({ length: 6 }, () => [0, 0, 0, 0]));
  let [input, prints] = ['', ''];
  for (let drop = 1; drop <= 30; drop++) {
    const t = 1 + random(3);
    const [x, y] = [random(t === 3 ? 3 : 4), random(t === 2 ? 3 : 4)];
    boards.forEach((board, side) => {
      const [shape, left] = side ? [t === 1 ? 1 : 5 - t, x] : [t, y];
      const right = left + Number(shape === 2);
      let row = 1;
      while (row < 5 && !board[row + 1][left] && !board[row + 1][right]) row++;
      board[row][left] = board[row - Number(shape === 3)][right] = 1;
      const remove = (at: number) => (board.splice(at, 1), board.unshift([0, 0, 0, 0]));
      for (let at = 2; at < 6; at++) if (board[at].every(Boolean)) remove(at);
      while (board[1].some(Boolean)) remove(5);
    });
    if (drop === wrongAt) boards[1][5][0] ^= 1;
    const blue = [0, 1, 2, 3].map((column) => boards[1].map((row) => row[column]).join(' '));
    const head = label.replace('N', String(drop + 95 * (seed % 2))).replace('B', `${t} ${x} ${y}`);
    prints += [head, 'green', ...boards[0].map((row) => `[${row.join(', ')}]`), 'blue', ...blue, ''].join('\n');
    input += `${t} ${x} ${y}\n`;
  }
  const steps = [];
  readText(input, {
    defaultRules: DEFAULT_RULES,
    onPlayed: (played) => void (played.kind === 'step' && steps.push(played)),
  });
  return { steps, prints };
}

const compared = ({ steps, prints }) => comparePrints(DEFAULT_RULES, steps, prints);

test.each(LABELS)('the label %s changes no verdict', (label) => {
  for (let seed = 0; seed < 4; seed++) {
    expect(compared(play(seed, label, 0))).toMatchObject({ verdict: 'same', boards: 60 });
    expect(compared(play(seed, label, 9 + 4 * seed))).toMatchObject({
      verdict: 'differs',
      drop: 9 + 4 * seed,
      board: 'blue',
    });
  }
});

test('boards that cannot be matched with the game are never a pass', () => {
  const { steps, prints } = play(1, '', 0);
  const scrambled = prints.replace(/(?<=blue\n)(.*\n){4}/g, '1 0 1 0 1 0\n0 1 0 1 0 1\n'.repeat(2));
  expect(compared({ steps, prints: scrambled }).verdict).not.toBe('same');
});
