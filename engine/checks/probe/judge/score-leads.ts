// Scores that look wrong under any rules.
import { msg } from '../../../core';
import type { Knowledge } from '../knowledge';
import { pointsByRowsSeen } from '../learn/scores';
import { eventIn } from '../model';
import type { Playback } from '../protocol';
import { differencesOf } from './compare';
import { actionIn, observedIf, type Lead, type Observed } from './lead';

/** A clear that scores nothing, where a smaller one scores. */
export function unscoredLeads({ model }: Knowledge, history: readonly Playback[]): Lead[] {
  const { lines: table } = model.spec.score;
  if (typeof table === 'number') return [];
  const [lock = 0] = table;
  const rows = table.findIndex((points, count) => count > 1 && points <= lock && (table[count - 1] ?? 0) > lock);
  const fewer = table[rows - 1];
  if (fewer === undefined) return [];
  const locate: Lead['locate'] = (playback) => {
    const step = model.run(playback.trial).findIndex((result) => eventIn(result, 'cleared')?.rows.length === rows);
    return step > 0 && playback.pictures[step]?.isOver === false && differencesOf(model, playback).length === 0
      ? step
      : undefined;
  };
  return [
    {
      id: 'clear-scores-nothing',
      model,
      playbacks: history,
      locate,
      describe: () => msg('finding.unscored', { rows, fewer: fewer - lock }),
    },
  ];
}

/** A score that starts as a number, and later is NaN or the like. */
export function badScoreLead({ model }: Knowledge, history: readonly Playback[]): Lead {
  const locate: Lead['locate'] = ({ pictures }) => {
    const step = pictures.findIndex(({ badScore }) => badScore !== undefined);
    return step > 0 ? step : undefined;
  };
  const describe: Lead['describe'] = (example) => {
    const { playback, step } = example;
    const rows = eventIn(model.run(playback.trial)[step], 'cleared')?.rows.length ?? 0;
    return msg('finding.badScore', { key: actionIn(example).key, rows, text: playback.pictures[step]?.badScore ?? '' });
  };
  return { id: 'score-not-a-number', model, playbacks: history, locate, describe };
}

export function flatScoreFindings(knowledge: Knowledge): Observed[] {
  const [points = 0, ...others] = pointsByRowsSeen(knowledge);
  const isFlat = points > 0 && others.length > 0 && others.every((other) => other === points);
  return observedIf(isFlat, 'flat-score', msg('finding.flatScore', { points }));
}
