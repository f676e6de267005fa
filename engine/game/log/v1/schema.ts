import * as v from 'valibot';
import type {
  FieldCommand,
  FieldEvent,
  JudgeCommand,
  JudgeEvent,
  LoggedCommand,
  LoggedEvent,
  LoggedStep,
} from './types';

// The numbers here are the format's own. They do not follow the rules' constants, which may change.

export const FORMAT = 'mino-log';
export const VERSION = 1;

/** The most events in one step. `reach` makes one for each of up to 500 moves, and any other command fewer than 20. */
const MAX_EVENTS = 1000;

interface FamilySchemas<C, E> {
  readonly command: v.GenericSchema<C>;
  readonly event: v.GenericSchema<E>;
}

export interface LineSchemas {
  readonly command: v.GenericSchema<LoggedCommand>;
  readonly step: v.GenericSchema<LoggedStep>;
  /** A step whose events are still to be checked. */
  readonly uncheckedStep: v.GenericSchema<{ command: LoggedCommand; events: unknown }>;
  readonly seal: v.GenericSchema<{ end: Record<string, unknown> }>;
}

function integer(least: number, most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

function list<T>(item: v.GenericSchema<T>, least: number, most: number): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
}

function judgeSchemas(): FamilySchemas<JudgeCommand, JudgeEvent> {
  const board = v.picklist(['green', 'blue']);
  const line = integer(0, 5);
  const lane = integer(0, 3);
  const cells = list(v.strictTuple([line, line]), 1, 2);
  const lines = list(line, 1, 6);
  const by = integer(1, 5);
  return {
    command: v.strictObject({ type: v.literal('block'), t: integer(1, 3), x: lane, y: lane }),
    event: v.variant('type', [
      v.strictObject({ type: v.literal('landed'), board, cells }),
      v.strictObject({ type: v.literal('cleared'), board, lines, points: integer(1, 6) }),
      v.strictObject({ type: v.literal('overflowed'), board, lines }),
      v.strictObject({ type: v.literal('shifted'), board, through: line, by }),
      v.strictObject({ type: v.literal('fell'), board, blocks: list(v.strictObject({ cells, by }), 1, 24) }),
    ]),
  };
}

/** The limits on the values in a tetromino log. */
export interface Extent {
  readonly letters: string;
  /** The letters that a row can have, as in a regular expression's class. */
  readonly paints: string;
  readonly width: number;
  readonly height: number;
  /** The number of rows that a piece can occupy. */
  readonly top: number;
  /** How far outside the field a piece's position may be, and how far a cell of a failed kick may be. */
  readonly margins: { readonly position: number; readonly tried: number };
  readonly cells: number;
  readonly kick: number;
  readonly tries: number;
}

const RELEASED: Extent = {
  letters: 'IJLOSTZ',
  paints: 'XIJLOSTZ',
  width: 10,
  height: 40,
  top: 40,
  margins: { position: 0, tried: 5 },
  cells: 4,
  kick: 2,
  tries: 5,
};

