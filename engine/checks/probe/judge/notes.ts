// Notes on what the probe could not check, and on designs that it knows of without an example.
import { msg, type MissingPart } from '../../../core';
import { tallyOf } from '../bot/tally';
import type { Knowledge } from '../knowledge';
import { isRotation } from '../protocol';
import { Session } from '../session';
import { observedIf, type Observed } from './lead';

export function notesOn(session: Session, knowledge: Knowledge, lacksClears: boolean): Observed[] {
  const { survey, keys, model, pieces, played, keepsScore } = knowledge;
  const { locking, walls, descent } = survey;
  const { budget, skipped } = session;
  const stages = [...budget.cutStages];
  const idleKeys = [...survey.idleKeys, ...survey.keys.filter((key) => !keys.includes(key))];
  const unchecked = (isSo: boolean, id: MissingPart): Observed[] =>
    observedIf(isSo, id, msg('unchecked.part', { part: id }));
  const isThorough = skipped === 0 && stages.length === 0 && !played;
  return [
    ...observedIf(
      locking.oddKeys.length > 0 && locking.exists,
      'beyond-keys',
      msg('finding.oddKeys', { keys: locking.oddKeys }),
    ),
    ...observedIf(walls === 'wrapping', 'beyond-walls', msg('finding.wraps')),
    ...observedIf(
      model.fallsBeforeSteering > 0,
      'beyond-move',
      msg('finding.steersLate', { rows: model.fallsBeforeSteering }),
    ),
    ...unchecked(descent !== 'fall', 'no-gravity'),
    ...unchecked(walls === 'none', 'no-walls'),
    ...unchecked(!keys.some(isRotation), 'no-rotation'),
    ...unchecked(!locking.exists, 'no-locking'),
    ...unchecked(lacksClears, 'no-clears'),
    ...unchecked(pieces.length === 1, 'one-piece'),
    ...unchecked(!keepsScore, 'score-unchecked'),
    ...unchecked(locking.exists && !survey.setsStack, 'stack-not-set'),
    ...unchecked(locking.exists && !survey.setsPieces && survey.findings.length === 0, 'pieces-not-set'),
    ...observedIf(
      locking.exists && played !== undefined,
      'played-by-bot',
      msg('unchecked.playedByBot', tallyOf(knowledge)),
    ),
    ...unchecked(isThorough && !session.hasEnded, 'never-ends'),
    ...observedIf(idleKeys.length > 0, 'idle-keys', msg('unchecked.idleKeys', { keys: idleKeys })),
    ...observedIf(stages.length > 0, 'out-of-budget', msg('unchecked.outOfBudget', { limit: budget.limit, stages })),
    ...observedIf(skipped > 0, 'unfinished', msg('unchecked.unfinished', { trials: skipped })),
  ];
}
