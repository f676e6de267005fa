// The shape of a rules file. The reader checks with it, and the published JSON Schema is made from it.
import * as v from 'valibot';
import { msg, type Message, type Say } from '../../core';
import type { Facing, XY } from '../rules/tetromino/model';
import { FACINGS } from '../rules/tetromino/pieces';
import { PRESETS } from '../rules/tetromino/presets';
import {
  KEY_NAMES,
  type Drawing,
  type Offsets,
  type PieceKicks,
  type PieceSpec,
  type Points,
  type RotationKicks,
  type Spec,
} from '../rules/tetromino/spec';

export const RULES_LIMITS = {
  bytes: 256 * 2 ** 10,
  depth: 16,
  width: 40,
  height: 64,
  box: 8,
  kick: 8,
  kicks: 32,
  points: 1_000_000,
} as const;

export type GivenPiece = Drawing | Partial<PieceSpec> | null;

/** What a file says. The rest comes from the rules that it extends. */
export interface RulesFile extends Partial<
  Pick<Spec, 'keys' | 'locks' | 'locksOnLanding' | 'hold' | 'randomizer' | 'spins'>
> {
  readonly extends?: string;
  readonly field?: Partial<Spec['field']>;
  readonly pieces?: Readonly<Record<string, GivenPiece>>;
  readonly spawn?: Partial<Spec['spawn']>;
  readonly kicks?: PieceKicks | Spec['kicks'];
  readonly ends?: Partial<Spec['ends']>;
  readonly score?: Partial<Spec['score']>;
}

export const PATTERNS = {
  row: /^[.#A-Za-z]+$/,
  letter: /^[A-WYZ]$/,
  letters: /^[A-WYZ]+$/,
  colour: /^#[0-9A-Fa-f]{6}$/,
};

type Schema<T> = v.GenericSchema<unknown, T>;

function integer(least: number, most: number): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

function list<T>(item: Schema<T>, least: number, most: number): Schema<readonly T[]> {
  return v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
}

function matching(pattern: RegExp): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(pattern));
}

/** Its issues carry its keys as their message, so that a misspelt one can be corrected. */
function object<Entries extends v.ObjectEntries>(entries: Entries): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(entries, Object.keys(entries).join(' '));
}

/** A union that goes by the look of the value, so that a mistake deep in it is reported where it is. */
function either<T>(...options: [looksLike: (input: unknown) => boolean, Schema<T>][]): Schema<T> {
  const any = v.union(options.map(([, schema]) => schema));
  return v.lazy((input) => options.find(([looksLike]) => looksLike(input))?.[1] ?? any);
}

const isList = (input: unknown): boolean => Array.isArray(input);
const isNumber = (input: unknown): boolean => typeof input === 'number';
const isObject = (input: unknown): input is object => typeof input === 'object' && input !== null && !isList(input);
const never = (): boolean => false;

