import * as v from 'valibot';
import type { Schemas } from '../contract';
import { integer, list } from '../schema-parts';
import { LANES, LINES } from './board';
import type { Drop, MonominoEvent } from './model';

export function schemas(): Schemas<Drop, MonominoEvent> {
  const board = v.picklist(['green', 'blue']);
  const line = integer(0, LINES - 1);
  const lane = integer(0, LANES - 1);
  const cells = list(v.strictTuple([line, line]), 1, 2);
  const lines = list(line, 1, LINES);
  const by = integer(1, LINES - 1);
  return {
    command: v.strictObject({ type: v.literal('block'), t: integer(1, 3), x: lane, y: lane }),
    event: v.variant('type', [
      v.strictObject({ type: v.literal('landed'), board, cells }),
      v.strictObject({ type: v.literal('cleared'), board, lines, points: integer(1, LINES) }),
      v.strictObject({ type: v.literal('overflowed'), board, lines }),
      v.strictObject({ type: v.literal('shifted'), board, through: line, by }),
      v.strictObject({ type: v.literal('fell'), board, blocks: list(v.strictObject({ cells, by }), 1, LINES * LANES) }),
    ]),
  };
}
