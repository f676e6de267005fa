import { msg, type Fact, type Grid, type Mark, type Place, type Scene, type Tile } from '../../../core';
import type { Piece, Pose, TetrominoState, XY } from './model';
import { boundsOf, isTetromino, moved, NEXT_SHOWN, type Shape } from './pieces';
import { levelAt } from './scoring';
import { countTiles, fallDistance, isInside, tilesFrom } from './stack';
import { cellsAt, pieceOf, type PieceRules, type Variant } from './variant';

export const FIELD = 'board';

const SPAWN_ROWS = 2;

export function placeOf([column, row]: XY): Place {
  return { grid: FIELD, column, row };
}

export function tileOf(variant: Variant, letter: string, place: Place, role: Tile['role']): Tile {
  const colour = variant.pieces.get(letter)?.colour;
  const isKnown = isTetromino(letter) || letter === 'X';
  return { ...place, paint: isKnown ? letter : 'X', role, ...(!isKnown && { letter }), ...(colour && { colour }) };
}

function stackTiles(variant: Variant, { stack }: TetrominoState): Tile[] {
  return tilesFrom(stack, 0).map(([x, y]) => tileOf(variant, stack[y]?.charAt(x) ?? 'X', placeOf([x, y]), 'stack'));
}

function activeTiles(variant: Variant, { stack }: TetrominoState, pose: Pose): Tile[] {
  const cells = cellsAt(variant, pose);
  // Only a damaged log puts the piece outside.
  if (!cells.every((cell) => isInside(variant.field, ...cell))) return [];
  const ghost = moved(cells, 0, -fallDistance(variant.field, stack, cells, 0, 0));
  const apart = ghost.filter(([x, y]) => !cells.some((cell) => cell[0] === x && cell[1] === y));
  return [
    ...apart.map((cell) => tileOf(variant, pose.piece, placeOf(cell), 'ghost')),
    ...cells.map((cell) => tileOf(variant, pose.piece, placeOf(cell), 'active')),
  ];
}

function sizeOf(shape: Shape): { columns: number; rows: number } {
  const { left, right, bottom, top } = boundsOf(shape);
  return { columns: right - left + 1, rows: top - bottom + 1 };
}

/** A piece in the queue or the hold is drawn as it will spawn, unless another facing is flatter. */
function previewOf({ spawn, facings, forms }: PieceRules): Shape {
  return facings
    .map((facing) => forms[facing].shape)
    .reduce((best, shape) => (sizeOf(shape).rows < sizeOf(best).rows ? shape : best), forms[spawn.facing].shape);
}

/** The room that any one waiting piece needs. */
function slotOf({ pieces }: Variant): { columns: number; rows: number } {
  const sizes = [...pieces.values()].map((piece) => sizeOf(previewOf(piece)));
  return {
    columns: Math.max(4, ...sizes.map(({ columns }) => columns)),
    rows: Math.max(...sizes.map(({ rows }) => rows)),
  };
}

function factsOf({ spec: { score } }: Variant, state: TetrominoState): Fact[] {
  const facts = [
    { label: msg('scene.score'), value: String(state.score) },
    { label: msg('scene.tiles'), value: String(countTiles(state.stack)) },
    { label: msg('scene.lines'), value: String(state.lines) },
  ];
  if (score.linesPerLevel > 0) facts.push({ label: msg('scene.level'), value: String(levelAt(score, state.lines)) });
  if (state.over) facts.push({ label: msg('scene.over'), value: state.over });
  return facts;
}

function pivotMarks(variant: Variant, { piece, x, y }: Pose): Mark[] {
  const { pivot } = pieceOf(variant, piece);
  return pivot ? [{ kind: 'pivot', ...placeOf([x + pivot[0], y + pivot[1]]) }] : [];
}

export function drawerOf(variant: Variant): (state: TetrominoState) => Scene {
  const { width, top } = variant.field;
  const { visible } = variant.spec.field;
  let measured: ReturnType<typeof slotOf> | undefined;

  return (state) => {
    const slot = (measured ??= slotOf(variant));
    const previewTiles = (grid: string, piece: Piece, index: number): Tile[] => {
      const shape = previewOf(pieceOf(variant, piece));
      const { left, bottom } = boundsOf(shape);
      const indent = Math.floor((slot.columns - sizeOf(shape).columns) / 2);
      const floor = index * (slot.rows + 1) + slot.rows - 1;
      return shape.map(([x, y]) =>
        tileOf(variant, piece, { grid, column: indent + x - left, row: floor - (y - bottom) }, 'preview'),
      );
    };

    const { active, hold, queue } = state;
    const field = [...stackTiles(variant, state), ...(active ? activeTiles(variant, state, active) : [])];
    const rows = Math.max(Math.min(visible + SPAWN_ROWS, top), ...field.map((tile) => tile.row + 1));
    const next = Array.from(queue.slice(0, NEXT_SHOWN));
    const nextRows = NEXT_SHOWN * (slot.rows + 1) - 1;
    const side = { left: width + 1, columns: slot.columns };
    const zone = { axis: 'row', first: visible, last: top - 1 } as const;
    const grids: Grid[] = [
      { name: FIELD, left: 0, top: 0, columns: width, rows, upward: true, zone, hasHiddenRows: true },
      { name: 'next', title: msg('scene.next'), pieces: next, ...side, top: 0, rows: nextRows },
    ];
    if (variant.spec.hold !== 'none') {
      const pieces = hold ? [hold] : [];
      grids.push({ name: 'hold', title: msg('scene.hold'), pieces, ...side, top: nextRows + 3, rows: slot.rows });
    }
    return {
      grids,
      tiles: [
        ...field,
        ...next.flatMap((piece, index) => previewTiles('next', piece, index)),
        ...(hold ? previewTiles('hold', hold, 0) : []),
      ],
      marks: active ? pivotMarks(variant, active) : [],
      facts: factsOf(variant, state),
    };
  };
}
