import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportFumen } from '../../../engine/game/fumen/export';
import { importFumen } from '../../../engine/game/fumen/import';
import { parse, play, writeLog } from '../../../engine/index';
import { formatText } from '../../../engine/game/language/format';
import { inEnglish, sayIn } from '../../../engine/core/messages/say';
import { GameDocument, linesOf } from '../../../engine/game/play/document';
import { readRules } from '../../../engine/game/rules-file/read';
import { writeRules } from '../../../engine/game/rules-file/write';
import { PRESETS } from '../../../engine/game/rules/tetromino/presets';
import { completionsAt } from '../../../engine/editor/services/completion';
import { THEMES } from '../../../engine/game/view/palette';
import { toSvg } from '../../../engine/game/view/svg';
import { rulesJsonSchema } from '../log/json-schema';
import { gameText, played, stateOf } from '../../support/games';

const ruleSet = (file: object) => readRules('r.rules.json', JSON.stringify(file));
const documentUnder = (file: object, text: string) => new GameDocument(linesOf(text), 'source', ruleSet(file)).read();
const problemsUnder = (rules: object, text: string) => play(text, { rules }).problems.map(({ message }) => message);
const isValid = new Ajv({ strict: false }).compile(rulesJsonSchema(inEnglish));
const PENTOMINOES = { pieces: { F: ['.XX', 'XX.', '.X.'], L: ['XXXX', 'X...'], I: ['XXXXX'], P: ['XX', 'XX', 'X.'] } };

describe('each key does what it says', () => {
  const guideline = (rest: object) => ({ extends: 'guideline', ...rest });
  test.each([
    [guideline({ field: { width: 12 } }), 'queue TIO, expect cells 4 20, 5 20, 6 20, 5 21, drop, expect x 5'],
    [guideline({ field: { width: 11 } }), 'queue T, expect cells 4 20, 5 20, 6 20, 5 21'],
    [
      guideline({ field: { width: 40, height: 64, visible: 60 } }),
      'queue I, right max, expect cells 36 60, 37 60, 38 60, 39 60',
    ],
    [guideline({ field: { width: 4 } }), 'queue I, drop, expect lines 1, expect score 940'],
    [guideline({ field: { height: 16 } }), 'queue T, expect cells 3 14, 4 14, 5 14, 4 15'],
    [{ extends: 'pivot', field: { width: 12 } }, 'queue I, cw, right max, cw, expect cells 8 19, 9 19, 10 19, 11 19'],
    [guideline({ spawn: { column: 0, row: 3, facing: 'south' } }), 'queue T, expect cells 0 15, 1 15, 2 15, 1 14'],
    [
      guideline({ pieces: { T: { origin: [0, 0] } } }),
      'queue T, expect x 3, expect y 21, expect cells 3 20, 4 20, 5 20, 4 21',
    ],
    [guideline({ kicks: [] }), 'queue T, cw, left max, ccw, expect facing east'],
    [
      guideline({ kicks: { T: { ccw: { east: [[3, 1]] } } } }),
      'queue TJ, cw, left max, ccw, expect x 3, drop, cw, left max, ccw, expect x 1',
    ],
    [
      {
        kicks: [
          [2, 0],
          [0, 0],
        ],
      },
      'queue T, cw, expect x 6',
    ],
    [
      { pieces: { S: { rows: ['.XX', 'XX.', '...'], states: 2 } } },
      'queue S, cw, cw, expect facing north, ccw, expect facing east',
    ],
    [{ pieces: { L: ['XXX', 'X..'] } }, 'queue L, cw, expect cells 3 19, 4 19, 4 18, 4 17'],
    [{}, 'queue I, cw, expect facing east'],
    [{ spawn: { row: -1 }, pieces: { I: ['....', 'XXXX', '....', '....'] } }, 'queue I, cw, expect facing north'],
    [{ extends: 'nes' }, 'queue I, cw, expect cells 5 18, 5 19, 5 20, 5 21'],
    [
      { score: { softDrop: 2 } },
      'queue OO, down max, expect tiles 0, down, expect tiles 4, down 99, expect tiles 8, expect score 68',
    ],
    [{ locks: ['fall'] }, 'queue O, down 99, expect tiles 0, fall, expect tiles 4'],
    [{ hold: 'unlimited' }, 'queue TI, hold, hold, expect piece T, expect hold I'],
    [{ field: { height: 4, ceiling: 'open' } }, 'place I east 0 4, expect tiles 2, expect over none'],
    [{ field: { height: 4, ceiling: 'open' }, ends: { lockOut: 'part' } }, 'place I east 0 4, expect over lock-out'],
    [{ ends: { topRows: 2 } }, 'place O north 0 16, expect over none, place O north 2 17, expect over top-out'],
    [{ score: { lines: [7, 0] } }, 'place O north 0 0, expect score 7'],
    [
      guideline({ pieces: { T: ['...', 'XXX', '.X.'] } }),
      'board |XXXX......| |XXX...XXXX| |XXXX.XXXXX|\nqueue T, ccw, down max, cw, drop, expect spins 1, expect lines 2',
    ],
    [
      { ...PENTOMINOES, keys: ['flip', 'drop'] },
      'queue FL IP, flip, expect facing south, expect next LIP, drop, expect tiles 5',
    ],
    [PENTOMINOES, 'place P north 0 1, expect board |PP........| |PP........| |P.........|'],
  ])('%j: %s', (rules, text) => {
    expect([problemsUnder(rules, text), isValid(rules)]).toEqual([[], true]);
  });

  test('a key that the rules lack is refused, in a text and from a caller', () => {
    const rules = { keys: ['left', 'cw'] };
    expect(problemsUnder(rules, 'queue T\ndrop')).toEqual([expect.stringMatching(/no "drop".*"keys"/)]);
    const { game } = play('queue T', { rules });
    const types = ['right', 'down']
      .map((type) => ({ type, cells: 1 }))
      .concat(['ccw', 'flip', 'drop'].map((type) => ({ type })));
    expect(types.map((command) => game.append(command).code)).toEqual(Array(5).fill('no-key'));
  });

  test('a bag of any size deals each piece once, and the NES seldom repeats', () => {
    const dealt = (rules: object, locks: number) => {
      const { game } = play(`seed 3\n${'drop, board\n'.repeat(locks)}`, { rules });
      const events = Array.from({ length: game.length }, (_, step) => game.stepAt(step)!.events).flat();
      return events.map((event) => (event.type === 'dealt' ? event.pieces : '')).join('');
    };
    expect(dealt({ pieces: { A: ['X'], B: ['XX'] }, randomizer: 'bag' }, 20)).toMatch(/^(AB|BA){13}$/);
    // A repeat needs one of two sides in eight, and then one in seven: 1 in 28, or 100 in these.
    const repeats = dealt({ extends: 'nes' }, 2800).match(/(.)(?=\1)/g)!.length;
    expect(Math.abs(repeats - 100)).toBeLessThan(30);
  });
});

