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

/** How many cells below the top of its grid a row is drawn. */
export function offsetOfRow(grid: Grid, row: number): number {
  return grid.upward ? grid.rows - 1 - row : row;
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
