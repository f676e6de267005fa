import { msg, type Grid, type Message, type Scene, type Tile } from '../../core';

function rowSentences({ name: grid }: Grid, tiles: readonly Tile[]): Message[] {
  const ascending = (numbers: Iterable<number>): number[] => [...numbers].sort((a, b) => a - b);
  if (tiles.length === 0) return [msg('scene.isEmpty', { grid })];
  return ascending(new Set(tiles.map(({ row }) => row))).map((row) => {
    const columns = ascending(tiles.filter((tile) => tile.row === row).map(({ column }) => column));
    return msg('scene.row', { grid, row, columns });
  });
}

/** The scene in sentences, for a screen reader, which cannot make sense of a grid of dots. */
export function sceneSentences(scene: Scene): Message[] {
  return scene.grids.flatMap((grid) => {
    if (grid.title) return [msg('scene.pieces', { title: grid.title, pieces: grid.pieces ?? [] })];
    const tiles = scene.tiles.filter((tile) => tile.grid === grid.name && tile.role !== 'ghost');
    const [active, resting] = [
      tiles.filter(({ role }) => role === 'active'),
      tiles.filter(({ role }) => role !== 'active'),
    ];
    const cells = active.map(({ column, row }) => [column, row] as const);
    return [
      ...(active[0] ? [msg('scene.active', { piece: active[0].letter ?? active[0].paint, cells })] : []),
      ...rowSentences(grid, resting),
    ];
  });
}