/** `say` words the descriptions, which only the JSON Schema shows. */
export function rulesSchema(say: Say = () => ''): Schema<RulesFile> {
  const key = <T>(schema: Schema<T>, about: Message): v.ExactOptionalSchema<Schema<T>, undefined> =>
    v.exactOptional(v.pipe(schema, v.description(say(about))));
  const { box, height, width } = RULES_LIMITS;

  const drawing = list(v.pipe(v.string(), v.regex(PATTERNS.row), v.maxLength(box)), 1, box);
  const spawn = object({
    column: key(
      either<Spec['spawn']['column']>(
        [isNumber, integer(-box, width)],
        [never, v.picklist(['centre-left', 'centre-right'])],
      ),
      msg('schema.column'),
    ),
    row: key(integer(-height, height), msg('schema.row')),
    facing: key(v.picklist(FACINGS), msg('schema.facing')),
  });
  const piece = object({
    rows: key(drawing, msg('schema.rows')),
    states: key(
      either<PieceSpec['states']>([isList, list(drawing, 1, 4)], [isNumber, v.picklist([1, 2, 4])]),
      msg('schema.states'),
    ),
    origin: key<XY>(v.strictTuple([integer(0, box - 1), integer(0, box - 1)]), msg('schema.origin')),
    colour: key(matching(PATTERNS.colour), msg('schema.colour')),
    spawn: key(spawn, msg('schema.ownSpawn')),
  });

  const step = integer(-RULES_LIMITS.kick, RULES_LIMITS.kick);
  const offsets: Schema<Offsets> = list(v.strictTuple([step, step]), 0, RULES_LIMITS.kicks);
  const from = (facing: Facing): ReturnType<typeof key<Offsets>> => key(offsets, msg('schema.from', { facing }));
  const byFacing = object({ north: from('north'), east: from('east'), south: from('south'), west: from('west') });
  const turn = key(either<RotationKicks>([isList, offsets], [isObject, byFacing]), msg('schema.turn'));
  const byTurn = object({ cw: turn, ccw: turn, flip: turn });
  const pieceKicks = either<PieceKicks>([isList, offsets], [isObject, byTurn], [never, v.literal('wall-push')]);
  const kicks = either<RulesFile['kicks'] & {}>(
    [
      (input) => isObject(input) && Object.keys(input).some((name) => /^[A-Z]/.test(name)),
      v.record(matching(PATTERNS.letters), pieceKicks),
    ],
    [(input) => input !== undefined, pieceKicks],
  );

  const amount = integer(0, RULES_LIMITS.points);
  const points = either<Points>([isNumber, amount], [isList, list(amount, 1, height + 1)]);
  return object({
    $schema: v.exactOptional(v.string()),
    extends: key(v.picklist(PRESETS.map(({ name }) => name)), msg('schema.extends')),
    field: key(
      object({
        width: key(integer(4, width), msg('schema.width')),
        height: key(integer(4, height), msg('schema.height')),
        visible: key(integer(1, height), msg('schema.visible')),
        ceiling: key(v.picklist(['solid', 'open']), msg('schema.ceiling')),
      }),
      msg('schema.field'),
    ),
    pieces: key(
      v.record(matching(PATTERNS.letter), either<GivenPiece>([isList, drawing], [isObject, piece], [never, v.null()])),
      msg('schema.pieces'),
    ),
    spawn: key(spawn, msg('schema.spawn')),
    kicks: key(kicks, msg('schema.kicks')),
    keys: key(v.array(v.picklist(KEY_NAMES)), msg('schema.keys')),
    locks: key(v.array(v.picklist(['down', 'fall'])), msg('schema.locks')),
    locksOnLanding: key(v.boolean(), msg('schema.locksOnLanding')),
    hold: key(v.picklist(['none', 'once', 'unlimited']), msg('schema.hold')),
    randomizer: key(v.picklist(['uniform', 'bag', 'reroll']), msg('schema.randomizer')),
    spins: key(v.picklist(['none', 't-spin']), msg('schema.spins')),
    ends: key(
      object({
        lockOut: key(v.picklist(['never', 'whole', 'part']), msg('schema.lockOut')),
        topRows: key(integer(0, height), msg('schema.topRows')),
      }),
      msg('schema.ends'),
    ),
    score: key(
      object({
        lines: key(points, msg('schema.lines')),
        spin: key(points, msg('schema.spin')),
        mini: key(points, msg('schema.mini')),
        perfect: key(points, msg('schema.perfect')),
        backToBack: key(integer(0, 1000), msg('schema.backToBack')),
        backToBackPerfect: key(amount, msg('schema.backToBackPerfect')),
        combo: key(amount, msg('schema.combo')),
        softDrop: key(amount, msg('schema.softDrop')),
        hardDrop: key(amount, msg('schema.hardDrop')),
        linesPerLevel: key(amount, msg('schema.linesPerLevel')),
        firstLevel: key(v.picklist([0, 1]), msg('schema.firstLevel')),
        level: key(v.picklist(['before', 'after']), msg('schema.level')),
      }),
      msg('schema.score'),
    ),
  });
}
