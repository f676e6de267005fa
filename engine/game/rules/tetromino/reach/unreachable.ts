// What to say when there is no way.
import { msg, type Message, type Refusal } from '../../../../core';
import type { NoRest } from '../../presenter';
import { compile } from '../compile';
import { placeOf } from '../draw';
import type { Pose, Stack, TetrominoCommand, XY } from '../model';
import { moved, type Shape } from '../pieces';
import { DEFINITIONS } from '../presets/definitions';
import { fallDistance, fits } from '../stack';
import { cellsAt, pieceOf, placedCells, placingOn, type Variant } from '../variant';
import { Flood } from './flood';
import { layoutOf, posesOn, spotOf, tilesOf } from './layout';

let builtIn: readonly Variant[] | undefined;

/** How many steps it is from each cell to the closest of the others, in all. */
function gap(cells: Shape, others: Shape): number {
  const stepsFrom = ([x, y]: XY): number => Math.min(...others.map((to) => Math.abs(to[0] - x) + Math.abs(to[1] - y)));
  return cells.reduce((sum, cell) => sum + stepsFrom(cell), 0);
}

function nearestTo(cells: Shape, rests: readonly Shape[]): Shape {
  const distances = rests.map((rest) => gap(rest, cells) + gap(cells, rest));
  return rests[distances.indexOf(Math.min(...distances))] ?? [];
}

function canRestOn(flood: Flood, cells: Shape): boolean {
  return posesOn(flood.layout, cells).some((pose) => flood.canRestAt(spotOf(flood.layout, pose)));
}

function hasWayFromSpawn(variant: Variant, stack: Stack, letter: string, cells: Shape): boolean {
  const { field } = variant;
  const { spawn } = pieceOf(variant, letter);
  const holdsAll =
    stack.length <= field.height && [cells, cellsAt(variant, spawn)].every((some) => fits(field, stack, some, 0, 0));
  return holdsAll && canRestOn(new Flood(layoutOf(variant, letter)).run(tilesOf(field, stack), spawn), cells);
}

/** Says what would reach the cells: starting from the spawn, or else other built-in rules from their own spawn. */
function otherWay(variant: Variant, stack: Stack, piece: string, cells: Shape): Message | undefined {
  if (hasWayFromSpawn(variant, stack, piece, cells)) return msg('reach.fromSpawn');
  builtIn ??= DEFINITIONS.map(({ name, spec }) => compile(name, spec));
  const others = builtIn
    .filter(({ field, pieces }) => field.width === variant.field.width && pieces.has(piece))
    .filter((other) => hasWayFromSpawn(other, stack, piece, cells));
  return others.length > 0 ? msg('reach.otherRules', { others: others.map(({ name }) => name) }) : undefined;
}

/** Explains an empty cell on which the piece has no reachable resting place. */
export function whyNoRest(variant: Variant, stack: Stack, piece: string, [x, y]: XY): NoRest {
  const { facings, forms } = pieceOf(variant, piece);
  const fitting = facings
    .flatMap((facing) => forms[facing].shape.map((cell, _, shape) => moved(shape, x - cell[0], y - cell[1])))
    .filter((cells) => fits(variant.field, stack, cells, 0, 0));
  const resting = fitting.filter((cells) => !fits(variant.field, stack, cells, 0, -1));
  if (resting.length === 0)
    return {
      reason: fitting.length === 0 ? msg('reach.noRoom', { piece }) : msg('reach.noSupport', { piece }),
      cells: [],
    };
  const places = resting.map((cells) => ({ cells, other: otherWay(variant, stack, piece, cells) }));
  const { cells = [], other } = places.find((place) => place.other) ?? places[0] ?? {};
  return { reason: msg('reach.noPath', { piece, rules: variant.name, other }), cells: cells.map(placeOf) };
}

/** `flood` has been run for the active piece, and `wanted` fits. */
export function unreachable(flood: Flood, stack: Stack, wanted: Pose): Refusal<TetrominoCommand> {
  const { variant, piece } = flood.layout;
  const cells = placedCells(variant, wanted);
  // The flood does not know about locking on landing, so it finds places that no way leads to.
  if (canRestOn(flood, cells)) return { code: 'unreachable', message: msg('reach.locksFirst', { piece }) };
  const height = fallDistance(variant.field, stack, cells, 0, 0);
  const below = moved(cells, 0, -height);
  const nearest = placingOn(variant, wanted, canRestOn(flood, below) ? below : nearestTo(cells, flood.rests()));
  const message =
    height > 0
      ? msg('reach.midAir', { piece, nearest })
      : msg('reach.noWay', { piece, nearest, rules: variant.name, other: otherWay(variant, stack, piece, cells) });
  return { code: 'unreachable', message, instead: { type: 'reach', ...nearest } };
}
