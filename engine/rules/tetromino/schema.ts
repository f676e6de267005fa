import * as v from 'valibot';
import type { Schemas } from '../contract';
import { integer, list } from '../schema-parts';
import type { TetrominoCommand, TetrominoEvent } from './model';
import { FACINGS, PIECE_LETTERS, PIECES } from './pieces';
import { MOST_SEED } from './randomizers';
import { HEIGHT, WIDTH } from './stack';
import { MOST_CELLS } from './vocabulary';

/** How far outside the field a tried cell can lie. */
const REACH = 5;

export function schemas(): Schemas<TetrominoCommand, TetrominoEvent> {
  const piece = v.picklist(PIECES);
  const facing = v.picklist(FACINGS);
  const pieces = v.pipe(v.string(), v.regex(new RegExp(`^[${PIECE_LETTERS}]+$`)));
  const rows = list(v.pipe(v.string(), v.regex(new RegExp(`^[.X${PIECE_LETTERS}]{${WIDTH}}$`))), 0, HEIGHT);
  const seed = integer(0, MOST_SEED);
  const x = integer(0, WIDTH - 1);
  const y = integer(0, HEIGHT - 1);
  const cells = list(v.strictTuple([x, y]), 1, 4);
  const nearCells = list(v.strictTuple([integer(-REACH, WIDTH + REACH), integer(-REACH, HEIGHT + REACH)]), 1, 4);
  const offset = v.strictTuple([integer(-2, 2), integer(-2, 2)]);
  const missed = list(v.strictObject({ offset, hit: nearCells }), 0, 5);
  const points = integer(0);
  const directions = ['left', 'right', 'down', 'fall'] as const;
  return {
    command: v.variant('type', [
      v.strictObject({ type: v.picklist(directions), cells: v.union([integer(1, MOST_CELLS), v.literal('max')]) }),
      v.strictObject({ type: v.picklist(['cw', 'ccw', 'drop', 'hold']) }),
      v.strictObject({ type: v.literal('place'), piece, facing, x, y }),
      v.strictObject({ type: v.literal('queue'), pieces }),
      v.strictObject({ type: v.literal('seed'), seed }),
      v.strictObject({ type: v.literal('board'), rows }),
    ]),
    event: v.variant('type', [
      v.strictObject({ type: v.picklist(['queued', 'dealt']), pieces }),
      v.strictObject({ type: v.literal('seeded'), seed }),
      v.strictObject({ type: v.literal('stacked'), rows }),
      v.strictObject({ type: v.literal('spawned'), from: v.picklist(['queue', 'hold']), piece, facing, x, y }),
      v.strictObject({ type: v.literal('shifted'), dx: integer(-WIDTH, WIDTH), dy: integer(-HEIGHT, 0), points }),
      v.strictObject({ type: v.literal('turned'), facing, kick: offset, missed }),
      v.strictObject({ type: v.literal('blocked'), action: v.picklist([...directions, 'cw', 'ccw', 'hold']), missed }),
      v.strictObject({ type: v.literal('held'), piece }),
      v.strictObject({ type: v.literal('locked'), piece, facing, cells }),
      v.strictObject({
        type: v.literal('spun'),
        spin: v.picklist(['full', 'mini']),
        corners: nearCells,
        front: integer(1, 2),
      }),
      v.strictObject({ type: v.literal('cleared'), rows: list(y, 1, HEIGHT) }),
      v.strictObject({
        type: v.literal('scored'),
        reason: v.picklist(['lines', 'spin', 'back-to-back', 'combo', 'perfect-clear']),
        points,
        level: integer(1),
      }),
      v.strictObject({ type: v.literal('chained'), clears: integer(0), backToBack: v.boolean() }),
      v.strictObject({ type: v.literal('ended'), reason: v.picklist(['block-out', 'lock-out']), cells }),
    ]),
  };
}
