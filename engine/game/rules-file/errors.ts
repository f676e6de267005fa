// Finds the errors in a rules file, and where to report them.
import type * as v from 'valibot';
import { msg, type Message } from '../../core';
import { spellingFix } from '../language/syntax-error';
import { drawingsOf } from '../rules/tetromino/compile';
import { isList, type Drawing, type PieceSpec } from '../rules/tetromino/spec';
import { isInside } from '../rules/tetromino/stack';
import { cellsAt, type Variant } from '../rules/tetromino/variant';
import { isByPiece } from './kicks';
import { PATTERNS, type RulesFile } from './schema';

export type Path = readonly (string | number)[];

export interface RulesError {
  readonly message: Message;
  /** JSON paths to report it at, best first. The file may have none of them, if the value is inherited. */
  readonly places: readonly Path[];
  /** Whether the key is at fault, rather than its value. */
  readonly isKey?: boolean;
}

function adviceFor(pattern: unknown): Message {
  if (pattern === PATTERNS.row) return msg('rules.aRow');
  return pattern === PATTERNS.colour ? msg('rules.aColour') : msg('rules.aLetter');
}

function messageOf(issue: v.BaseIssue<unknown>, place: Path): Message {
  const [path, { type, received: found, requirement }] = [place.join('.'), issue];
  if (type === 'strict_object' && issue.expected === 'never') {
    const [key, known] = [String(place.at(-1)), issue.message.split(' ').filter((name) => name !== '$schema')];
    return msg('rules.unknownKey', { key, known, guess: spellingFix(key, known)?.text });
  }
  if (type === 'strict_tuple' || issue.input === undefined) return msg('rules.pair');
  if (type === 'regex') return msg('rules.misspelt', { found, advice: adviceFor(requirement) });
  if (typeof requirement === 'number') {
    const bound = { path, found, limit: requirement, isMost: type.startsWith('max') };
    return type.endsWith('length') ? msg('rules.length', bound) : msg('rules.range', bound);
  }
  const wanted = new Set((issue.expected ?? 'number').replace(/[()]/g, '').split(' | '));
  return msg('rules.wrongValue', { path, found, wanted: [...wanted] });
}

export function errorOfIssue(issue: v.BaseIssue<unknown>): RulesError {
  const steps = issue.path ?? [];
  const path = steps.map(({ key }) => (typeof key === 'number' ? key : String(key)));
  // For a union such as `kicks`, the useful issue is nested one level down.
  const [inner] = issue.expected?.includes('unknown') ? (issue.issues ?? []) : [];
  return {
    message: messageOf(inner ?? issue, path),
    places: [path, path.slice(0, -1)],
    isKey: steps.at(-1)?.origin === 'key',
  };
}

function countOf(rows: Drawing): number {
  return rows.join('').replaceAll('.', '').length;
}

function drawingError(letter: string, piece: PieceSpec): RulesError | undefined {
  const at = (message: Message, ...paths: Path[]): RulesError => ({
    message,
    places: [...paths, []].map((path) => ['pieces', letter, ...path]),
  });
  const isDrawn = isList(piece.states);
  if (isDrawn === (piece.rows !== undefined)) return at(msg('rules.rowsOrStates', { letter }));
  const drawings = isDrawn ? drawingsOf(piece) : [piece.rows ?? []];
  const first = countOf(drawings[0] ?? []);
  for (const [index, rows] of drawings.entries()) {
    const path = isDrawn ? ['states', index] : ['rows'];
    const ragged = rows.findIndex((row) => row.length !== rows[0]?.length);
    if (ragged !== -1) return at(msg('rules.ragged', { letter }), [...path, ragged], [ragged]);
    const cells = countOf(rows);
    if (cells === 0) return at(msg('rules.noCells', { letter }), path);
    if (cells !== first) return at(msg('rules.cellsDiffer', { letter, state: index + 1, cells, first }), path);
  }
  return undefined;
}

function kicksError({ kicks }: RulesFile, letters: string): RulesError | undefined {
  const seen = new Set<string>();
  for (const group of isByPiece(kicks) ? Object.keys(kicks) : []) {
    for (const letter of group) {
      const at = { places: [['kicks', group]], isKey: true };
      if (!letters.includes(letter)) return { ...at, message: msg('rules.noSuchPiece', { letter }) };
      if (seen.has(letter)) return { ...at, message: msg('rules.kicksTwice', { letter }) };
      seen.add(letter);
    }
  }
  return undefined;
}

function spawnError(variant: Variant): RulesError | undefined {
  const { width, height } = variant.field;
  for (const { letter, spawn } of variant.pieces.values()) {
    const cell = cellsAt(variant, spawn).find(([x, y]) => !isInside(variant.field, x, y));
    if (!cell) continue;
    const places = [['pieces', letter, 'spawn'], ['spawn'], ['pieces', letter], ['field']];
    return { message: msg('rules.spawnOutside', { letter, cell, width, height }), places };
  }
  return undefined;
}

/** The first semantic error in rules that have passed the schema. */
export function findRulesError(file: RulesFile, variant: Variant): RulesError | undefined {
  const { field, pieces, ends, locks, spins } = variant.spec;
  const when = (condition: boolean, message: Message, ...places: Path[]): RulesError | undefined =>
    condition ? { message, places } : undefined;
  const canLock = variant.has.drop || locks.some((move) => variant.has[move]);
  const hasNonstandardT = spins === 't-spin' && variant.pieces.get('T')?.isUsual === false;
  return (
    when(field.visible > field.height, msg('rules.tooVisible', field), ['field', 'visible']) ??
    when(variant.letters === '', msg('rules.noPieces'), ['pieces']) ??
    Object.entries(pieces).flatMap(([letter, piece]) => drawingError(letter, piece) ?? [])[0] ??
    kicksError(file, variant.letters) ??
    spawnError(variant) ??
    when(ends.topRows >= field.visible, msg('rules.topRows', field), ['ends', 'topRows']) ??
    when(!canLock, msg('rules.neverLocks'), ['locks'], ['keys']) ??
    when(hasNonstandardT, msg('rules.oddT'), ['spins'], ['pieces', 'T'])
  );
}
