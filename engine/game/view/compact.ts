import type { Grid, Scene } from '../../core';

const LEAST_ROWS = 6;
const GAP = 2;

/** Two scenes cut down alike to the boards that hold tiles, in one row, so that a pair can be drawn large. */
export function compacted(one: Scene, other: Scene, leastRows = LEAST_ROWS): [Scene, Scene] {
  const used = [one, other].flatMap(({ tiles }) => tiles.filter(({ role }) => role !== 'preview'));
  const wanted = one.marks.flatMap((mark) => (mark.kind === 'wanted' ? mark : []));
  const rows = Math.max(leastRows, ...[...used, ...wanted].map(({ row }) => row + 2));
  const cut = (scene: Scene): Scene => {
    let left = 0;
    const boards = scene.grids
      .filter(({ title, isEntrance }) => !title && !isEntrance)
      .toSorted((a, b) => a.left - b.left);
    const grids = boards.map((grid): Grid => {
      left += grid.columns + GAP;
      return {
        ...grid,
        top: 0,
        left: left - grid.columns - GAP,
        rows: grid.upward ? Math.min(grid.rows, rows) : grid.rows,
      };
    });
    return { ...scene, grids };
  };
  return [cut(one), cut(other)];
}
