import { PRESETS } from '../rules/tetromino/presets';
import { PLAIN } from '../rules/tetromino/presets/plain';
import { isList, KEY_NAMES, type FieldSpec, type PieceSpec, type SpawnSpec, type Spec } from '../rules/tetromino/spec';
import { resolveKicks } from './kicks';
import type { GivenPiece, RulesFile } from './schema';

/** A field that hid no rows still hides none, and one that did shows as many as before if it can. */
function resolveField(base: FieldSpec, given: RulesFile['field'] = {}): FieldSpec {
  const { height = base.height } = given;
  return { ...base, visible: base.visible === base.height ? height : Math.min(base.visible, height), ...given };
}

/** An inherited spawn comes down as far as a lower ceiling needs. */
function lowered(row: number, { visible, height, ceiling }: FieldSpec): number {
  return ceiling === 'open' ? row : Math.max(row, visible - height);
}

/** What the file says of all spawns replaces what the base said of one piece's. */
function resolveSpawn(
  base: Partial<SpawnSpec> = {},
  given: Partial<SpawnSpec> = {},
  ofAll: Partial<SpawnSpec> = {},
  field: FieldSpec,
): Partial<SpawnSpec> {
  const kept = <Key extends keyof SpawnSpec>(key: Key): Partial<SpawnSpec>[Key] =>
    key in ofAll ? undefined : base[key];
  const keptRow = kept('row');
  const { column = kept('column'), facing = kept('facing') } = given;
  const { row = keptRow === undefined ? keptRow : lowered(keptRow, field) } = given;
  return { ...(column !== undefined && { column }), ...(row !== undefined && { row }), ...(facing && { facing }) };
}

/** A new drawing keeps the piece's colour and spawn, and nothing of its old box. */
function resolvePiece(
  base: PieceSpec | undefined,
  given: NonNullable<GivenPiece>,
  file: RulesFile,
  field: FieldSpec,
): PieceSpec {
  const own: Partial<PieceSpec> = isList(given) ? { rows: given } : given;
  const isRedrawn = own.rows !== undefined || isList(own.states);
  const { rows, states = 4, origin, colour = base?.colour } = { ...(!isRedrawn && base), ...own };
  const spawn = resolveSpawn(base?.spawn, own.spawn, file.spawn, field);
  return {
    ...(rows && { rows }),
    states,
    ...(origin && { origin }),
    ...(colour && { colour }),
    ...(Object.keys(spawn).length > 0 && { spawn }),
  };
}

/** The whole rules that a file means, with their keys in one order. Whole rules resolve to themselves. */
export function resolve(file: RulesFile): Spec {
  const base = PRESETS.find(({ name }) => name === file.extends)?.variant.spec ?? PLAIN;
  const field = resolveField(base.field, file.field);
  const inherited = file.extends === undefined && file.pieces ? {} : base.pieces;
  const letters = Object.keys({ ...inherited, ...file.pieces })
    .filter((letter) => file.pieces?.[letter] !== null)
    .sort();
  const pieceAt = (letter: string): PieceSpec =>
    resolvePiece(base.pieces[letter], file.pieces?.[letter] ?? {}, file, field);
  const { keys = base.keys, locks = base.locks } = file;
  return {
    field,
    pieces: Object.fromEntries(letters.map((letter) => [letter, pieceAt(letter)])),
    spawn: { ...base.spawn, row: lowered(base.spawn.row, field), ...file.spawn },
    kicks: resolveKicks(base.kicks, file.kicks, letters),
    keys: KEY_NAMES.filter((key) => keys.includes(key)),
    locks: [...new Set(locks)].sort(),
    ...(file.locksOnLanding && { locksOnLanding: true }),
    hold: file.hold ?? base.hold,
    randomizer: file.randomizer ?? base.randomizer,
    spins: file.spins ?? base.spins,
    ends: { ...base.ends, ...file.ends },
    score: { ...base.score, ...file.score },
  };
}
