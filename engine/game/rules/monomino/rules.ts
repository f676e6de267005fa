import { msg, type Message } from '../../../core';
import type { RuleSet } from '../contract';
import { emptyBoard, rowsOf } from './board';
import { deciderWith } from './decide';
import { copy, evolve } from './evolve';
import { fallOneByOne, shiftAsOne, type Gravity } from './gravity';
import type { Drop, MonominoEvent, MonominoState } from './model';
import { presenter } from './presenter';
import { tilesOf, vocabulary } from './vocabulary';

export type MonominoRules = RuleSet<MonominoState, Drop, MonominoEvent>;

function monominoRules(name: string, description: Message, gravity: Gravity): MonominoRules {
  return {
    name,
    description,
    initial: { score: 0, green: emptyBoard(), blue: emptyBoard() },
    decide: deciderWith(gravity),
    evolve,
    copy,
    isJudged: true,
    worded: (message) => message,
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
