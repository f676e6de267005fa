import { msg, type Place } from '../../core';
import { originOf, statementViewAt, type GamePoint, type StatementView } from '../../game';
import type { Sentence, Shown } from './view';

function storyOf({ happened, notable, details, hasFailed }: StatementView): Sentence[] {
  return [
    ...happened.map((text): Sentence => ({
      text,
      weight: hasFailed ? 'failed' : notable.includes(text) ? 'notable' : 'plain',
    })),
    ...details.map((text): Sentence => ({ text, weight: 'detail' })),
  ];
}

/** The phase that was picked, or else the point itself, which the debugger may have left part-way through a step. */
export function shownAt(point: GamePoint, picked?: number): Shown {
  const whole = statementViewAt({ ...point, events: undefined });
  const phases = whole.phases.length > 0 ? [...whole.phases.map(({ label }) => label), msg('phase.after')] : [];
  const phase = whole.phases[picked ?? -1];
  if (phase) {
    const story: Sentence[] = [{ text: phase.caption, weight: 'notable' }];
    return { scene: phase.scene, story, phases, phase: whole.phases.indexOf(phase), events: phase.events };
  }
  const { events = Infinity } = point;
  if (picked !== undefined || events >= (point.document.stepAt(point.index)?.events.length ?? 0))
    return { scene: whole.scene, story: storyOf(whole), phases, phase: whole.phases.length };
  const part = statementViewAt(point);
  return { scene: part.scene, story: storyOf(part), phases, phase: part.phases.length - 1, events };
}

/** The entry that placed the tile at `place`, as it stands after the point's events. */
export function entryThatPlaced({ document, index, events }: GamePoint, place: Place): number | undefined {
  const step = originOf(document.timeline, document.entries[index]?.steps ?? 0, place, events);
  return step === undefined ? undefined : document.indexOfStep(step + 1);
}
