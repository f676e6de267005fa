import type { Grid, Scene } from '../../core';
import { foldedAlike } from './fold';

const GAP = 2;

/** Only the boards that can hold a stack, in one row. */
function boardsInRow(scene: Scene): Scene {
  const boards = scene.grids
    .filter(({ title, isEntrance }) => !title && !isEntrance)
    .toSorted((a, b) => a.left - b.left);
  const grids = boards.map((grid, index): Grid => {
    const left = boards.slice(0, index).reduce((sum, { columns }) => sum + columns + GAP, 0);
    return { ...grid, top: 0, left };
  });
  return { ...scene, grids };
}

/** Two scenes reduced to their boards, with the same empty rows folded, so that the pair can be drawn large. */
export function compacted(one: Scene, other: Scene, height?: number): [Scene, Scene] {
  const [first = one, second = other] = foldedAlike([boardsInRow(one), boardsInRow(other)], height);
  return [first, second];
}
