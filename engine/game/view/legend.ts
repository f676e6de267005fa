import { msg, type Grid, type Mark, type Message, type Scene, type Tile } from '../../core';
import { groundShapes, tileShapes } from './drawing';
import { markShapes } from './mark-shapes';
import { isInZone, shownRows } from './scene';
import type { SvgShape } from './shape';

/** A sample is drawn in the one cell at the origin. */
export interface LegendItem {
  readonly label: Message;
  readonly shapes: readonly SvgShape[];
}

const SAMPLE: Grid = { name: 'sample', left: 0, top: 0, columns: 1, rows: 1 };
const ORIGIN = { grid: SAMPLE.name, column: 0, row: 0 };

const MARKS: Readonly<Record<Mark['kind'], Message>> = {
  landed: msg('legend.landed'),
  cleared: msg('legend.cleared'),
  overflowed: msg('legend.overflowed'),
  tried: msg('legend.tried'),
  obstacle: msg('legend.obstacle'),
  corner: msg('legend.corner'),
  differs: msg('legend.differs'),
  wanted: msg('reach.wanted'),
  changed: msg('legend.changed'),
  before: msg('legend.before'),
  pivot: msg('legend.pivot'),
};

function sampleOf(mark: Mark, tile: Tile): SvgShape[] {
  // An arrow is drawn just beyond its grid's last column, so a narrower grid moves it into the sample's cell.
  if ('axis' in mark)
    return markShapes(mark.isGone ? { ...SAMPLE, columns: mark.kind === 'cleared' ? 0.2 : -0.25 } : SAMPLE, {
      ...mark,
      axis: 'row',
      line: 0,
    });
  const under = mark.kind === 'landed' ? tileShapes(SAMPLE, { ...ORIGIN, paint: tile.paint, role: 'stack' }, true) : [];
  return [...under, ...markShapes(SAMPLE, { ...mark, ...ORIGIN })];
}

/** What the signs in this scene mean. It lists no sign that the scene lacks. */
export function legendOf({ grids, tiles, marks }: Scene): LegendItem[] {
  const stack = tiles.find(({ role }) => role === 'stack') ?? { ...ORIGIN, paint: 'X', role: 'stack' };
  const ghost = tiles.find(({ role }) => role === 'ghost');
  const zoned = grids.find((grid) =>
    shownRows(grid).some((row) => isInZone(grid, grid.columns - 1, row) || isInZone(grid, 0, row)),
  );
  const zone = zoned && { ...SAMPLE, tint: zoned.tint, zone: { axis: 'row', first: 0, last: 0 } as const };
  return [
    ...[...new Map(marks.map((mark) => [mark.kind, mark])).values()].map((mark) => ({
      label: MARKS[mark.kind],
      shapes: sampleOf(mark, stack),
    })),
    ...(ghost ? [{ label: msg('legend.ghost'), shapes: tileShapes(SAMPLE, { ...ghost, ...ORIGIN }, true) }] : []),
    ...(zone
      ? [{ label: zoned.hasHiddenRows ? msg('legend.hidden') : msg('legend.light'), shapes: groundShapes(zone) }]
      : []),
  ];
}
