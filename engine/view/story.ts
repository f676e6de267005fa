import type { GameEvent, RuleSet, State, Step } from '../rules/contract';
import type { CellMark, Explanation, Scene } from '../rules/presenter';
import { traceBack } from '../timeline/origin';
import { project } from '../timeline/project';
import { sceneOf } from './scene';

export interface Frame {
  readonly label: string;
  readonly caption: string;
  readonly scene: Scene;
  /** How many of the step's events have changed its board. */
  readonly events: number;
}

/** What one step did, in words and pictures. */
export interface Story {
  readonly scene: Scene;
  readonly happened: readonly string[];
  readonly details: readonly string[];
  /** The board before the step, and then between its events. */
  readonly frames: readonly Frame[];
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

export function storyOf(rules: RuleSet, before: State, { command, events }: Step): Story {
  const explanations = explainEach(rules, before, events);
  const frames: Frame[] = [
    { label: 'before', caption: 'before this step', scene: sceneOf(rules, before, [], command), events: 0 },
  ];
  explanations.forEach(({ phases = [], after }, index) => {
    for (const { label, caption, state, marks } of phases) {
      addFrame(frames, {
        label,
        caption,
        scene: sceneOf(rules, state, marks, command),
        events: state === after ? index + 1 : index,
      });
    }
  });

  const marks = explanations.flatMap((explanation) => explanation.marks ?? []);
  const scene = sceneOf(rules, explanations.at(-1)?.after ?? before, marks, command);
  const landed = scene.tiles
    .filter((tile) => tile.role === 'stack' && traceBack(rules, events, tile) === 'placed')
    .map(({ grid, column, row }): CellMark => ({ kind: 'landed', grid, column, row }));
  const hasLanding = frames.some((frame) => frame.scene.marks.some(({ kind }) => kind === 'landed'));
  return {
    scene: hasLanding ? { ...scene, marks: [...landed, ...scene.marks] } : scene,
    happened: explanations.map(({ text }) => text).filter((text) => text !== ''),
    details: explanations.flatMap(({ details }) => details ?? []),
    frames,
  };
}

/** A block lands on green and on blue at once, so two landings in a row make one frame. */
function addFrame(frames: Frame[], frame: Frame): void {
  const last = frames.at(-1);
  if (last?.label !== 'landed' || frame.label !== 'landed') frames.push(frame);
  else {
    const marks = [...last.scene.marks, ...frame.scene.marks];
    frames[frames.length - 1] = {
      ...frame,
      caption: `${last.caption}; ${frame.caption}`,
      scene: { ...frame.scene, marks },
    };
  }
}
