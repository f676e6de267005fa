// What locks a piece, what comes next, and what hold does.
import { msg } from '../../../core';
import { boundsOf, moved, type Spec } from '../../../game';
import { Advice } from '../advice';
import { Course } from '../course';
import { bestFit, looksAlike } from '../judge/compare';
import type { Model } from '../model';
import { onEmptyField, times, type Key, type Playback, type Trial } from '../protocol';
import type { Session } from '../session';
import { isSamePlace, range } from '../shapes';

export interface Locking {
  readonly model: Model;
  /** Whether the rules say exactly when a piece locks. */
  readonly isKnown: boolean;
  readonly idleKeys: readonly Key[];
}

/** Falls enough to bring any piece wholly into sight. */
function intoSight(model: Model): Key[] {
  const tops = model.digits.map((digit) => boundsOf(new Course(model, digit).cells).top);
  return times(Math.max(1, Math.max(...tops) - model.frame.height + 1), 'fall');
}

/** After a lock, another piece than the one asked for has come. */
function isWrongPiece(model: Model, { trial, pictures }: Playback): boolean {
  const { frame } = model;
  const state = model.run(trial).at(-1)?.state;
  const cells = state ? frame.minus(pictures.at(-1)?.board ?? frame.empty, model.stackOf(state)) : [];
  const isDealt = (digit: string): boolean =>
    range(0, frame.height).some((falls) => isSamePlace(moved(new Course(model, digit).cells, 0, -falls), cells));
  return model.digits.some((digit) => digit !== trial.pieces.charAt(1) && isDealt(digit));
}

export async function learnLocking(session: Session, start: Model): Promise<Locking> {
  const { digits, frame } = start;
  const [first = '', second = ''] = digits;
  const landed = (pieces: string, key: Key): Trial =>
    new Course(start, pieces).fall(2 * frame.height).trial(key, ...intoSight(start));
  // A key that does what a rules file cannot say, such as a drop that does not lock, is left out of the rules.
  const [oddKeys, idleKeys]: [Key[], Key[]] = [[], []];
  for (const key of (['down', 'drop'] as const).filter((each) => start.has(each))) {
    const [playback] = await session.play([onEmptyField(first + first, intoSight(start), key, intoSight(start))]);
    if (playback && !looksAlike(start, playback)) oddKeys.push(key);
    const [before, after] = playback?.pictures.slice(intoSight(start).length) ?? [];
    if (after && before?.board === after.board) idleKeys.push(key);
  }
  const model = start.with({ keys: start.spec.keys.filter((key) => !oddKeys.includes(key)) });

  const keys = (['fall', 'down', 'drop'] as const).filter((key) => start.has(key));
  // A sideways move after the key shows whether the piece is still free, even where the next is out of sight.
  const nudge = (['left', 'right'] as const).filter((key) => model.has(key)).slice(0, 1);
  const trials = keys
    .filter((key) => model.has(key))
    .flatMap((key) => {
      const course = new Course(model, first + first).fall(2 * frame.height);
      return [course.trial(key, ...nudge), course.trial(key, ...intoSight(model))];
    });
  const choices: Spec['locks'][] = [['fall'], ['down'], []];
  const candidates = choices.filter((locks) => model.has('drop') || locks.some((key) => model.has(key)));
  const fit = bestFit(
    model,
    candidates.map((locks) => model.with({ locks })),
    await session.play(trials),
  );

  const orders = [first + second, second + first, first + (digits.at(-1) ?? '')];
  const dealt = await session.play(keys.flatMap((key) => orders.map((pieces) => landed(pieces, key))));
  if (
    dealt.some(
      (playback) => isWrongPiece(fit.model, playback) && fit.model.run(playback.trial).at(-1)?.state.stack.length,
    )
  )
    throw new Advice('pieces-ignored', msg('advice.nextIgnored'));
  const locks = fit.model.spec.locks.filter((key) => model.has(key));
  return {
    model: fit.model.with({ locks }),
    isKnown: fit.misses === 0 && oddKeys.length === idleKeys.length,
    idleKeys,
  };
}

export async function learnHold(session: Session, model: Model): Promise<Model> {
  const { digits } = model;
  const shown = intoSight(model);
  const playbacks = await session.play([
    onEmptyField(digits.join(''), 'hold', shown),
    onEmptyField(digits.join(''), 'hold', 'hold', shown),
    onEmptyField(digits.join(''), shown, 'hold', shown, 'hold', shown),
  ]);
  const isIdle =
    playbacks[0]?.pictures.at(-1)?.board ===
    model
      .run(onEmptyField(digits.join(''), shown))
      .map(({ state }) => model.boardOf(state))
      .at(-1);
  return isIdle ? model : bestFit(model.with({ hold: 'once' }), [model.with({ hold: 'unlimited' })], playbacks).model;
}
