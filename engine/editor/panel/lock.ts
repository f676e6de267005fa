import type { Figure } from '../../checks/shared';
import { msg, type Message, type Scene } from '../../core';
import { compacted, diffScenes, withDifferences } from '../../game';

/** A board as it was when it was locked. It is plain data, so it survives edits, closing its file, and a reload. */
export interface Lock {
  readonly file: { readonly id: string; readonly name: string };
  readonly heading: Message;
  readonly scene: Scene;
}

export interface LockComparison {
  readonly locked: Figure;
  readonly current: Figure;
  readonly difference: Message;
}

const gridNames = ({ grids }: Scene): string => grids.flatMap(({ name, title }) => (title ? [] : name)).join();

/** A comparison shows differences alone, without the marks of each step. `height` is the least for a folded field. */
export function comparedWith(
  { file, heading, scene: locked }: Lock,
  { title, scene: shown }: Figure,
  height: number,
): LockComparison {
  const isComparable = gridNames(locked) === gridNames(shown);
  const cells = isComparable ? diffScenes(shown, locked) : [];
  const bare = (scene: Scene): Scene => withDifferences({ ...scene, marks: [] }, cells);
  const [left, right] = compacted(bare(locked), bare(shown), height);
  return {
    locked: { title: msg('panel.locked', { file: file.name, heading }), scene: left },
    current: { title, scene: right },
    difference: !isComparable
      ? msg('panel.unlike')
      : cells.length === 0
        ? msg('panel.same')
        : msg('panel.differ', { cells: cells.length }),
  };
}
