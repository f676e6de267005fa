// What happens on the judge's two boards.
import { boardName } from '../../boards';
import { numbered, plural } from '../../english';
import { entry, fixed } from '../../entry';
import { pairs, type Pair } from '../../notation';

type Side = 'green' | 'blue';

export interface Lines {
  side: Side;
  lines: readonly number[];
}

const englishLines = ({ side, lines }: Lines): string =>
  `${side} ${numbered(side === 'green' ? 'row' : 'column', lines)}`;
const koreanLines = ({ side, lines }: Lines): string =>
  `${boardName(side)} ${lines.join(', ')}${side === 'green' ? '행' : '열'}`;

const PHASES = { landed: '놓임', cleared: '사라짐', overflowed: '밀려남', shifted: '이동', fell: '낙하' };

export const JUDGE = {
  /** A block lands on both boards at once. */
  'judge.phase': entry<{ side: Side; type: keyof typeof PHASES }>(
    ({ side, type }) => (type === 'landed' ? type : `${side} ${type}`),
    ({ side, type }) => (type === 'landed' ? PHASES[type] : `${side === 'green' ? '초록' : '파랑'} ${PHASES[type]}`),
  ),
  'judge.landed': entry<{ side: Side; cells: readonly Pair[] }>(
    ({ side, cells }) => `landed on ${side} at ${pairs(cells)}`,
    ({ side, cells }) => `${boardName(side)} ${pairs(cells)}에 놓임`,
  ),
  'judge.full': entry<Lines>(
    (args) => `${englishLines(args)} ${args.lines.length === 1 ? 'is' : 'are'} full`,
    (args) => `${koreanLines(args)}이 가득 참`,
  ),
  'judge.cleared': entry<Lines & { points: number }>(
    (args) => `${englishLines(args)} cleared, +${args.points}`,
    (args) => `${koreanLines(args)}이 사라짐, +${args.points}점`,
  ),
  'judge.overflowed': entry<Lines>(
    (args) => `${englishLines(args)} pushed out by the light zone`,
    (args) => `연한 칸에 블록이 있어 ${koreanLines(args)}이 밀려남`,
  ),
  'judge.shifted': entry<{ side: Side; by: number }>(
    ({ side, by }) => `${side} shifted ${by} ${side === 'green' ? 'down' : 'right'}`,
    ({ side, by }) => `${boardName(side)}의 블록이 ${side === 'green' ? '아래로' : '오른쪽으로'} ${by}칸 이동`,
  ),
  'judge.fell': entry<{ side: Side; blocks: number }>(
    ({ side, blocks }) => `${plural(blocks, `${side} block`)} fell`,
    ({ side, blocks }) => `${boardName(side)}에서 블록 ${blocks}개가 떨어짐`,
  ),
  'judge.wide': fixed('1×2 wide', '1×2 가로'),
  'judge.tall': fixed('2×1 tall', '2×1 세로'),
};
