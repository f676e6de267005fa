import { msg } from '../../../../core';
import type { Definition } from '../definition';
import { PLAIN } from './plain';

export const NES: Definition = {
  name: 'nes',
  description: msg('vocabulary.nes'),
  starter: ['queue IT', 'cw, left max', ['cw', msg('vocabulary.noKickRemark')], 'drop', 'expect tiles 4'],
  spec: {
    ...PLAIN,
    field: { width: 10, height: 20, visible: 20, ceiling: 'open' },
    // prettier-ignore
    pieces: {
      ...PLAIN.pieces,
      I: { states: [['....', '....', 'XXXX', '....'], ['..X.', '..X.', '..X.', '..X.']], origin: [2, 2], spawn: { row: -2 } },
      O: { states: [['..', 'XX', 'XX']], origin: [1, 1] },
      S: { states: [['...', '.XX', 'XX.'], ['.X.', '.XX', '..X']] },
      Z: { states: [['...', 'XX.', '.XX'], ['..X', '.XX', '.X.']] },
    },
    // J, L and T spawn pointing down. The other pieces have fewer states, so `south` wraps around to their first.
    spawn: { column: 'centre-right', row: -1, facing: 'south' },
    randomizer: 'reroll',
    score: {
      ...PLAIN.score,
      lines: [0, 40, 100, 300, 1200],
      softDrop: 1,
      linesPerLevel: 10,
      firstLevel: 0,
      level: 'after',
    },
  },
};