test.each(
  [
    ['{\n  "feild": {}\n}', '2:3 There is no key "feild" here. Did you mean "field"?'],
    ['{"field": {"rows": 1}}', '1:12 There is no key "rows" here. Write width, height, visible or ceiling.'],
    ['{"__proto__": {}}', '1:2 There is no key "__proto__"'],
    ['{"field": {"width": 41}}', '1:21 field.width is 41, but must be at most 40.'],
    ['{"field": {"height": 65}}', '1:22 field.height is 65, but must be at most 64.'],
    ['{"field": {"width": 4.5}}', '1:21 field.width is 4.5, but must be a whole number.'],
    ['{"field": {"visible": 21}}', "1:23 21 rows are visible, but the field's height is only 20."],
    ['{"extends": "boj-20061"}', '1:13 extends is "boj-20061", but must be "pivot", "guideline", "srs-plus" or "nes".'],
    ['{"hold": true}', '1:10 hold is true, but must be "none", "once" or "unlimited".'],
    ['{"pieces": {"T": {"states": [\n["XXX"],\n["X", "X"]]}}}', '3:1 State 2 of T has 2 cells, but its first has 3.'],
    ['{"pieces": {"T": [".X.", "XX"]}}', '1:26 This row of T is not as long as its first.'],
    ['{"pieces": {"T": ["..."]}}', '1:18 This drawing of T has no tiles.'],
    ['{"pieces": {"T": ["010"]}}', '1:19 "010" does not fit here. Draw a row with'],
    ['{"pieces": {"T": ["XXXXXXXXX"]}}', '1:19 pieces.T.0 is 9 long, but must be at most 8.'],
    ['{"pieces": {"X": ["X"]}}', '1:13 "X" does not fit here. A piece is named by one capital letter.'],
    ['{"pieces": {"Q": {}}}', '1:18 Draw Q in one way'],
    ['{"pieces": {"T": {"colour": "red\\"/>"}}}', '1:29 "red"/>" does not fit here. Write a colour as'],
    ['{"pieces": {}}', '1:12 These rules have no pieces.'],
    [
      '{"extends": "guideline", "spawn": {"column": 7}}',
      '1:35 Piece I would spawn outside the field of 10×40, with a cell at (10, 20)',
    ],
    ['{"spawn": {"row": -1}}', '1:11 Piece J would spawn outside the field of 10×20'],
    ['{"kicks": {"TQ": []}}', '1:12 These kicks are for Q, but there is no such piece.'],
    ['{"kicks": {"TS": [], "S": []}}', '1:22 Piece S has kicks already.'],
    ['{"kicks": {"T": {"cw": {"up": []}}}}', '1:25 There is no key "up" here.'],
    ['{"kicks": [[1, 0], [1]]}', '1:20 Write two numbers here'],
    ['{"kicks": [[9, 0]]}', '1:13 kicks.0.0 is 9, but must be at most 8.'],
    ['{"kicks": "srs"}', '1:11 kicks is "srs", but must be a list, an object or "wall-push".'],
    ['{"extends": "guideline", "keys": []}', '1:34 No piece could ever lock.'],
    ['{"ends": {"topRows": 20}}', '1:22 Any tile would end the game.'],
    ['{"extends": "guideline", "pieces": {"T": ["X"]}}', '1:42 T-spins need T to be the usual T.'],
    ['{"hold": "once", "hold": "none"}', '1:18 The key "hold" appears twice.'],
    ['{"hold": "once"\r\n"spins": "none"}', '2:1 A comma is missing before this.'],
    ["{hold: 'once'}", '1:2 This is not JSON.'],
    ['', '1:1 Rules are one JSON object'],
    ['[]', '1:1 Rules are one JSON object'],
    ['['.repeat(100_000), '1:17 Brackets are nested more than 16 deep'],
    [`{}${' '.repeat(2 ** 18)}`, '1:1 These rules are larger than the limit of 256 KiB.'],
  ].map(([text, wanted]) => ({ text, wanted })),
)('a mistake is named: $wanted', ({ text, wanted }) => {
  const { span, message } = readRules('r.rules.json', text);
  expect(`${span.line + 1}:${span.column + 1} ${inEnglish(message)}`.slice(0, wanted.length)).toBe(wanted);
  expect(sayIn('ko')(message)).toMatch(/[가-힣]/);
});

