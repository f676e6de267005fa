import {
  diffBoards,
  type BoardDiff,
  type CellMark,
  type Grid,
  type Mark,
  type Patch,
  type Place,
  type Say,
  type Scene,
  type Tile,
} from '../../core';
import type { Command, RuleSet, State } from '../rules/contract';

export function sceneOf(rules: RuleSet, state: State, marks: readonly Mark[] = [], command?: Command): Scene {
  const scene = rules.presenter.draw(state, command);
  return { ...scene, marks: [...scene.marks, ...marks] };
}

/** The height of a grid as it is drawn, in cells. */
export function heightOf({ rows, folds = [] }: Pick<Grid, 'rows' | 'folds'>): number {
  return folds.reduce((height, { count }) => height - (count - 1), rows);
}

/** How many cells below the top of its grid a row is drawn. The rows of a fold share one offset. */
export function offsetOfRow(grid: Grid, row: number): number {
  const { folds = [], upward } = grid;
  const line = folds.reduce((at, { first, count }) => at - Math.max(0, Math.min(row - first, count - 1)), row);
  return upward ? heightOf(grid) - 1 - line : line;
}

/** The inverse of `offsetOfRow`. It keeps any fraction, and gives the first row of a fold. */
export function rowAtOffset(grid: Grid, offset: number): number {
  const { folds = [], upward } = grid;
  const line = upward ? heightOf(grid) - 1 - offset : offset;
  return folds.reduce((row, { first, count }) => (Math.round(row) > first ? row + count - 1 : row), line);
}

/** The rows that are not folded away, in order. */
export function shownRows({ rows, folds = [] }: Grid): number[] {
  return Array.from({ length: rows }, (_, row) => row).filter(
    (row) => !folds.some(({ first, count }) => row >= first && row < first + count),
  );
}

export function factsText({ facts }: Scene, say: Say, separator = '  '): string {
  return facts.map(({ label, value }) => `${say(label)} ${value}`).join(separator);
}

export function isInZone({ zone }: Grid, column: number, row: number): boolean {
  const line = zone?.axis === 'row' ? row : column;
  return zone !== undefined && line >= zone.first && line <= zone.last;
}

export function patchAt({ patches }: Grid, { column, row }: Pick<Place, 'column' | 'row'>): Patch | undefined {
  return patches?.findLast(
    ({ top, left, rows, columns }) => row >= top && row < top + rows && column >= left && column < left + columns,
  );
}

/** Where the stacks or the active pieces of two scenes differ. */
export function diffScenes(ours: Scene, theirs: Scene): BoardDiff {
  const solid = ({ tiles }: Scene): Tile[] => tiles.filter(({ role }) => role === 'stack' || role === 'active');
  return diffBoards(solid(ours), solid(theirs));
}

export function withDifferences(scene: Scene, cells: BoardDiff): Scene {
  return { ...scene, marks: [...scene.marks, ...cells.map((cell): CellMark => ({ kind: 'differs', ...cell }))] };
}
