// Parts of the judge's boards, in words. A line is a green row or a blue column, and a lane is the other way round.
import { listOf, numbered, plural } from './english';

export type On = 'green' | 'blue' | 'both';

/** A domino lies across the way that it slides, or along it. */
export type Shape = 'single' | 'across' | 'along';
export type Blocks = readonly Shape[];
export type Half = 'whole' | 'first' | 'second';

type Numbers = readonly number[];

function english(on: On, numbers: Numbers, green: string, blue: string): string {
  if (on === 'both') return `${numbered(green, numbers)} (on blue, ${numbered(blue, numbers)})`;
  return numbered(on === 'green' ? green : blue, numbers);
}

/** Both 행 and 열 end in a consonant, so 이, 은 and 을 may follow. */
function korean(on: On, numbers: Numbers, green: string, blue: string): string {
  const list = numbers.join(', ');
  return on === 'both' ? `${list}${green}(파란색 보드는 ${list}${blue})` : list + (on === 'green' ? green : blue);
}

const size = (on: On, shape: Shape): string =>
  shape === 'single' ? '1×1' : (shape === 'across') === (on === 'green') ? '1×2' : '2×1';

const ENGLISH_SHAPES = {
  single: 'a 1×1 block',
  across: 'a domino that lies across its way',
  along: 'a domino that lies along its way',
};
const KOREAN_SHAPES = {
  single: '1×1 블록',
  across: '옆으로 누워 움직이는 두 칸짜리 블록',
  along: '길이 방향으로 움직이는 두 칸짜리 블록',
};

export const EN = {
  lines: (on: On, lines: Numbers): string => english(on, lines, 'row', 'column'),
  lanes: (on: On, lanes: Numbers): string => english(on, lanes, 'column', 'row'),
  blocks(on: On, blocks: Blocks): string {
    if (blocks.length === 3) return 'a block';
    if (on === 'both')
      return listOf(
        blocks.map((shape) => ENGLISH_SHAPES[shape]),
        'or',
      );
    return `a ${listOf(
      blocks.map((shape) => size(on, shape)),
      'or',
    )} block`;
  },
  part: (on: On, blocks: Blocks, half: Half): string =>
    (half === 'whole' ? '' : `the ${half} tile of `) + EN.blocks(on, blocks),
};

export const KO = {
  lines: (on: On, lines: Numbers): string => korean(on, lines, '행', '열'),
  lanes: (on: On, lanes: Numbers): string => korean(on, lanes, '열', '행'),
  /** It ends in 블록, as `part` does in 블록 or 타일. */
  blocks(on: On, blocks: Blocks): string {
    if (blocks.length === 3) return '블록';
    if (on === 'both') return blocks.map((shape) => KOREAN_SHAPES[shape]).join('이나 ');
    return `${blocks.map((shape) => size(on, shape)).join(' 또는 ')} 블록`;
  },
  part: (on: On, blocks: Blocks, half: Half): string =>
    KO.blocks(on, blocks) + (half === 'whole' ? '' : `의 ${half === 'first' ? '첫' : '두'} 번째 타일`),
};

export type Part = { on: On; blocks: Blocks; half: Half };

export const part = ({ on, blocks, half }: Part): string => EN.part(on, blocks, half);
export const 부분 = ({ on, blocks, half }: Part): string => KO.part(on, blocks, half);
export const ahead = (by: number): string => `${plural(Math.abs(by), 'line')} too ${by > 0 ? 'far' : 'near'}`;
export const 앞뒤 = (by: number): string => `${Math.abs(by)}칸 더 ${by > 0 ? '먼' : '가까운'}`;
export const signed = (by: number): string => (by > 0 ? `+${by}` : `${by}`);
