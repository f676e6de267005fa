import { msg } from '../../../core';
import type { Vocabulary } from '../vocabulary';
import { countTiles, LANES, LINES, rowsOf, SIDES } from './board';
import type { Drop, MonominoState } from './model';

export function tilesOf(state: MonominoState): number {
  return countTiles(state.green) + countTiles(state.blue);
}

export const vocabulary: Vocabulary<MonominoState, Drop> = {
  phrases: [],
  triple: (t, x, y) => ({ type: 'block', t, x, y }),
  measures: [
    { word: 'score', doc: msg('vocabulary.judgeScore'), read: (state) => state.score },
    { word: 'tiles', doc: msg('vocabulary.judgeTiles'), read: tilesOf },
  ],
  boards: SIDES.map((side) => ({
    word: side,
    doc: msg('vocabulary.side', { side }),
    width: side === 'green' ? LANES : LINES,
    height: side === 'green' ? LINES : LANES,
    upward: false,
    alphabet: '',
    read: (state) => rowsOf(side, state[side]),
  })),
  starter: [['4', msg('vocabulary.countRemark')], '1 1 1', '2 3 0', '3 2 2', '3 2 3', 'expect score 1'],
  write: ({ t, x, y }) => `${t} ${x} ${y}`,
};
