// A rule set's pieces, states and kicks as scenes.
import { msg, pair, verbatim, type CellMark, type Grid, type Message, type Place, type Scene } from '../../core';
import { FIELD, placeOf, tileOf } from '../rules/tetromino/draw';
import type { Facing, Rotation } from '../rules/tetromino/model';
import { boundsOf, moved, ROTATIONS, type Shape } from '../rules/tetromino/pieces';
import { cellsAt, type PieceRules, type Variant } from '../rules/tetromino/variant';
import { folded } from '../view/fold';
import { wrappedSheet } from '../view/sheet';

export interface Sheet {
  readonly heading: Message;
  readonly figures: readonly { readonly title: Message; readonly scene: Scene }[];
}

interface Frame {
  readonly title: Message;
  readonly shape: Shape;
  /** Where the piece was before the rotation. */
  readonly before?: Shape;
}

/** In cells. The panel wraps a sheet again if it has less room. */
const SHEET_WIDTH = 48;
/** In cells: enough for the top of the field, the fold and the floor. */
const SPAWN_HEIGHT = 9;
/** Room for a title such as "(-1, -2)". */
const MIN_COLUMNS = 3;

/** Frames side by side. They share one coordinate system, so that a shift from one frame to the next is visible. */
function stripOf(variant: Variant, letter: string, frames: readonly Frame[]): Scene {
  const { left, right, bottom, top } = boundsOf(frames.flatMap(({ shape, before = [] }) => [...shape, ...before]));
  const [columns, rows] = [Math.max(MIN_COLUMNS, right - left + 1), top - bottom + 1];
  const grids = frames.map(({ title }, index): Grid => ({
    name: String(index),
    title,
    pieces: [letter],
    left: 0,
    top: 0,
    columns,
    rows,
  }));
  const placesOf = (cells: Shape, index: number): Place[] =>
    cells.map(([x, y]) => ({ grid: String(index), column: x - left, row: top - y }));
  const tiles = frames.flatMap(({ shape }, index) =>
    placesOf(shape, index).map((place) => tileOf(variant, letter, place, 'preview')),
  );
  const marks = frames.flatMap(({ before = [] }, index) =>
    placesOf(before, index).map((place): CellMark => ({ kind: 'before', ...place })),
  );
  return wrappedSheet({ grids, tiles, marks, facts: [] }, SHEET_WIDTH);
}

function statesOf(variant: Variant, { letter, facings, forms }: PieceRules): Scene {
  const frames = facings.map((facing) => ({ title: verbatim(facing), shape: forms[facing].shape }));
  return stripOf(variant, letter, frames);
}

function spawnOf(variant: Variant, { letter, spawn }: PieceRules): Scene {
  const { width, visible } = variant.spec.field;
  const cells = cellsAt(variant, spawn);
  const zone = { axis: 'row', first: visible, last: variant.field.top - 1 } as const;
  const rows = Math.max(visible, boundsOf(cells).top + 1);
  return folded(
    {
      grids: [{ name: FIELD, left: 0, top: 0, columns: width, rows, upward: true, zone, hasHiddenRows: true }],
      tiles: cells.map((cell) => tileOf(variant, letter, placeOf(cell), 'active')),
      marks: [],
      facts: [],
    },
    SPAWN_HEIGHT,
  );
}

function kicksOf(variant: Variant, { letter, forms }: PieceRules, turn: Rotation, from: Facing): Sheet['figures'] {
  const turning = forms[from].rotations?.[turn];
  if (!turning || turning.offsets === 'wall-push' || turning.offsets.length < 2) return [];
  const frames = turning.offsets.map((offset) => ({
    title: verbatim(pair(offset)),
    shape: moved(turning.shape, ...offset),
    before: forms[from].shape,
  }));
  return [{ title: verbatim(`${from} → ${turning.facing}`), scene: stripOf(variant, letter, frames) }];
}

function sheetsOfPiece(variant: Variant, piece: PieceRules): Sheet[] {
  const { letter, spawn, facings, forms } = piece;
  const isPushed = forms.north.rotations?.cw.offsets === 'wall-push';
  const kicks = ROTATIONS.filter((turn) => variant.has[turn]).map((turn) => ({
    heading: msg('rules.kicksSheet', { letter, turn }),
    figures: facings.flatMap((from) => kicksOf(variant, piece, turn, from)),
  }));
  const figures = [
    { title: msg('rules.spawnFigure', spawn), scene: spawnOf(variant, piece) },
    { title: isPushed ? msg('rules.pushedFigure') : msg('rules.statesFigure'), scene: statesOf(variant, piece) },
  ];
  return [{ heading: msg('rules.pieceSheet', { letter }), figures }, ...kicks.filter((sheet) => sheet.figures.length)];
}

/** All the pieces first. Then each one's spawn, and its kicks for each turn that has any. */
export function sheetsOf(variant: Variant): Sheet[] {
  const pieces = [...variant.pieces.values()];
  const figures = pieces.map((piece) => ({ title: verbatim(piece.letter), scene: statesOf(variant, piece) }));
  return [{ heading: msg('rules.allSheet'), figures }, ...pieces.flatMap((piece) => sheetsOfPiece(variant, piece))];
}
