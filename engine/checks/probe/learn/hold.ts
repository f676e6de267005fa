import { boundsOf } from '../../../game';
import { Course } from '../course';
import { bestFit } from '../judge/compare';
import type { Model } from '../model';
import { onEmptyField, times } from '../protocol';
import type { Session } from '../session';

/** Returns the model unchanged if `hold` does nothing. */
export async function learnHold(session: Session, model: Model): Promise<Model> {
  const pieces = model.digits.join('');
  const highest = Math.max(...model.digits.map((digit) => boundsOf(new Course(model, digit).cells).top));
  const intoPicture = times(Math.max(1, highest - model.frame.height + 1), 'fall');
  const playbacks = await session.play([
    onEmptyField(pieces, 'hold', intoPicture),
    onEmptyField(pieces, 'hold', 'hold', intoPicture),
    onEmptyField(pieces, intoPicture, 'hold', intoPicture, 'hold', intoPicture),
  ]);
  const withoutHold = model.run(onEmptyField(pieces, intoPicture)).at(-1);
  if (withoutHold && playbacks[0]?.board === model.boardOf(withoutHold.state)) return model;
  return bestFit(model.with({ hold: 'once' }), [model.with({ hold: 'unlimited' })], playbacks).model;
}
