// A rule set's pieces, states and kicks as scenes.
import { msg, pair, verbatim, type Grid, type Message, type Scene, type Tile } from '../../core';
import { FIELD, placeOf, tileOf } from '../rules/tetromino/draw';
import type { Facing, Rotation } from '../rules/tetromino/model';
import { boundsOf, moved, ROTATIONS, type Shape } from '../rules/tetromino/pieces';
import { cellsAt, type PieceRules, type Variant } from '../rules/tetromino/variant';

export interface Sheet {
  readonly heading: Message;
  readonly figures: readonly { readonly title: Message; readonly scene: Scene }[];
}

interface Frame {
  readonly title: Message;
  readonly shape: Shape;
  /** Where the piece was, drawn faintly. */
  readonly before?: Shape;
}

const FRAMES_A_ROW = 6;
/** Room for a title such as "(-1, -2)". */
const LEAST_COLUMNS = 3;

/** Frames side by side. They share their coordinates, so that what moves from one to the next is seen to. */
function stripOf(variant: Variant, letter: string, frames: readonly Frame[]): Scene {
  const { left, right, bottom, top } = boundsOf(frames.flatMap(({ shape, before = [] }) => [...shape, ...before]));
  const [columns, rows] = [Math.max(LEAST_COLUMNS, right - left + 1), top - bottom + 1];
  const grids = frames.map(({ title }, index): Grid => {
    const [across, down] = [index % FRAMES_A_ROW, Math.floor(index / FRAMES_A_ROW)];
    const corner = { left: across * (columns + 1), top: down * (rows + 2) };
    return { name: String(index), title, pieces: [letter], ...corner, columns, rows };
  });
  const tiles = frames.flatMap(({ shape, before = [] }, index) => {
    const drawn = (cells: Shape, role: Tile['role']): Tile[] =>
      cells.map(([x, y]) => tileOf(variant, letter, { grid: String(index), column: x - left, row: top - y }, role));
    return [...drawn(before, 'ghost'), ...drawn(shape, 'preview')];
  });
  return { grids, tiles, marks: [], facts: [] };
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
  return {
    grids: [{ name: FIELD, left: 0, top: 0, columns: width, rows, upward: true, zone }],
    tiles: cells.map((cell) => tileOf(variant, letter, placeOf(cell), 'active')),
    marks: [],
    facts: [],
  };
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
