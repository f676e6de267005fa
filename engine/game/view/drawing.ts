import { keyOf, msg, widthOf, type Grid, type Say, type Scene, type Tile } from '../../core';
import { markShapes } from './mark-shapes';
import { ACCENTS, PAINTS } from './palette';
import { heightOf, isInZone, patchAt, shownRows } from './scene';
import { CELL, cornerOf, label, square, type Attributes, type Point, type SvgShape } from './shape';

/** A scene as SVG elements, back to front. The panel and `toSvg` both draw exactly these. */
export interface SvgDrawing {
  readonly box: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  readonly shapes: readonly SvgShape[];
  /** False if it shows only pieces, as a sheet of kicks does. */
  readonly hasBoard: boolean;
  /** Where an unused area at the bottom right begins, such as the one beside the judge's green board. */
  readonly freeCorner?: Point;
}

const MARGIN = 1.3 * CELL;
/** Beside a board, the queue and the hold are drawn at this scale, to leave the room to the board. */
const TRAY_SCALE = 0.55;
/** The room above a tray for its title, in cells. */
const TRAY_TITLE = 1.35;

/** A grid at its place in the drawing. */
interface Placed {
  readonly grid: Grid;
  readonly scale: number;
}

/** Stacks the trays beside a board from the top, the shortest first, so that the hold is above the queue. */
function placedGrids({ grids }: Scene): Placed[] {
  const boards = grids.filter(({ title }) => !title).map((grid) => ({ grid, scale: 1 }));
  if (boards.length === 0) return grids.map((grid) => ({ grid, scale: 1 }));
  const trays = grids.filter(({ title }) => title).toSorted((a, b) => a.rows - b.rows);
  const stacked = trays.map((grid, index) => {
    const top = trays.slice(0, index).reduce((sum, { rows }) => sum + rows * TRAY_SCALE + TRAY_TITLE, 0.95);
    return { grid: { ...grid, top, left: grid.left + 0.2 }, scale: TRAY_SCALE };
  });
  return [...boards, ...stacked];
}

/** Scales the shapes about the grid's top left corner. */
function scaled({ grid, scale }: Placed, shapes: SvgShape[]): SvgShape[] {
  if (scale === 1) return shapes;
  const [x, y] = [grid.left, grid.top].map((cells) => (cells * CELL * (1 - scale)).toFixed(1));
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return shapes.map((shape) => ({ ...shape, attributes: { ...shape.attributes, transform } }));
}

/** `isSmall` is for a picture at about half size, where only large, sparse labels can be read. */
export function drawingOf(scene: Scene, say: Say, isSmall = false): SvgDrawing {
  const placed = placedGrids(scene);
  const grids = placed.map(({ grid }) => grid);
  const hasBoard = grids.some(({ title }) => !title);
  const hasField = grids.some(({ upward }) => upward);
  const fontSize = !isSmall ? 9.5 : grids.some((grid) => heightOf(grid) > 15) ? 20 : 13;
  const tilesOn = ({ grid, scale }: Placed): SvgShape[] =>
    scene.tiles
      .filter((tile) => tile.grid === grid.name)
      .flatMap((tile) => tileShapes(grid, tile, isSmall || scale < 1));
  const shapes = [
    ...placed.flatMap((each) => scaled(each, groundShapes(each.grid))),
    ...grids.flatMap((grid) => [
      ...axisShapes(grid, scene.marks, fontSize, say),
      ...foldShapes(grid, Math.min(fontSize, 13), say),
    ]),
    ...placed.flatMap((each) => scaled(each, tilesOn(each))),
    ...grids.flatMap((grid) =>
      scene.marks.filter((mark) => mark.grid === grid.name).flatMap((mark) => markShapes(grid, mark)),
    ),
  ];
  const right = Math.max(...placed.map(({ grid, scale }) => grid.left + grid.columns * scale)) * CELL;
  const bottom =
    Math.max(...placed.map(({ grid, scale }) => grid.top + heightOf(grid) * scale + (grid.upward ? 0.6 : 0))) * CELL;
  // A field has its column numbers below it, and needs less room above.
  const top = hasField ? CELL / 2 : MARGIN;
  // A rotation can try cells that lie two columns beyond the wall.
  const left = hasField ? 2 * CELL : hasBoard ? MARGIN : CELL / 2;
  const lower = grids.find((grid) => grid.top > 0 && !grid.title);
  return {
    hasBoard,
    freeCorner: lower && [(lower.left + lower.columns + 1.2) * CELL, (lower.top - 0.9) * CELL],
    box: { x: -left, y: -top, width: left + right + CELL / 2, height: top + bottom + CELL / 2 },
    shapes: [...new Map(shapes.map((shape) => [shape.key, shape])).values()],
  };
}

