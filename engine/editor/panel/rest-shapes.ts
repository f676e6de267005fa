import { keyOf, type Grid } from '../../core';
import { ACCENTS, CELL, cornerOf, PAINTS, square, type SvgShape } from '../../game';
import { covers, middleOf, type Aim, type RestView } from './rests';

function centreOf(grid: Grid, aim: Aim): { cx: number; cy: number } {
  const [x, y] = cornerOf(grid, aim);
  return { cx: x + CELL / 2, cy: y + CELL / 2 };
}

/** A star on the T's centre: solid for a full spin, and hollow for a mini. */
function spinShape(grid: Grid, rest: RestView): SvgShape {
  const middle = middleOf(rest);
  const centre = { grid: grid.name, column: Math.round(middle.column), row: Math.round(middle.row) };
  const { cx, cy } = centreOf(grid, centre);
  const attributes = {
    class: `spin ${rest.spin}`,
    d: `M${cx} ${cy - 7}q1.2 5.8 7 7q-5.8 1.2 -7 7q-1.2 -5.8 -7 -7q5.8 -1.2 7 -7z`,
    fill: rest.spin === 'full' ? ACCENTS.spin : 'none',
    stroke: rest.spin === 'full' ? ACCENTS.onTile : 'currentColor',
    'stroke-width': rest.spin === 'full' ? 0.7 : 1.1,
    'stroke-linejoin': 'round',
  };
  return { key: `spin:${keyOf(centre)}`, tag: 'path', attributes };
}

/** A dot in each cell that the piece can cover, the chosen place as tiles, and the spins. They lie over the board's drawing. */
export function restShapes(grid: Grid, rests: readonly RestView[], chosen: RestView | undefined): SvgShape[] {
  const isClear = (aim: Aim): boolean => !chosen || !covers(chosen, aim);
  const dots = rests
    .flatMap(({ tiles }) => tiles.filter(isClear))
    .map((tile): SvgShape => {
      const attributes = { class: 'rest', ...centreOf(grid, tile), r: 2, fill: tile.colour ?? PAINTS[tile.paint] };
      return { key: `rest:${keyOf(tile)}`, tag: 'circle', attributes };
    });
  const tiles = (chosen?.tiles ?? []).map((tile) => {
    const look = { fill: tile.colour ?? PAINTS[tile.paint], stroke: 'currentColor', 'stroke-width': 1.3 };
    return square(`chosen:${keyOf(tile)}`, cornerOf(grid, tile), 1, { class: 'chosen', 'fill-opacity': 0.8, ...look });
  });
  // Of the shapes that share a key, the last is drawn.
  const spins = [...rests.filter(({ spin }) => spin === 'mini'), ...rests.filter(({ spin }) => spin === 'full')];
  const stars = [...spins.filter((rest) => isClear(middleOf(rest))), ...(chosen?.spin ? [chosen] : [])].map((rest) =>
    spinShape(grid, rest),
  );
  return [...new Map([...dots, ...tiles, ...stars].map((shape) => [shape.key, shape])).values()];
}
