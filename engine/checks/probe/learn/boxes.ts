// Writes a piece's states as the drawings of a rules file.
import { boundsOf, FACINGS, RULES_LIMITS, type Drawing, type PieceSpec, type XY } from '../../../game';
import { isSameCell, isSamePlace, range } from '../shapes';

type Cells = readonly XY[];

function drawingOf(cells: Cells, [left, top]: XY, columns: number, rows: number): Drawing {
  const paint = (x: number, y: number): string => (cells.some((cell) => isSameCell(cell, [x, y])) ? 'X' : '.');
  return range(0, rows - 1).map((row) =>
    range(0, columns - 1)
      .map((column) => paint(left + column, top - row))
      .join(''),
  );
}

/** The smallest square box that gives these states when it is rotated, and its top left corner. */
function squareOf(states: readonly Cells[]): { corner: XY; size: number } | undefined {
  const { left, right, bottom, top } = boundsOf(states.flat());
  for (let size = Math.max(right - left, top - bottom) + 1; size <= RULES_LIMITS.box; size++) {
    for (const x0 of range(right - size + 1, left)) {
      for (const y0 of range(top, bottom + size - 1)) {
        const rotated = (cells: Cells): Cells => cells.map(([x, y]) => [x0 + size - 1 - (y0 - y), y0 - (x - x0)]);
        if (states.slice(1).every((cells, index) => isSamePlace(rotated(states[index] ?? []), cells)))
          return { corner: [x0, y0], size };
      }
    }
  }
  return undefined;
}

/** `states` are where the piece spawns, in a field that shows `visible` rows. */
export function pieceSpecOf(states: readonly Cells[], spawnState: number, visible: number): PieceSpec {
  const { left, right, bottom, top } = boundsOf(states.flat());
  const count = states.length;
  const square = count === 2 || count === 4 ? squareOf(states) : undefined;
  const corner = square?.corner ?? [left, top];
  const spawn = { column: corner[0], row: visible - 1 - corner[1], facing: FACINGS[spawnState % count] ?? 'north' };
  const drawings = states.map((cells) =>
    drawingOf(cells, corner, square?.size ?? right - left + 1, square?.size ?? top - bottom + 1),
  );
  const isRotatedBox = count === 1 || (square && (count === 2 || count === 4));
  return isRotatedBox ? { rows: drawings[0] ?? [], states: count, spawn } : { states: drawings, spawn };
}