function fieldSchemas(extent: Extent): FamilySchemas<FieldCommand, FieldEvent> {
  const { letters, width, height, top, margins } = extent;
  const piece = v.picklist(Array.from(letters));
  const facing = v.picklist(['north', 'east', 'south', 'west']);
  const pieces = v.pipe(v.string(), v.regex(new RegExp(`^[${letters}]+$`)));
  const rows = list(v.pipe(v.string(), v.regex(new RegExp(`^[.${extent.paints}]{${width}}$`))), 0, height);
  const seed = integer(0, 2 ** 32 - 1);
  const x = integer(0 - margins.position, width - 1 + margins.position);
  const y = integer(0 - margins.position, top - 1 + margins.position);
  const cell = v.strictTuple([integer(0, width - 1), integer(0, top - 1)]);
  const cells = list(cell, 1, extent.cells);
  const near = (size: number): v.GenericSchema<number> => integer(-margins.tried, size + margins.tried);
  const nearCells = list(v.strictTuple([near(width), near(top)]), 1, extent.cells);
  const offset = v.strictTuple([integer(-extent.kick, extent.kick), integer(-extent.kick, extent.kick)]);
  const missed = list(v.strictObject({ offset, hit: nearCells }), 0, extent.tries);
  const garbage = { rows: integer(1, height), hole: integer(0, width - 1) };
  const points = integer(0);
  const directions = ['left', 'right', 'down', 'fall'] as const;
  return {
    command: v.variant('type', [
      v.strictObject({ type: v.picklist(directions), cells: v.union([integer(1, 1000), v.literal('max')]) }),
      v.strictObject({ type: v.picklist(['cw', 'ccw', 'flip', 'drop', 'hold']) }),
      v.strictObject({ type: v.literal('garbage'), ...garbage }),
      v.strictObject({ type: v.literal('place'), piece, facing, x, y }),
      v.strictObject({ type: v.literal('reach'), piece, facing, x, y }),
      v.strictObject({ type: v.literal('queue'), pieces }),
      v.strictObject({ type: v.literal('seed'), seed }),
      v.strictObject({ type: v.literal('board'), rows }),
    ]),
    event: v.variant('type', [
      v.strictObject({ type: v.picklist(['queued', 'dealt']), pieces }),
      v.strictObject({ type: v.literal('seeded'), seed }),
      v.strictObject({ type: v.literal('stacked'), rows }),
      v.strictObject({ type: v.literal('spawned'), from: v.picklist(['queue', 'hold']), piece, facing, x, y }),
      v.strictObject({ type: v.literal('shifted'), dx: integer(-width, width), dy: integer(-top, 0), points }),
      v.strictObject({ type: v.literal('turned'), facing, kick: offset, missed }),
      v.strictObject({
        type: v.literal('blocked'),
        action: v.picklist([...directions, 'cw', 'ccw', 'flip', 'hold']),
        missed,
      }),
      v.strictObject({ type: v.literal('raised'), ...garbage, lift: integer(0, height) }),
      v.strictObject({ type: v.literal('held'), piece }),
      v.strictObject({ type: v.literal('locked'), piece, facing, cells }),
      v.strictObject({
        type: v.literal('spun'),
        spin: v.picklist(['full', 'mini']),
        corners: nearCells,
        front: integer(1, 2),
      }),
      v.strictObject({ type: v.literal('cleared'), rows: list(integer(0, height - 1), 1, height) }),
      v.strictObject({
        type: v.literal('scored'),
        reason: v.picklist(['lines', 'lock', 'spin', 'back-to-back', 'combo', 'perfect-clear']),
        points,
        level: integer(1),
      }),
      v.strictObject({ type: v.literal('chained'), clears: integer(0), backToBack: v.boolean() }),
      v.strictObject({
        type: v.literal('ended'),
        reason: v.picklist(['block-out', 'lock-out', 'top-out']),
        cells: list(cell, 0, width * top),
      }),
    ]),
  };
}

const RELEASED_FAMILIES = new Map<string, () => FamilySchemas<LoggedCommand, LoggedEvent>>([
  ['boj-20061', judgeSchemas],
  ['boj-19235', judgeSchemas],
  ['tetris-2d', judgeSchemas],
  ['pivot', () => fieldSchemas(RELEASED)],
  ['guideline', () => fieldSchemas(RELEASED)],
]);

export function headerSchema(
  names: readonly string[],
): v.GenericSchema<{ format: string; version: number; rules: string }> {
  return v.strictObject({ format: v.literal(FORMAT), version: v.literal(VERSION), rules: v.picklist(names) });
}

/** The line schemas of the four original rule sets, whose limits are fixed here. */
export function releasedSchemas(rulesName: string): LineSchemas | undefined {
  const family = RELEASED_FAMILIES.get(rulesName);
  return family && linesOf(family());
}

export function sizedSchemas(extent: Extent): LineSchemas {
  return linesOf(fieldSchemas(extent));
}

function linesOf({ command, event }: FamilySchemas<LoggedCommand, LoggedEvent>): LineSchemas {
  return {
    command,
    step: v.strictObject({ command, events: list(event, 1, MAX_EVENTS) }),
    uncheckedStep: v.strictObject({ command, events: v.unknown() }),
    seal: v.strictObject({ end: v.looseObject({ steps: integer(0), score: integer(0), tiles: integer(0) }) }),
  };
}
