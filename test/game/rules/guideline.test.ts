import { describe, expect, test } from 'vitest';
import { lastEvents, played, stateOf } from '../../support/games';
import { perft, PERFT } from '../../support/perft';

const state = (text: string) => stateOf(`rules guideline\n${text}`);
const events = (text: string) => lastEvents(`rules guideline\n${text}`);
const parts = (text: string) =>
  events(text).flatMap((event) => (event.type === 'scored' ? [[event.reason, event.points]] : []));

const rows = (count: number, row: string) => `${row} `.repeat(count);
/** Clears that many lines with an upright I, and leaves tiles behind. */
const clear = (lines: number) =>
  `board |.X........| ${rows(4 - lines, '|.X........|')} ${rows(lines, '|.XXXXXXXXX|')} place I east 0 2\n`;
const DOUBLE = 'board |XXXX......| |XXX...XXXX| |XXXX.XXXXX| queue T cw, down max, cw';
const TRIPLE = 'board |XX........| |X.........| |X.XXXXXXXX| |X..XXXXXXX| |X.XXXXXXXX| queue T down max, left max, cw';
const MINI = 'board |.XXXXXXXXX| queue T down max, left max, cw';

test.each([1, 2, 3])('perft to depth %i is the published count', (depth) => {
  expect(perft(depth)).toBe(PERFT[depth - 1]);
});

test('every seven pieces are a bag, and seeds differ', () => {
  const pieces = (seed: number) => {
    const game = played(`rules guideline seed ${seed} ${'drop board '.repeat(70)}`);
    return Array.from({ length: 70 }, (_, index) => game.stateAt(1 + 2 * index).active.piece).join('');
  };
  const bags = [0, 1, 2].flatMap((seed) => pieces(seed).match(/.{7}/g)!);
  for (const bag of bags) expect([...bag].sort().join('')).toBe('IJLOSTZ');
  expect(new Set(bags).size).toBeGreaterThan(27);
});

describe('the score, from the table', () => {
  test.each([
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])('%i lines give %i', (lines, points) => {
    expect(state(clear(lines)).score).toBe(points);
  });

  test.each([
    ['a full spin with no line', DOUBLE.replace('|XXX...XXXX| |XXXX.XXXXX|', '|XXX...XXX.| |XXXX.XXXX.|'), 400],
    ['a full spin with one', DOUBLE.replace('|XXXX.XXXXX|', '|XXXX.XXXX.|'), 800],
    ['a full spin with two', DOUBLE, 1200],
    ['a full spin with three', TRIPLE, 1600],
    ['a mini with no line', MINI.replace('XX|', 'X.|'), 100],
    ['a mini with one', MINI, 200],
  ])('%s', (_, text, points) => {
    expect(parts(`${text} drop`)).toEqual([['spin', points]]);
  });

  test('down gives 1 a cell, drop 2, and fall nothing', () => {
    expect(state('queue T down 3, fall 7, drop').score).toBe(3 + 2 * 10);
  });

  test('back-to-back adds half, outlasts a lock that clears nothing, and ends at an easy clear', () => {
    expect(parts(`${clear(4)} place O north 5 9 ${clear(4)}`)).toEqual([
      ['lines', 800],
      ['back-to-back', 400],
    ]);
    expect(parts(`${clear(4)} place O north 5 9 ${DOUBLE} drop`)).toEqual([
      ['spin', 1200],
      ['back-to-back', 600],
    ]);
    expect(parts(`${clear(4)} ${clear(1)} place O north 5 9 ${clear(4)}`)).toEqual([['lines', 800]]);
  });

  test('a combo adds 50 for each clear before it', () => {
    expect(state(clear(1).repeat(3)).score).toBe(100 + 150 + 200);
  });

  test('the level is the one before the clear, and does not multiply drops', () => {
    const nine = `${clear(3)} place O north 5 9 `.repeat(3);
    expect(parts(`${nine} ${clear(2)}`)).toEqual([['lines', 300]]);
    expect(parts(`${nine} ${clear(2)} ${clear(1)}`)).toEqual([
      ['lines', 200],
      ['combo', 100],
    ]);
    expect(events(`${nine} ${clear(2)} board queue T drop`)[0]).toMatchObject({ points: 40 });
  });

  test('a perfect clear adds its bonus', () => {
    const four = `board ${rows(4, '|.XXXXXXXXX|')} place I east 0 2\n`;
    expect(state('board |....XXXXXX| place I north 1 0').score).toBe(100 + 800);
    expect(state('board |..XXXXXXXX| |..XXXXXXXX| place O north 0 0').score).toBe(300 + 1200);
    expect(state('board |.XXXXXXXXX| |.XXXXXXXXX| |..XXXXXXXX| place L east 0 1').score).toBe(500 + 1800);
    expect(state(four).score).toBe(800 + 2000);
    expect(state(four + four).score).toBe(2800 + 800 + 400 + 50 + 3200);
  });
});

describe('faults that other games shipped', () => {
  test('an I kick with the wrong sign', () => {
    expect(events('queue I cw, left max, ccw')[0]).toMatchObject({ kick: [2, 0] });
    expect(events('queue I cw, right max, ccw')[0]).toMatchObject({ kick: [-1, 0] });
    expect(events('queue I ccw, right max, cw')[0]).toMatchObject({ kick: [-2, 0] });
  });

  test('kicks with y upside down', () => {
    expect(events('queue T down max, cw')[0]).toMatchObject({ kick: [-1, 1] });
    expect(events(TRIPLE)[0]).toMatchObject({ kick: [-1, -2] });
  });

  test('a spin lost by a hard drop of no distance', () => {
    expect(state(`${DOUBLE} left, down, drop`).spins).toEqual({ full: 1, mini: 0 });
    expect(state('board |XXX...XXXX| |XXXX.XXXXX| queue T cw cw drop').spins).toEqual({ full: 0, mini: 0 });
  });

  test('a full spin counted as a mini', () => {
    // One front corner only, but the turn used the last offset.
    const text = `${TRIPLE.replace('|X.XXXXXXXX| queue', '|X..XXXXXXX| queue')} drop`;
    expect(events(text)).toContainEqual(expect.objectContaining({ type: 'spun', spin: 'full', front: 1 }));
  });

  test('turning I at spawn ends the game', () => {
    expect(state('queue IT cw cw cw cw ccw')).toMatchObject({ over: null, active: { piece: 'I', facing: 'west' } });
  });

  test('a full row left behind in a split clear', () => {
    expect(state('board |.XXXXXXXXX| |.XXXXXXXX.| |.XXXXXXXXX| |..XXXXXXXX| place I east 0 2').board).toEqual([
      'IXXXXXXXX.',
      'I.XXXXXXXX',
    ]);
  });

  test('a piece lost by hold and then stepping back', () => {
    const game = played('rules guideline queue TIO hold drop hold');
    const pieces = (step: number) => [
      game.stateAt(step).active.piece,
      game.stateAt(step).hold,
      game.stateAt(step).next.join(''),
    ];
    expect([4, 3, 2, 1].map(pieces)).toEqual([
      ['T', 'O', ''],
      ['O', 'T', ''],
      ['I', 'T', 'O'],
      ['T', null, 'IO'],
    ]);
  });

  test('a different state after seeking twice', () => {
    const text = (pieces: number) => `rules guideline seed 3 ${'hold cw drop board '.repeat(pieces)}`;
    const game = played(text(60));
    for (const pieces of [40, 3, 40, 60, 40]) expect(game.stateAt(1 + 4 * pieces)).toEqual(stateOf(text(pieces)));
  });
});