/** Each fold is a zigzag across the board, with the number of its rows in the middle if there is room. */
function foldShapes(grid: Grid, fontSize: number, say: Say): SvgShape[] {
  const width = grid.columns * CELL;
  return (grid.folds ?? []).flatMap(({ first, count, hidesTiles }, index): SvgShape[] => {
    const [x, top] = cornerOf(grid, { column: 0, row: first });
    const y = top + CELL / 2;
    const words = say(msg('scene.folded', { count, hidesTiles }));
    const wordsWidth = (widthOf(words) * 0.62 + 1) * fontSize;
    const text = wordsWidth < width ? words : '';
    const teeth = Math.floor((width - (text ? wordsWidth : 0)) / 2 / 8);
    const zigzag = (from: number, by: number): string => `M${from} ${y + 1.5}${`l${by} -3l${by} 3`.repeat(teeth)}`;
    const line = { class: 'fold', d: zigzag(x + 1, 4) + zigzag(x + width - 1, -4), fill: 'none' };
    const stroke = { stroke: 'currentColor', 'stroke-opacity': 0.3, 'stroke-linejoin': 'round' };
    const style = { class: 'axis', fill: 'currentColor', 'fill-opacity': 0.7, 'font-size': fontSize };
    return [
      { key: `fold:${grid.name}:${index}`, tag: 'path', attributes: { ...line, ...stroke } },
      label(`folded:${grid.name}:${index}`, [x + width / 2, y], text, style),
    ];
  });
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
  const places = shownRows(grid).flatMap((row) =>
    Array.from({ length: grid.columns }, (_, column) => ({ grid: grid.name, column, row })),
  );
  return places.map((place): SvgShape => {
    const { tint, isZone } = patchAt(grid, place) ?? {
      tint: grid.tint,
      isZone: isInZone(grid, place.column, place.row),
    };
    const fill = tint ? PAINTS[tint] : 'currentColor';
    const [usual, light] = tint ? [0.22, 0.08] : [0.08, 0.025];
    const outline = isZone
      ? { stroke: fill, 'stroke-opacity': tint ? 0.44 : 0.26, 'stroke-width': 0.7, 'stroke-dasharray': '2 2' }
      : undefined;
    const attributes = { class: 'cell', fill, 'fill-opacity': isZone ? light : usual, ...outline };
    return {
      ...square(`cell:${keyOf(place)}`, cornerOf(grid, place), isZone ? 1.3 : 1, attributes),
      place,
      role: 'cell',
    };
  });
}

function axisShapes(grid: Grid, marks: Scene['marks'], size: number, say: Say): SvgShape[] {
  const isSparse = size >= CELL;
  const style = { class: 'axis', fill: 'currentColor', 'fill-opacity': 0.7, 'font-size': size };
  const [left, top] = [grid.left * CELL, grid.top * CELL];
  if (grid.title)
    return [
      label(`title:${grid.name}`, [left - 1, top - CELL * 0.6], say(grid.title), { ...style, 'text-anchor': 'start' }),
    ];

  const columns = Array.from({ length: grid.columns }, (_, column) => column);
  const every = (step: number, numbers: number[]): number[] => numbers.filter((at) => !isSparse || at % step === 0);
  // A mark just beyond the left wall takes the place of its row's number.
  const isCovered = (row: number): boolean =>
    marks.some((mark) => mark.grid === grid.name && 'column' in mark && mark.column === -1 && mark.row === row);
  const rows = shownRows(grid).filter((row) => !isCovered(row));
  const axisY = grid.upward ? top + heightOf(grid) * CELL + size * 0.8 : top - size * 0.8;
  return [
    ...every(3, columns).map((column) =>
      label(`x:${grid.name}:${column}`, [left + (column + 0.5) * CELL, axisY], column, style),
    ),
    ...every(5, rows).map((row) =>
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
    // It covers only the gap and the rounded corners. A longer overlap would thicken the antialiased edges.
    const [start, length] = [CELL - 4, 8];
    const bridge: Attributes =
      tile.joins === 'right' ? { x: x + start, width: length } : { y: y + start, height: length };
    shapes.push(square(`join:${key}`, [x, y], 1, { class: 'join', fill, rx: 0, ...bridge }));
  }
  const { letter = tile.paint.length === 1 ? tile.paint : 'X' } = tile;
  if (letter !== '' && letter !== 'X' && !isSmall) {
    const style = { class: 'letter', fill: ACCENTS.onTile, 'fill-opacity': 0.45, 'font-size': 8, 'font-weight': 700 };
    shapes.push(label(`letter:${key}`, [x + CELL / 2, y + CELL / 2], letter, style));
  }
  return shapes;
}
