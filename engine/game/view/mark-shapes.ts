import { keyOf, type CellMark, type Grid, type LineMark, type Mark } from '../../core';
import { ACCENTS } from './palette';
import { CELL, cornerOf, square, type SvgShape } from './shape';

/** Each kind of mark has its own form as well as its own colour. */
export function markShapes(grid: Grid, mark: Mark): SvgShape[] {
  if (!('axis' in mark)) return cellShapes(grid, mark);
  return [mark.isGone ? pointerShape(grid, mark) : lineShape(grid, mark)];
}

/** An arrow in the margin, at a line that has gone. A frame would wrongly enclose the tiles that moved into its place. */
function pointerShape(grid: Grid, { kind, axis, line }: LineMark): SvgShape {
  const [x, y] = cornerOf(grid, axis === 'row' ? { column: 0, row: line } : { column: line, row: 0 });
  // A line can be cleared and then pushed out in one step, so each kind has its own distance.
  const gap = kind === 'cleared' ? 2 : 11;
  const d =
    axis === 'row'
      ? `M${x + grid.columns * CELL + gap} ${y + CELL / 2}l7 -5v10z`
      : `M${x + CELL / 2} ${y + grid.rows * CELL + gap}l5 7h-10z`;
  const colour = ACCENTS[kind];
  const look = {
    fill: kind === 'cleared' ? colour : 'none',
    stroke: colour,
    'stroke-width': 1.4,
    'stroke-linejoin': 'round',
  };
  return { key: `gone:${kind}:${grid.name}:${line}`, tag: 'path', attributes: { class: `mark ${kind}`, d, ...look } };
}

function lineShape(grid: Grid, { kind, axis, line }: LineMark): SvgShape {
  const [x, y] = cornerOf(grid, axis === 'row' ? { column: 0, row: line } : { column: line, row: 0 });
  const box =
    axis === 'row'
      ? { x: x - 2, y, width: grid.columns * CELL + 4, height: CELL }
      : { x, y: y - 2, width: CELL, height: grid.rows * CELL + 4 };
  const colour = ACCENTS[kind];
  const dashes = kind === 'overflowed' ? { 'stroke-dasharray': '5 3' } : undefined;
  return {
    key: `${kind}:${grid.name}:${line}`,
    tag: 'rect',
    attributes: {
      class: `mark ${kind}`,
      ...box,
      rx: 4,
      fill: colour,
      'fill-opacity': 0.16,
      stroke: colour,
      'stroke-width': 1.8,
      ...dashes,
    },
  };
}

function cellShapes(grid: Grid, mark: CellMark): SvgShape[] {
  const key = `${mark.kind}:${keyOf(mark)}`;
  const corner = cornerOf(grid, mark);
  const [cx, cy] = [corner[0] + CELL / 2, corner[1] + CELL / 2];
  const base = { class: `mark ${mark.kind}`, fill: 'none', stroke: 'currentColor', 'stroke-width': 1.5 };
  switch (mark.kind) {
    case 'landed':
      return [square(key, corner, 4.5, { ...base, rx: 2, stroke: '#ffffff' })];
    case 'changed':
      return [square(key, corner, 1, base)];
    case 'pivot':
      return [
        {
          key: 'pivot',
          tag: 'circle',
          attributes: { ...base, cx, cy, r: 3.6, fill: '#ffffff', stroke: ACCENTS.onTile },
        },
      ];
    case 'tried':
      return [square(key, corner, 1.5, { ...base, 'stroke-width': 1.2, 'stroke-dasharray': '3 2' })];
    case 'before':
      return [square(key, corner, 2, { ...base, 'stroke-width': 1, 'stroke-opacity': 0.8, 'stroke-dasharray': '2 2' })];
    case 'wanted':
      return [square(key, corner, 2, { ...base, stroke: ACCENTS.alarm, 'stroke-width': 2, 'stroke-dasharray': '4 2' })];
    case 'obstacle': {
      const d = `M${cx - 5} ${cy - 5}l10 10m0 -10l-10 10`;
      return [
        {
          key,
          tag: 'path',
          attributes: { ...base, d, stroke: ACCENTS.alarm, 'stroke-width': 3, 'stroke-linecap': 'round' },
        },
      ];
    }
    case 'corner':
      return [
        {
          key,
          tag: 'path',
          attributes: { ...base, d: `M${cx} ${cy - 6}l6 6l-6 6l-6 -6z`, fill: '#ffffff', stroke: ACCENTS.onTile },
        },
      ];
    case 'differs':
      return [
        {
          key,
          tag: 'circle',
          attributes: {
            ...base,
            cx,
            cy,
            r: 6.5,
            stroke: ACCENTS.alarm,
            'stroke-width': 2.5,
            fill: '#ffffff',
            'fill-opacity': 0.35,
          },
        },
      ];
  }
}
