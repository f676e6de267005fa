// Gives all the boards of a game one size in the panel, so that the picture stays still from step to step.
import type { Scene } from '../../core';
import { folded, heightToPlay, withoutEmptyTrays, type GameDocument, type GamePoint, type Step } from '../../game';

/** What a board needs: its height in cells, and the names of the trays that have pieces. */
export interface Frame {
  readonly height: number;
  readonly trays: readonly string[];
}

const MIN_HEIGHT = 12;
/** The height grows by this many rows at a time, so that it seldom changes while the user plays. */
const HEIGHT_STEP = 3;
/** A longer game is sampled at even intervals. */
const MAX_SAMPLES = 128;

/** An edit keeps the steps above it, so only those below it are measured again. */
const framesAfter = new WeakMap<Step, Frame>();

function frameOf(scene: Scene): Frame {
  return {
    height: heightToPlay(scene),
    trays: scene.grids.flatMap(({ name, pieces }) => (pieces?.length ? name : [])),
  };
}

function sampledFrames({ timeline, rules }: GameDocument): Frame[] {
  const interval = 2 ** Math.ceil(Math.log2(Math.max(1, timeline.length / MAX_SAMPLES)));
  const samples: Frame[] = [];
  for (let index = 0, step; (step = timeline.steps[index]); index += interval) {
    const frame = framesAfter.get(step) ?? frameOf(rules.presenter.draw(timeline.stateAt(index + 1)));
    framesAfter.set(step, frame);
    samples.push(frame);
  }
  return samples;
}

/** What all the boards of the game need. The point itself is measured too, since it may lie between samples. */
export function frameAt({ document, index }: GamePoint): Frame {
  if (!document.rules.variant) return { height: 0, trays: [] };
  const all = [frameOf(document.rules.presenter.draw(document.stateAfter(index))), ...sampledFrames(document)];
  const height = Math.max(MIN_HEIGHT, ...all.map((frame) => frame.height));
  return { height: HEIGHT_STEP * Math.ceil(height / HEIGHT_STEP), trays: all.flatMap(({ trays }) => trays) };
}

export function framed(scene: Scene, { height, trays }: Frame): Scene {
  return folded(withoutEmptyTrays(scene, new Set(trays)), height);
}
