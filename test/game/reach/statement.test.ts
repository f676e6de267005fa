import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { play, readLog, writeLog } from '../../../engine/index';
import { lastEvents, played, stateOf } from '../../support/games';

const CASES = readFileSync('test/fixtures/cases/reach.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const DOUBLE = 'rules guideline\nboard\n|XXXX......|\n|XXX...XXXX|\n|XXXX.XXXXX|\nqueue TI\n';
const problemsOf = (text: string, rules?: object) => play(text, { rules }).problems;
const eventsOf = (text: string, from: number) => {
  const game = played(text);
  return Array.from({ length: game.length - from }, (_, index) => game.stepAt(from + index)!.events).flat();
};

describe("it agrees with a search over Triangle's moves", () => {
  test.each(CASES)('$name', ({ source, reachable, state }) => {
    if (reachable) expect(stateOf(source)).toMatchObject(state);
    else expect(problemsOf(source).map(({ code }) => code)).toEqual(['unreachable']);
  });
});

test.each([
  ['a plain drop', 'rules guideline\nboard\nqueue T\n', 'T north 4 0', 'drop'],
  ['a turn before a move', 'rules guideline\nboard\nqueue T\n', 'T west 9 1', 'ccw, right max, drop'],
  ['any facing on the same cells', 'rules guideline\nboard\nqueue S\n', 'S south 3 1', 'left, drop'],
  ['a half turn', 'rules srs-plus\nboard\nqueue T\n', 'T south 4 1', 'flip, drop'],
  ['a tuck', 'rules nes\nboard\n|XX........|\n|..........|\nqueue I\n', 'I north 1 0', 'down max, left max, drop'],
  ['a spin', DOUBLE, 'T south 4 1', 'cw, down max, cw, drop'],
])('it makes the events of its moves: %s', (_, start, place, moves) => {
  expect(lastEvents(`${start}reach ${place}`)).toEqual(eventsOf(start + moves, 2));
});

test('it takes a way that spins over a shorter one', () => {
  const start = 'rules guideline\nboard\n|.XXXXXXXXX|\nqueue T\n';
  expect(stateOf(`${start}cw, left max, drop`)).toMatchObject({ lines: 1, spins: { mini: 0 } });
  expect(stateOf(`${start}reach T east 0 1`)).toMatchObject({ lines: 1, spins: { mini: 1 } });
});

test('it starts from where the piece is, and keeps a spin that is already made', () => {
  const events = lastEvents(`${DOUBLE}cw, down max, cw\nreach T south 4 1`);
  expect(events.slice(0, 2).map(({ type }) => type)).toEqual(['locked', 'spun']);
});

test.each([
  ['rules guideline\nreach T north 4 0', 'no-piece'],
  [`${DOUBLE}reach I north 5 2`, 'wrong-piece'],
  [`${DOUBLE}reach T north 1 0`, 'overlap'],
  ['rules guideline\nqueue T\nreach T north 0 0', 'overlap'],
  ['rules boj-20061\nreach T north 4 0', 'other-rules'],
])('%j is refused as %s', (text, code) => {
  expect(problemsOf(text).map((problem) => problem.code)).toEqual([code]);
});

describe('where there is no way', () => {
  const TRIPLE =
    'board\n|XX........|\n|X.........|\n|X.XXXXXXXX|\n|X..XXXXXXX|\n|X.XXXXXXXX|\nqueue T\nreach T east 1 1';

  test.each([
    [
      'rules guideline\nqueue T\nreach T north 4 9',
      'T cannot rest there, since nothing is under it. The nearest that it can rest is "T north 4 0".',
    ],
    [
      `rules nes\n${TRIPLE}`,
      'T cannot get there under the nes rules. The nearest that it can rest is "T north 2 3". The guideline and srs-plus rules have a way.',
    ],
    [
      'rules guideline\nboard\n|XXXXXXXX..|\n|..XXXXXXXX|\n|..XXXXXXXX|\nqueue O\nreach O north 0 0',
      'O cannot get there under the guideline rules. The nearest that it can rest is "O north 0 3".',
    ],
    [
      'rules guideline\nboard\n|XXXX..XXXX|\nqueue O\ndown max\nreach O north 0 1',
      'O cannot get there under the guideline rules. The nearest that it can rest is "O north 4 0". There is a way from where it spawns.',
    ],
  ])('it says how near the piece gets, and what has a way: %#', (text, message) => {
    expect(problemsOf(text)).toMatchObject([{ code: 'unreachable', message }]);
  });

  test('a rules file is compared with the built-in rules only if its field is as wide', () => {
    const [narrow] = problemsOf(TRIPLE, {});
    const [wide] = problemsOf(TRIPLE.replace(/\|$/gm, 'X|'), { field: { width: 11 } });
    expect([narrow.message, wide.message].map((text) => text.includes('have a way'))).toEqual([true, false]);
  });
});

test('a way that is too long for a log is refused, and the longest that is not replays', () => {
  // A dot that only kicks move sideways, in corridors that wind down a field.
  const kick = (dx: number) => [
    [dx, 0],
    [0, 0],
  ];
  const rules = {
    field: { width: 40, height: 40, visible: 40 },
    pieces: { A: { rows: ['X'], states: 4 } },
    kicks: { A: { cw: kick(1), ccw: kick(-1) } },
    keys: ['cw', 'ccw', 'drop'],
  };
  const wall = (y: number) => (y % 4 === 1 ? '.'.padEnd(40, 'X') : '.'.padStart(40, 'X'));
  const rows = Array.from({ length: 38 }, (_, y) => `|${y % 2 === 0 ? '.'.repeat(40) : wall(y)}|`).reverse();
  const start = `board\n${rows.join('\n')}\nqueue A\n`;
  expect(problemsOf(`${start}reach A north 5 0`, rules)).toMatchObject([{ code: 'limit' }]);
  const { game, problems } = play(`${start}reach A north 20 14`, { rules });
  expect([problems, readLog(writeLog(game)).problems]).toEqual([[], []]);
  expect(game.stepAt(2)!.events.length).toBeGreaterThan(450);
});

test('the library takes it as a command, and a log keeps it', () => {
  const game = played(DOUBLE);
  expect(game.append({ type: 'reach', piece: 'T', facing: 'north', x: 7, y: 9 })).toMatchObject({
    code: 'unreachable',
  });
  expect(game.append({ type: 'reach', piece: 'T', facing: 'south', x: 4, y: 1 }).ok).toBe(true);
  const log = writeLog(game);
  expect(log).toContain(
    '{"command":{"type":"reach","piece":"T","facing":"south","x":4,"y":1},"events":[{"type":"turned"',
  );
  expect(readLog(log).game.stateAt()).toMatchObject({ lines: 2, spins: { full: 1 } });
});

test('the choice among equal ways never changes, since stored logs hold it', () => {
  const lines = gunzipSync(readFileSync('test/fixtures/reach-logs.jsonl.gz')).toString().trim().split('\n');
  expect(lines.length).toBeGreaterThan(0);
  for (const line of lines) expect(readLog(JSON.parse(line)).problems).toEqual([]);
});
