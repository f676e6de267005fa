// Draws a board from someone's program beside the right one.
import { msg, type Message, type Scene } from '../../core';
import { diffScenes, withDifferences } from '../../game';

export interface Figure {
  readonly title: Message;
  readonly scene: Scene;
}

/** Both scenes, with the cells in which they differ marked. This is the one diff that checks show. */
export function markDifferences(yours: Scene, right: Scene): [yours: Scene, right: Scene] {
  const cells = diffScenes(yours, right);
  return [withDifferences(yours, cells), withDifferences(right, cells)];
}

/** "Yours" beside "right", with their differences marked. */
export function compareFigures(yours: Scene, right: Scene, title = msg('prints.yours')): [Figure, Figure] {
  const [markedYours, markedRight] = markDifferences(yours, right);
  return [
    { title, scene: markedYours },
    { title: msg('prints.right'), scene: markedRight },
  ];
}
