// Gives all the boards of a game one size in the panel, so that the picture stays still from step to step.
import type { Scene } from '../../core';
import { folded, heightToPlay, withoutEmptyTrays, type GameDocument, type GamePoint, type Step } from '../../game';

/** What a board needs: its height in cells, and the names of the trays that have pieces. */
interface Needs {
  readonly height: number;
  readonly trays: readonly string[];
}

const LEAST_HEIGHT = 12;
/** The height grows by this many rows at a time, so that it seldom changes while the user plays. */
const HEIGHT_STEP = 3;
/** A longer game is sampled at even intervals. */
const MOST_SAMPLES = 256;

/** An edit keeps the steps above it, so only those below it are measured again. */
const needsAfter = new WeakMap<Step, Needs>();

function needsOf(scene: Scene): Needs {
  return { height: heightToPlay(scene), trays: scene.grids.flatMap(({ name, pieces }) => (pieces?.length ? name : [])) };
}

function sampledNeeds({ timeline, rules }: GameDocument): Needs[] {
  const interval = 2 ** Math.ceil(Math.log2(Math.max(1, timeline.length / MOST_SAMPLES)));
  const samples: Needs[] = [];
  for (let index = 0, step; (step = timeline.steps[index]); index += interval) {
    const needs = needsAfter.get(step) ?? needsOf(rules.presenter.draw(timeline.stateAt(index + 1)));
    needsAfter.set(step, needs);
    samples.push(needs);
  }
  return samples;
}

/** A scene of this game, folded to the height that the whole game needs, with the trays that the game uses. */
export function framed(scene: Scene, { document, index }: GamePoint): Scene {
  if (!scene.grids.some(({ upward }) => upward)) return scene;
  const all = [needsOf(document.rules.presenter.draw(document.stateAfter(index))), ...sampledNeeds(document)];
  const height = Math.max(LEAST_HEIGHT, ...all.map((needs) => needs.height));
  const trays = new Set(all.flatMap((needs) => needs.trays));
  return folded(withoutEmptyTrays(scene, trays), HEIGHT_STEP * Math.ceil(height / HEIGHT_STEP));
}
