import fc from 'fast-check';
import { decoder, encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { exportFumen, importFumen } from '../../../engine/index';
import { folderWith } from '../../support/cli';
import { stateOf } from '../../support/games';
import { anyPage, pictures, SOME_PUBLIC_FUMENS, T } from './support';

const at = (type: string, rotation: string, x: number, y: number) => ({ operation: { type, rotation, x, y } });
const reached = (pages, rules?: string) => importFumen(encoder.encode(pages), { reach: true, rules });
const statements = (text: string) => text.match(/^(?!rules)[a-z].*/gm).join(', ');

const DOUBLE = { field: Field.create('XXXX______' + 'XXX___XXXX' + 'XXXX_XXXXX'), ...at('T', 'reverse', 4, 1) };

test('a T-spin double is played, so it spins, and exports as it came', () => {
  const { text, warnings } = reached([DOUBLE]);
  expect([statements(text), warnings]).toEqual(['board, queue T, reach T south 4 1', []]);
  expect(stateOf(text)).toMatchObject({ lines: 2, spins: { full: 1 } });
  expect(exportFumen(text)).toEqual({ ok: true, text: encoder.encode([DOUBLE]), warnings: [] });
});

test('each page that cannot be played is warned of, and keeps its place', () => {
  const { text, warnings } = reached([
    { field: Field.create('XXXXXXXXX_' + '_________X'), ...at('I', 'spawn', 1, 0) },
    at('O', 'spawn', 0, 2),
    at('O', 'spawn', 4, 9),
    { ...at('L', 'spawn', 4, 15), flags: { lock: false } },
  ]);
  expect(statements(text)).toBe('board, place I north 1 0, queue O, reach O north 0 2, place O north 4 9');
  expect(warnings).toEqual([
    expect.stringMatching(/^Page 1 cannot be played\. The I piece cannot get there under the guideline rules/),
    expect.stringMatching(/^Page 3 cannot be played\. O cannot rest there/),
  ]);
});

const [I, O] = [at('I', 'spawn', 7, 0), at('O', 'spawn', 0, 0)];

test.each([
  ['#Q=[](O)TI', 'queue OTI, hold, reach T north 4 0, reach I north 7 0, queue O, reach O north 0 0'],
  ['#Q=[T](O)I', 'queue TOI, reach T north 4 0, hold, reach I north 7 0, queue O, reach O north 0 0'],
  ['#Q=[I](T)O', 'queue ITO, hold, reach T north 4 0, hold, reach I north 7 0, queue O, reach O north 0 0'],
])('the hold of %s is followed to its last piece', (comment, expected) => {
  const { text, warnings } = reached([{ comment, operation: T }, I, O]);
  expect([statements(text), warnings]).toEqual([expected, []]);
});

test('a piece that the quiz does not have at hand cannot be played', () => {
  expect(reached([{ comment: '#Q=[](T)SZO', operation: T }, O]).warnings).toEqual([
    'Page 2 cannot be played. The quiz has only S and Z at hand, and no O.',
    expect.stringMatching(/do not follow the quiz/),
  ]);
});

test('a quiz keeps its queue though a later one cannot have its own', () => {
  const { text, warnings } = reached([
    { comment: '#Q=[](T)', operation: T },
    { comment: '#Q=[](S)Z', ...O },
  ]);
  expect([text.includes('queue S'), warnings.at(-1)]).toEqual([false, expect.stringMatching(/^From page 2 on/)]);
});

function expectSound(fumen: string) {
  const { text, warnings } = importFumen(fumen, { reach: true });
  expect(pictures(exportFumen(text).text)).toEqual(pictures(fumen));
  const paragraphs = text.split('\n\n').slice(1);
  const unplayed = decoder
    .decode(fumen)
    .filter(({ operation, flags, index }) => operation && flags.lock && !/^reach /m.test(paragraphs[index]));
  for (const { index } of unplayed) expect(warnings).toContainEqual(expect.stringMatching(`^Page ${index + 1}\\b`));
}

test('any pages keep their pictures, and each piece is reached or warned of', () => {
  fc.assert(
    fc.property(fc.array(anyPage, { minLength: 1, maxLength: 6 }), (pages) => expectSound(encoder.encode(pages))),
    { numRuns: 100 },
  );
});

for (const [index, [source, , fumen]] of SOME_PUBLIC_FUMENS.entries())
  test(`so they do in public fumen ${index}, from ${source}`, { timeout: 120_000 }, () => expectSound(fumen));

test('the command takes --reach, and the rules to play by', () => {
  const { mino } = folderWith();
  const fumen = encoder.encode([DOUBLE, at('O', 'spawn', 4, 9)]);
  expect(mino(`import --reach --rules srs-plus ${fumen}`)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^rules srs-plus\n[^]*^reach T south 4 1$/m),
    stderr: expect.stringMatching(/^mino: warning: Page 2 cannot be played\./),
  });
});

test('the command imports under a rules file, which the game then finds from its own folder', () => {
  const { mino, read } = folderWith({ 'rules/my.rules.json': '{ "extends": "guideline" }', 'games/.keep': '' });
  expect(mino('import --reach --rules rules/my.rules.json v115@vhAVQJ -o games/a.mino').status).toBe(0);
  expect(read('games/a.mino')).toMatch(/^rules "\.\.\/rules\/my\.rules\.json"\n/);
  expect(mino('run games/a.mino')).toMatchObject({ status: 0, stdout: expect.stringMatching(/\n4\n$/) });
  expect(mino('import --rules NES v115@vhAVQJ').stdout).toMatch(/^rules nes\n/);
  expect(mino('import --rules boj-20061 v115@vhAVQJ')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/boj-20061/),
  });
});
