import type { Command, RuleSet, State } from '../rules/contract';
import type { CellMark, Grid, Mark, Place, Scene } from '../rules/presenter';

export function sceneOf(rules: RuleSet, state: State, marks: readonly Mark[] = [], command?: Command): Scene {
  const scene = rules.presenter.draw(state, command);
  return { ...scene, marks: [...scene.marks, ...marks] };
}

export function keyOf({ grid, column, row }: Place): string {
  return `${grid}:${column}:${row}`;
}

/** How many cells below the top of its grid a row is drawn. */
export function offsetOfRow(grid: Grid, row: number): number {
  return grid.upward ? grid.rows - 1 - row : row;
}

export function factsText({ facts }: Scene, separator = '  '): string {
  return facts.map(({ label, value }) => `${label} ${value}`).join(separator);
}

export function isInZone({ zone }: Grid, column: number, row: number): boolean {
  const line = zone?.axis === 'row' ? row : column;
  return zone !== undefined && line >= zone.first && line <= zone.last;
}

/** `scene`, with a mark wherever its stack or active piece is not as in `other`. */
export function markDifferences(scene: Scene, other: Scene): Scene {
  const solid = ({ tiles }: Scene): Map<string, Scene['tiles'][number]> =>
    new Map(tiles.filter(({ role }) => role === 'stack' || role === 'active').map((tile) => [keyOf(tile), tile]));
  const [ours, theirs] = [solid(scene), solid(other)];
  const marks = [...new Map([...ours, ...theirs])]
    .filter(([key]) => ours.get(key)?.paint !== theirs.get(key)?.paint)
    .map(([, { grid, column, row }]): CellMark => ({ kind: 'differs', grid, column, row }));
  return { ...scene, marks: [...scene.marks, ...marks] };
}
