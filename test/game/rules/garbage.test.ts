import { expect, test } from 'vitest';
import { play } from '../../../engine/index';
import { lastEvents, stateOf } from '../../support/games';

const state = (text: string) => stateOf(`rules srs-plus\n${text}`);

test('garbage raises the stack, and leaves a piece that is clear of it alone', () => {
  expect(state('queue OT, drop, garbage 2 3')).toMatchObject({
    board: ['....OO....', '....OO....', 'XXX.XXXXXX', 'XXX.XXXXXX'],
    active: {
      cells: [
        [3, 20],
        [4, 20],
        [4, 21],
        [5, 20],
      ],
    },
  });
});

test.each([
  ['on the floor', 'queue O, down max, garbage 3 0', 3],
  ['above the floor', 'queue O, down 19, garbage 3 0', 2],
  ['over the hole', 'queue I, cw, down max, garbage 3 5', 0],
  [
    'on a roof with room below',
    'board |....XX....| |..........| |..........| |..........|\nqueue O, down max, garbage 3 0',
    3,
  ],
])('a piece %s is pushed up as far as it must be', (_, text, lift) => {
  expect(lastEvents(`rules guideline\n${text}`)).toEqual([expect.objectContaining({ type: 'raised', lift })]);
});

test.each([
  ['garbage 40 0', null],
  ['garbage 40 0, garbage 1 0', 'top-out'],
  ['place I north 1 38, expect over lock-out', 'lock-out'],
  ['queue O, garbage 38 0', null],
  ['queue O, garbage 39 0', 'top-out'],
])('after %s the ending is %s', (text, over) => {
  expect(state(text).over).toBe(over);
});

test.each([
  ['rules guideline\ngarbage 0 0', 'bad-argument'],
  ['rules guideline\ngarbage 1 10', 'bad-argument'],
  ['rules nes\ngarbage 20 0, garbage 1 0, garbage 1 0', 'game-over'],
  ['rules guideline\nqueue T, flip', 'other-rules'],
  ['rules guideline\nqueue O, expect cells 4 20, 5', 'missing-argument'],
  ['rules guideline\nqueue O, expect cells 4 20, 5 20, 4 21', 'expect'],
])('%s is %s', (text, code) => {
  expect(play(text).problems.map((problem) => problem.code)).toEqual([code]);
});

test('a flip’s fifth offset does not make a mini spin a full one, as a quarter turn’s does', () => {
  // Four offsets are in the wall. The fifth leaves the T against it, facing east, with one front corner filled.
  const kicks = [
    [-8, 0],
    [-8, 1],
    [-8, 2],
    [-8, 3],
    [-1, -1],
    [0, 0],
  ];
  const spinsAfter = (facing: string, turn: string) => {
    const rules = { extends: 'srs-plus', kicks, spawn: { column: 0, row: 16, facing } };
    return play(`board |.X........|\nqueue T, ${turn}, drop`, { rules }).game.stateAt().spins;
  };
  expect(spinsAfter('west', 'flip')).toEqual({ full: 0, mini: 1 });
  expect(spinsAfter('north', 'cw')).toEqual({ full: 1, mini: 0 });
});