test('no damage to a rules file makes the reader or a game throw', () => {
  const text = readFileSync('test/fixtures/v2/odd.rules.json', 'utf8');
  const patch = fc.tuple(
    fc.nat(text.length),
    fc.nat(6),
    fc.constantFrom('', '[', '{', '"', 'null', '[]', '{}', '-', '7', 'X', '.'),
  );
  fc.assert(
    fc.property(patch, ([at, length, insert]) => {
      const readFile = () => text.slice(0, at) + insert + text.slice(at + length);
      const { game, problems } = play('rules "r.rules.json" seed 1\ncw\ndrop', { readFile });
      expect(game.length > 0 || problems[0].message.startsWith('r.rules.json:')).toBe(true);
    }),
    { numRuns: 500, seed: 1 },
  );
});

test.each([
  ['rules "secret.txt"', /only name a file that ends in .rules.json/],
  ['rules "guideline"', /takes no quotes/],
  ['rules wide.rules.json', /in double quotes/],
  ['rules "/etc/a.rules.json"', /from this game's folder/],
  ['rules "\\\\host\\a.rules.json"', /from this game's folder/],
  ['rules "C:a.rules.json"', /from this game's folder/],
])('%s reads nothing, and is the one error', (head, message) => {
  const asked: string[] = [];
  const { problems } = play(`${head}\nqueue T\ndrop`, { readFile: (path) => (asked.push(path), '{}') });
  expect([asked, problems]).toEqual([
    [],
    [expect.objectContaining({ code: 'bad-rules', line: 1, column: 7, message: expect.stringMatching(message) })],
  ]);
});

test('the library takes rules as an object or by a file’s name, whatever is in it', () => {
  const asked: string[] = [];
  const readFile = (path: string) => (asked.push(path), '\ufeff// Mine\n{ "extends": "nes", }');
  expect(parse('rules "..\\My #1, 내//A.Rules.json" cw # turn', { readFile })).toEqual({
    rules: 'A.Rules.json',
    commands: [{ type: 'cw' }],
    problems: [],
  });
  expect(asked).toEqual(['../My #1, 내//A.Rules.json']);
  expect(play('rules "a.rules.json"').problems[0].message).toMatch(/Pass the option readFile/);
  expect(play('rules "a.rules.json"', { readFile: (path) => readFileSync(path, 'utf8') }).problems[0].message).toMatch(
    /^a.rules.json: ENOENT/,
  );
  expect(() => play('', { rules: { field: { width: 3 } } })).toThrow('field.width is 3, but must be at least 4.');
});

test('each built-in set, written out as a file, fits the schema and plays the same games', () => {
  const files = new Map(PRESETS.map(({ name, variant }) => [name, JSON.parse(writeRules(variant.spec))]));
  expect([...files.values()].filter((file) => !isValid(file))).toEqual([]);
  const steps = (game) => writeLog(game).split('\n').slice(1);
  fc.assert(
    fc.property(gameText, (text) => {
      const [, name, rest] = /^rules (\S+)(.*)/s.exec(text)!;
      fc.pre(files.has(name));
      for (const rules of [files.get(name), { extends: name }])
        expect(steps(play(rest, { rules }).game)).toEqual(steps(played(text)));
    }),
    { numRuns: 20, seed: 2 },
  );
});

test('the published schemas are the reader’s, and refuse what it does', async () => {
  for (const [language, file] of [
    ['en', 'rules.schema.json'],
    ['ko', 'rules.schema.ko.json'],
  ])
    await expect(`${JSON.stringify(rulesJsonSchema(sayIn(language)), null, 2)}\n`).toMatchFileSnapshot(
      `../../../docs/${file}`,
    );
  const wrong = [
    { feild: {} },
    { field: { width: 41 } },
    { kicks: { T: { cw: [[1]] } } },
    { pieces: { t: ['X'] } },
    { kicks: 'srs' },
  ];
  expect(wrong.filter((file) => isValid(file))).toEqual([]);
});

test('a file’s letters and colours are drawn and completed, and the formatter leaves its words alone', () => {
  const file = { pieces: { ...PENTOMINOES.pieces, F: { rows: ['XX'], colour: '#123456' } }, keys: ['flip', 'drop'] };
  const document = documentUnder(file, 'queue F\nqueue ');
  const svg = toSvg(document.rules.presenter.draw(document.stateAfter(0)), {
    theme: THEMES.file,
    title: '',
    say: inEnglish,
  });
  expect([svg.includes('#123456'), svg.includes('>F<')]).toEqual([true, true]);
  expect(completionsAt(document, { line: 1, column: 6 }, inEnglish).map(({ label }) => label)).toEqual([
    'F',
    'I',
    'L',
    'P',
  ]);
  expect(document.rules.presenter.controls.keys.map(({ label }) => label)).toEqual(['↓', 'S', 'A', 'Space', 'G']);
  expect(
    formatText('RULES  "My R.rules.json"\nqueue fl flip expect cells 1 2 3,4', PRESETS[0], () => document.rules),
  ).toBe('rules "My R.rules.json"\nqueue FL, flip, expect cells 1 2, 3 4\n');
});

test('fumen takes a file’s game if it can hold it, and says why not otherwise', () => {
  const exported = (file: object, text = '') => exportFumen(documentUnder(file, text));
  expect(inEnglish(exported({ field: { width: 12 } }).message)).toMatch(/10 wide.*12 wide/);
  expect(inEnglish(exported({ pieces: { T: ['XXX'], O: ['XX', 'XX'] } }).message)).toMatch(/its own T\.$/);
  const { text } = exported({ pieces: { T: ['XXX', '.X.'] } }, 'queue TT, drop, garbage 1 0, cw, left max, drop');
  expect(stateOf(importFumen(text).text).board).toEqual(['.T........', 'TT.TTT....', '.T..T.....', '.XXXXXXXXX']);
});

describe('locksOnLanding', () => {
  const rules = { keys: ['left', 'right', 'down', 'cw'], locks: ['fall'], locksOnLanding: true };
  const problemsOf = (text: string, changes = {}) => play(text, { rules: { ...rules, ...changes } }).problems;

  test('a move of `locks` locks the piece as it lands, and another move does not', () => {
    // O spawns in the top two of 20 rows, so it lands after 18.
    expect(problemsOf('queue OO\nfall 17\nexpect tiles 0\nfall\nexpect tiles 4')).toEqual([]);
    expect(problemsOf('queue OO\nfall max\nexpect tiles 4')).toEqual([]);
    expect(problemsOf('queue OO\ndown 18\nleft\nexpect tiles 0\nfall\nexpect tiles 4')).toEqual([]);
    expect(problemsOf('queue OO\nfall 18\nexpect tiles 0', { locksOnLanding: false })).toEqual([]);
  });

  test('reach does not slide a piece along the floor after a move that would lock it', () => {
    const tuck = 'board\n|XX........|\n|..........|\n|..........|\nqueue OO\nreach O north 0 0\nexpect tiles 6';
    expect(problemsOf(tuck)).toEqual([]);
    expect(problemsOf(tuck, { locks: ['down', 'fall'] })[0].message).toContain('locks as soon as it lands');
  });
});
