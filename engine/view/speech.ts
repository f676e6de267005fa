import type { Grid, Scene, Tile } from '../rules/presenter';
import { listOf, numbered, pair } from '../rules/words';

function rowSentences(grid: Grid, tiles: readonly Tile[]): string[] {
  const rows = [...new Set(tiles.map(({ row }) => row))].sort((a, b) => a - b);
  if (rows.length === 0) return [`${grid.name} is empty.`];
  return rows.map((row) => {
    const columns = tiles.filter((tile) => tile.row === row).map(({ column }) => column);
    return `${grid.name} row ${row}: ${numbered(
      'column',
      columns.sort((a, b) => a - b),
    )}.`;
  });
}

/** The scene in sentences, for a screen reader, to which a grid of dots is noise. */
export function sceneSentences(scene: Scene): string[] {
  return scene.grids.flatMap((grid) => {
    const tiles = scene.tiles.filter((tile) => tile.grid === grid.name && tile.role !== 'ghost');
    if (grid.title) {
      const pieces = tiles.filter((_, index) => index % 4 === 0).map(({ paint }) => paint);
      return [`${grid.title}: ${listOf(pieces) || 'none'}.`];
    }
    const active = tiles.filter(({ role }) => role === 'active');
    const piece = active[0]
      ? [`Active ${active[0].paint} at ${active.map(({ column, row }) => pair([column, row])).join(' ')}.`]
      : [];
    return [
      ...piece,
      ...rowSentences(
        grid,
        tiles.filter(({ role }) => role !== 'active'),
      ),
    ];
  });
}
