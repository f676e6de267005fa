// Writes learnt rules as a person would: shared values appear once, and defaults are left out.
import equal from 'fast-deep-equal';
import {
  checkRules,
  drawingsOf,
  FACINGS,
  isList,
  isMistake,
  PLAIN,
  type GivenPiece,
  type PieceSpec,
  type RulesFile,
  type SpawnSpec,
  type Spec,
} from '../../game';

/** The entries that differ from those of `usual`. */
function beyond<Whole extends object>(own: Whole, usual: Whole): Partial<Whole> {
  const kept: Partial<Whole> = { ...own };
  for (const key in own) if (equal(own[key], usual[key])) delete kept[key];
  return kept;
}

/** For each spawn key, all the values that give this piece the same spawn. */
function equivalentSpawns(piece: PieceSpec, { field, spawn }: Spec): { [Key in keyof SpawnSpec]: SpawnSpec[Key][] } {
  const { column, row, facing } = { ...spawn, ...piece.spawn };
  const drawings = drawingsOf(piece);
  const half = (field.width - (drawings[0]?.[0]?.length ?? 0)) / 2;
  const centred = (['centre-left', 'centre-right'] as const).filter(
    (_, side) => column === (side ? Math.ceil(half) : Math.floor(half)),
  );
  const facings = FACINGS.filter((_, index) => index % drawings.length === FACINGS.indexOf(facing));
  return { column: [...centred, column], row: [row], facing: facings };
}

function commonest<Value>(values: readonly Value[], otherwise: Value): Value {
  const countOf = (value: Value): number => values.filter((other) => other === value).length;
  return values.reduce((best, value) => (countOf(value) > countOf(best) ? value : best), otherwise);
}

function tidyRules(spec: Spec): RulesFile {
  const spellings = Object.values(spec.pieces).map((piece) => equivalentSpawns(piece, spec));
  const spawn: SpawnSpec = {
    column: commonest(
      spellings.flatMap(({ column }) => column),
      PLAIN.spawn.column,
    ),
    row: commonest(
      spellings.flatMap(({ row }) => row),
      PLAIN.spawn.row,
    ),
    facing: commonest(
      spellings.flatMap(({ facing }) => facing),
      PLAIN.spawn.facing,
    ),
  };
  const tidyPiece = (piece: PieceSpec): GivenPiece => {
    const { column, row, facing } = equivalentSpawns(piece, spec);
    const own = {
      ...(!column.includes(spawn.column) && { column: column.at(-1) }),
      ...(!row.includes(spawn.row) && { row: row[0] }),
      ...(!facing.includes(spawn.facing) && { facing: facing[0] }),
    };
    const { rows, states } = piece;
    if (rows && states === 4 && equal(own, {})) return rows;
    return { ...(rows && { rows }), ...(states !== 4 && { states }), ...(!equal(own, {}) && { spawn: own }) };
  };

  const rotating = Object.entries(spec.pieces).filter(([, piece]) => drawingsOf(piece).length > 1);
  const [[letters = '', shared = []] = [], ...others] = Object.entries(spec.kicks);
  const isShared = others.length === 0 && (letters === '' || rotating.every(([letter]) => letters.includes(letter)));
  const { visible, ...field } = spec.field;
  const [ends, score] = [
    beyond(spec.ends, PLAIN.ends),
    { lines: spec.score.lines, ...beyond(spec.score, PLAIN.score) },
  ];
  return {
    field:
      visible === field.height ? field : { width: field.width, height: field.height, visible, ceiling: field.ceiling },
    pieces: Object.fromEntries(Object.entries(spec.pieces).map(([letter, piece]) => [letter, tidyPiece(piece)])),
    spawn,
    kicks: isShared && (isList(shared) || shared === 'wall-push') ? shared : spec.kicks,
    keys: spec.keys,
    // A file whose pieces could never lock is refused, so a game with no locking yet gets the default.
    ...((spec.locks.length > 0 || spec.keys.includes('drop')) && { locks: spec.locks }),
    ...(spec.locksOnLanding && { locksOnLanding: true }),
    hold: spec.hold,
    ...(spec.spins !== 'none' && { spins: spec.spins }),
    ...(!equal(ends, {}) && { ends }),
    score,
  };
}

/** Undefined if a rules file cannot hold the rules, as when a piece's states do not fit in one box. */
export function rulesFileOf(spec: Spec): RulesFile | undefined {
  const file = tidyRules(spec);
  return isMistake(checkRules('probe', file)) ? undefined : file;
}
