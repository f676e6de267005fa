import { msg, type CellMark, type Message, type Scene } from '../../core';
import type { GameEvent, RuleSet, State, Step } from '../rules/contract';
import type { Explanation } from '../rules/presenter';
import { traceBack } from '../timeline/origin';
import { project } from '../timeline/project';
import { sceneOf } from './scene';

export interface PhaseView {
  readonly label: Message;
  readonly caption: Message;
  readonly scene: Scene;
  /** How many of the step's events have been applied in this phase's scene. */
  readonly events: number;
}

/** What one step did, in words and pictures. */
export interface StepView {
  readonly scene: Scene;
  readonly happened: readonly Message[];
  /** The sentences of `happened` that the statement itself does not imply: a clear, a kick, a blocked move. */
  readonly notable: readonly Message[];
  readonly details: readonly Message[];
  /** The board before the step, and then between its events. */
  readonly phases: readonly PhaseView[];
}

/** Each event's explanation, with the state that it leaves. */
export function explainEach(
  rules: RuleSet,
  before: State,
  events: readonly GameEvent[],
): (Explanation<State> & { after: State })[] {
  let state = before;
  return events.map((event) => {
    const after = project(rules, state, [event]);
    const explanation = rules.presenter.explain(event, state, after);
    state = after;
    return { ...explanation, after };
  });
}

export function stepViewOf(rules: RuleSet, before: State, { command, events }: Step): StepView {
  const explanations = explainEach(rules, before, events);
  const phases: PhaseView[] = [
    {
      label: msg('phase.before'),
      caption: msg('phase.beforeStep'),
      scene: sceneOf(rules, before, [], command),
      events: 0,
    },
  ];
  let wasSimultaneous = false;
  explanations.forEach(({ phases: shown = [], after }, index) => {
    for (const { label, caption, state, marks, isSimultaneous = false } of shown) {
      const scene = sceneOf(rules, state, marks, command);
      const phase = { label, caption, scene, events: state === after ? index + 1 : index };
      const twin = wasSimultaneous && isSimultaneous ? phases.pop() : undefined;
      phases.push(twin ? joined(twin, phase) : phase);
      wasSimultaneous = isSimultaneous;
    }
  });

  const marks = explanations.flatMap((explanation) => explanation.marks ?? []);
  const scene = sceneOf(rules, explanations.at(-1)?.after ?? before, marks, command);
  const landed = scene.tiles
    .filter((tile) => tile.role === 'stack' && traceBack(rules, events, tile) === 'placed')
    .map(({ grid, column, row }): CellMark => ({ kind: 'landed', grid, column, row }));
  const hasLanding = phases.some((phase) => phase.scene.marks.some(({ kind }) => kind === 'landed'));
  // Once the piece has locked, the cells that a rotation tried are no longer relevant.
  const kept = scene.marks.filter(({ kind }) => kind !== 'tried');
  return {
    scene: hasLanding ? { ...scene, marks: [...landed, ...kept] } : scene,
    happened: explanations.flatMap(({ text }) => text ?? []),
    notable: explanations.flatMap(({ text, hint, points, marks }) => (text && (hint ?? points ?? marks) ? text : [])),
    details: explanations.flatMap(({ details }) => details ?? []),
    phases,
  };
}

function joined(first: PhaseView, second: PhaseView): PhaseView {
  return {
    ...second,
    caption: msg('common.clauses', { clauses: [first.caption, second.caption] }),
    scene: { ...second.scene, marks: [...first.scene.marks, ...second.scene.marks] },
  };
}
