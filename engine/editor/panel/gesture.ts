import * as v from 'valibot';
import { FILE_ACTIONS } from './host';

const whole = v.pipe(v.number(), v.safeInteger());
const word = v.pipe(v.string(), v.maxLength(40));
const place = v.object({ grid: word, column: whole, row: whole });

/** What the drawn panel may ask. Anything else is dropped. */
export const Gesture = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'newGame', 'blur', 'closeReport']) }),
  v.object({ type: v.literal('tab'), isReport: v.boolean() }),
  v.object({ type: v.picklist(['reportPage', 'reportAction']), index: whole }),
  v.object({ type: v.picklist(['togglePlay', 'nextClear', 'toPause', 'toWarning', 'toggleLock', 'copy', 'saveSvg']) }),
  v.object({ type: v.picklist(['seek', 'phase']), index: whole }),
  v.object({ type: v.literal('step'), by: v.picklist([-1, 1]) }),
  v.object({ type: v.literal('togglePages') }),
  v.object({ type: v.literal('prints'), text: v.string() }),
  v.object({ type: v.literal('key'), code: word }),
  v.object({ type: v.literal('rest'), statement: word }),
  v.object({ type: v.literal('point'), block: whole, place }),
  v.object({ type: v.picklist(['askOrigin', 'goToOrigin', 'askNoRest', 'reportTile']), place }),
  v.object({ type: v.literal('act'), action: v.picklist(FILE_ACTIONS) }),
]);

export type Gesture = v.InferOutput<typeof Gesture>;
