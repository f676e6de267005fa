import { keyOf, type Grid, type Say, type Scene, type Tile } from '../../core';
import { markShapes } from './mark-shapes';
import { ACCENTS, PAINTS } from './palette';
import { isInZone, patchAt } from './scene';
import { CELL, cornerOf, label, square, type Point, type SvgShape } from './shape';

/** A scene as SVG elements, back to front. The panel and `toSvg` both draw exactly these. */
export interface SvgDrawing {
  readonly box: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  readonly shapes: readonly SvgShape[];
  /** The top left of a bottom right corner that no grid uses, as beside the judge's green board. */
  readonly freeCorner?: Point;
}

const MARGIN = 1.3 * CELL;
const TRAY_GAP = 2;

/** Stacks the titled grids beside a board from the top, the shortest first, so that the hold does not hang below a short queue. */
function withTraysStacked(scene: Scene): Scene {
  if (scene.grids.every(({ title }) => title)) return scene;
  let top = 0;
  const trays = scene.grids.filter(({ title }) => title).toSorted((a, b) => a.rows - b.rows);
  const stacked = trays.map((grid) => ({ ...grid, top: (top += grid.rows + TRAY_GAP) - grid.rows - TRAY_GAP }));
  return { ...scene, grids: [...scene.grids.filter(({ title }) => !title), ...stacked] };
}

/** A `small` drawing is drawn at under half size, where only large, sparse labels can be read. */
export function drawingOf(given: Scene, say: Say, isSmall = false): SvgDrawing {
  const scene = withTraysStacked(given);
  const isTall = scene.grids.some((grid) => grid.rows > 10);
  const fontSize = !isSmall ? 9.5 : isTall ? 20 : 13;
  const shapes = [
    ...scene.grids.flatMap((grid) => [...groundShapes(grid), ...axisShapes(grid, fontSize, say)]),
    ...scene.grids.flatMap((grid) =>
      scene.tiles.filter((tile) => tile.grid === grid.name).flatMap((tile) => tileShapes(grid, tile, isSmall)),
    ),
    ...scene.grids.flatMap((grid) =>
      scene.marks.filter((mark) => mark.grid === grid.name).flatMap((mark) => markShapes(grid, mark)),
    ),
  ];
  const right = Math.max(...scene.grids.map((grid) => grid.left + grid.columns)) * CELL;
  const bottom = Math.max(...scene.grids.map((grid) => grid.top + grid.rows + (grid.upward ? 1 : 0))) * CELL;
  // A turned piece can be two cells through the wall.
  const left = isTall ? 2 * CELL : MARGIN;
  const lower = scene.grids.find(({ top, title }) => top > 0 && !title);
  return {
    freeCorner: lower && [(lower.left + lower.columns + 1.2) * CELL, (lower.top - 0.9) * CELL],
    box: { x: -left, y: -MARGIN, width: left + right + CELL / 2, height: MARGIN + bottom + CELL / 2 },
    shapes: [...new Map(shapes.map((shape) => [shape.key, shape])).values()],
  };
}

export function groundShapes(grid: Grid): SvgShape[] {
  if (grid.title) {
    const [x, y, width, height] = [
      grid.left * CELL - 4,
      grid.top * CELL - 4,
      grid.columns * CELL + 8,
      grid.rows * CELL + 8,
    ];
    const attributes = { x, y, width, height, rx: 6, fill: 'currentColor', 'fill-opacity': 0.04 };
    return [{ key: `tray:${grid.name}`, tag: 'rect', attributes }];
  }
  return Array.from({ length: grid.rows * grid.columns }, (_, index): SvgShape => {
    const place = { grid: grid.name, column: index % grid.columns, row: Math.floor(index / grid.columns) };
    const { tint, isZone } = patchAt(grid, place) ?? {
      tint: grid.tint,
      isZone: isInZone(grid, place.column, place.row),
    };
    const fill = tint ? PAINTS[tint] : 'currentColor';
    const [usual, light] = tint ? [0.22, 0.08] : [0.08, 0.025];
    const outline = isZone
      ? { stroke: fill, 'stroke-opacity': usual * 2, 'stroke-width': 0.7, 'stroke-dasharray': '2 2' }
      : undefined;
    const attributes = { class: 'cell', fill, 'fill-opacity': isZone ? light : usual, ...outline };
    return {
      ...square(`cell:${keyOf(place)}`, cornerOf(grid, place), isZone ? 1.3 : 1, attributes),
      place,
      role: 'cell',
    };
  });
}

function axisShapes(grid: Grid, size: number, say: Say): SvgShape[] {
  const isSparse = size >= CELL;
  const style = { class: 'axis', fill: 'currentColor', 'fill-opacity': 0.7, 'font-size': size };
  const [left, top] = [grid.left * CELL, grid.top * CELL];
  if (grid.title)
    return [
      label(`title:${grid.name}`, [left, top - CELL * 0.7], say(grid.title), { ...style, 'text-anchor': 'start' }),
    ];

  const numbers = (count: number, step: number): number[] =>
    Array.from({ length: count }, (_, index) => index).filter((index) => !isSparse || index % step === 0);
  const axisY = grid.upward ? top + grid.rows * CELL + size * 0.8 : top - size * 0.8;
  return [
    ...numbers(grid.columns, 3).map((column) =>
      label(`x:${grid.name}:${column}`, [left + (column + 0.5) * CELL, axisY], column, style),
    ),
    ...numbers(grid.rows, 5).map((row) =>
      label(`y:${grid.name}:${row}`, [left - 4, cornerOf(grid, { column: 0, row })[1] + CELL / 2], row, {
        ...style,
        'text-anchor': 'end',
      }),
    ),
  ];
}

export function tileShapes(grid: Grid, tile: Tile, isSmall: boolean): SvgShape[] {
  const key = `${tile.role}:${keyOf(tile)}`;
  const [x, y] = cornerOf(grid, tile);
  const fill = tile.colour ?? PAINTS[tile.paint];
  if (tile.role === 'ghost') {
    return [square(key, [x, y], 2, { class: 'ghost', fill, 'fill-opacity': 0.14, stroke: fill, 'stroke-width': 1.2 })];
  }
  const outline = tile.role === 'active' ? { stroke: 'currentColor', 'stroke-width': 1.3 } : undefined;
  const place = { grid: tile.grid, column: tile.column, row: tile.row };
  const shapes: SvgShape[] = [
    { ...square(key, [x, y], 1, { class: `tile ${tile.role}`, fill, ...outline }), place, role: tile.role },
  ];
  if (tile.joins) {
    const [dx, dy] = tile.joins === 'right' ? [CELL / 2, 0] : [0, CELL / 2];
    shapes.push(square(`join:${key}`, [x + dx, y + dy], 1, { class: 'join', fill, rx: 0 }));
  }
  const { letter = tile.paint.length === 1 ? tile.paint : 'X' } = tile;
  if (letter !== '' && letter !== 'X' && !isSmall) {
    const style = { class: 'letter', fill: ACCENTS.onTile, 'fill-opacity': 0.45, 'font-size': 8, 'font-weight': 700 };
    shapes.push(label(`letter:${key}`, [x + CELL / 2, y + CELL / 2], letter, style));
  }
  return shapes;
}
