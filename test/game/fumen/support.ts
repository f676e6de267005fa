import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { decoder, Field } from 'tetris-fumen';
import { exportFumen } from '../../../engine/game/fumen/export';
import { documentOf } from '../../support/games';

export const T = { type: 'T', rotation: 'spawn', x: 4, y: 0 };

/** Each page's field with its piece drawn in, and its comment, as the library alone sees them. */
export function pictures(fumen: string) {
  return decoder.decode(fumen).map(({ field, operation, comment }) => {
    field.fill(operation, true);
    return [field.str(), comment];
  });
}

export const exported = (text: string): string => exportFumen(documentOf(text)).text;
export const commentsOf = (text: string) => decoder.decode(exported(text)).map(({ comment }) => comment);

const row = fc.string({ unit: fc.constantFrom(...'__XXXXXIT'), minLength: 10, maxLength: 10 });

/** A page to encode. What it leaves out, it keeps from the page before. */
export const anyPage = fc.record(
  {
    field: fc
      .tuple(fc.array(row, { maxLength: 5 }), row)
      .map(([rows, garbage]) => Field.create(rows.join(''), garbage)),
    operation: fc.record({
      type: fc.constantFrom(...'IJLOSTZ'),
      rotation: fc.constantFrom('spawn', 'right', 'reverse', 'left'),
      x: fc.integer({ min: 2, max: 7 }),
      y: fc.integer({ min: 2, max: 12 }),
    }),
    comment: fc.constantFrom(
      ...['', ' 한글 ', '日本語\n\n#2', '// page 9', '#Q=[T](I)OSZ'],
      ...['hold', 'place T north 4 0', '# place T north 4 0', 'board\n|XXXX..XXXX|'],
    ),
    flags: fc.record({ lock: fc.boolean(), rise: fc.boolean(), mirror: fc.boolean() }),
  },
  { requiredKeys: [] },
);

/** Other people's fumens are not committed. CI names a file of them, as "source, tags, fumen", when it has one. */
export const PUBLIC_FUMENS = process.env.MINO_FUMENS
  ? readFileSync(process.env.MINO_FUMENS, 'utf8')
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split('\t'))
  : [];

/** For the slower checks: every twentieth, or all of them in `npm run fumens`. */
export const SOME_PUBLIC_FUMENS = PUBLIC_FUMENS.filter(([, tags]) => !tags.includes('FAILS')).filter(
  (_, index) => process.env.MINO_FUZZ === 'long' || index % 20 === 0,
);
