import { msg, type Message } from '../../../core';
import { emptyBoard, rowsOf } from './board';
import { recoloured, type MonominoRules } from './colours';
import { deciderWith } from './decide';
import { copy, evolve } from './evolve';
import { fallOneByOne, shiftAsOne, type Gravity } from './gravity';
import { presenter } from './presenter';
import { tilesOf, vocabulary } from './vocabulary';

function monominoRules(name: string, description: Message, gravity: Gravity): MonominoRules {
  return {
    name,
    description,
    initial: { score: 0, green: emptyBoard(), blue: emptyBoard() },
    decide: deciderWith(gravity),
    evolve,
    copy,
    isJudged: true,
    summarize: (state) => ({
      score: state.score,
      tiles: tilesOf(state),
      green: rowsOf('green', state.green),
      blue: rowsOf('blue', state.blue),
    }),
    vocabulary,
    presenter,
  };
}

export const boj20061 = monominoRules('boj-20061', msg('vocabulary.boj20061'), shiftAsOne);
export const boj19235 = monominoRules('boj-19235', msg('vocabulary.boj19235'), fallOneByOne);
export const tetris2d = recoloured(boj20061, {
  name: 'tetris-2d',
  description: msg('vocabulary.tetris2d'),
  colours: { red: 'blue', green: 'yellow', blue: 'red' },
});
