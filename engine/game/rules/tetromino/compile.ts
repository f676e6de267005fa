import type { Facing, Piece, Pose, Rotation, XY } from './model';
import { CENTRED_SHAPES, FACINGS, isSameShape, isTetromino, sorted, type Shape } from './pieces';
import { isList, kicksOf, listedOffsets, type Drawing, type PieceKicks, type PieceSpec, type Spec } from './spec';
import { fieldOf } from './stack';
import type { Form, PieceRules, RotationRule, Variant } from './variant';

function widthOf([row = '']: Drawing): number {
  return row.length;
}

function turnedClockwise(rows: Drawing): Drawing {
  const upward = rows.toReversed();
  return Array.from({ length: widthOf(rows) }, (_, column) => upward.map((row) => row.charAt(column)).join(''));
}

/** Each state's drawing, clockwise. All share their top left corner. */
export function drawingsOf({ rows = [], states }: PieceSpec): readonly Drawing[] {
  if (isList(states)) return states;
  const drawings = [rows];
  while (drawings.length < states) drawings.push(turnedClockwise(drawings.at(-1) ?? rows));
  return drawings;
}

function shapeOf(rows: Drawing, [originColumn, originRow]: XY): Shape {
  const cells: XY[] = [];
  rows.forEach((text, row) => {
    for (let column = 0; column < text.length; column++)
      if (text.charAt(column) !== '.') cells.push([column - originColumn, originRow - row]);
  });
  return sorted(cells);
}

function offsetsOf(kicks: PieceKicks, rotation: Rotation, from: Facing): RotationRule['offsets'] {
  if (kicks === 'wall-push') return kicks;
  const listed = listedOffsets(kicks, rotation, from) ?? [];
  return listed.some((offset) => offset[0] === 0 && offset[1] === 0) ? listed : [[0, 0], ...listed];
}

/** A piece with fewer than four states wraps around. Only a damaged log can give it a facing that it lacks. */
function formAt(index: number, shapes: readonly Shape[], kicks: PieceKicks): Form {
  const facingAt = (at: number): Facing => FACINGS[at % shapes.length] ?? 'north';
  const shapeAt = (at: number): Shape => shapes[at % shapes.length] ?? [];
  const ruleFor = (rotation: Rotation): RotationRule => {
    const to = index + (rotation === 'cw' ? 1 : rotation === 'flip' ? 2 : shapes.length - 1);
    return { facing: facingAt(to), shape: shapeAt(to), offsets: offsetsOf(kicks, rotation, facingAt(index)) };
  };
  const rotations = shapes.length > 1 ? { cw: ruleFor('cw'), ccw: ruleFor('ccw'), flip: ruleFor('flip') } : undefined;
  return { shape: shapeAt(index), rotations };
}

function spawnOf(spec: Spec, piece: Piece, drawings: readonly Drawing[], origin: XY): Pose {
  const { column, row, facing: wanted } = { ...spec.spawn, ...spec.pieces[piece]?.spawn };
  const index = FACINGS.indexOf(wanted) % drawings.length;
  const half = (spec.field.width - widthOf(drawings[index] ?? [])) / 2;
  const left = column === 'centre-left' ? Math.floor(half) : column === 'centre-right' ? Math.ceil(half) : column;
  return { piece, facing: FACINGS[index] ?? wanted, x: left + origin[0], y: spec.field.visible - 1 - row - origin[1] };
}

function compilePiece(spec: Spec, letter: Piece, piece: PieceSpec): PieceRules {
  const drawings = drawingsOf(piece);
  const [first = []] = drawings;
  const middle: XY = [(widthOf(first) - 1) / 2, (first.length - 1) / 2];
  const origin = piece.origin ?? [middle[0] | 0, middle[1] | 0];
  const shapes = drawings.map((rows) => shapeOf(rows, origin));
  const form = (index: number): Form => formAt(index, shapes, kicksOf(spec.kicks, letter) ?? []);
  const usual = isTetromino(letter) ? Object.values(CENTRED_SHAPES[letter]) : [];
  const boxCentre: XY | undefined =
    middle[0] === middle[1] ? [middle[0] - origin[0], origin[1] - middle[1]] : undefined;
  return {
    letter,
    facings: FACINGS.slice(0, shapes.length),
    forms: { north: form(0), east: form(1), south: form(2), west: form(3) },
    spawn: spawnOf(spec, letter, drawings, origin),
    pivot: piece.rows ? boxCentre : [0, 0],
    isUsual: shapes.every((shape) => usual.some((other) => isSameShape(shape, other))),
    colour: piece.colour,
  };
}

/** Compiles a spec into the tables that play uses. A spec from outside is then validated in `rules-file/`. */
export function compile(name: string, spec: Spec): Variant {
  const pieces = Object.entries(spec.pieces).sort(([a], [b]) => (a < b ? -1 : 1));
  const compiled = new Map(pieces.map(([letter, piece]) => [letter, compilePiece(spec, letter, piece)]));
  const { keys, score } = spec;
  return {
    name,
    spec,
    field: fieldOf(spec.field),
    letters: pieces.map(([letter]) => letter).join(''),
    pieces: compiled,
    byCode: Array.from({ length: 'Z'.charCodeAt(0) + 1 }, (_, code) => compiled.get(String.fromCharCode(code))),
    has: {
      left: keys.includes('left'),
      right: keys.includes('right'),
      down: keys.includes('down'),
      fall: true,
      cw: keys.includes('cw'),
      ccw: keys.includes('ccw'),
      flip: keys.includes('flip'),
      drop: keys.includes('drop'),
    },
    hasChains: score.combo > 0 || score.backToBack > 0 || score.backToBackPerfect > 0,
  };
}
