// Learns the ceiling and the game-over rule: of all that a rules file can express, what best fits games on tall
// stacks.
import { boundsOf, cellsAt, RULES_LIMITS, type FieldSpec, type Spec } from '../../../game';
import { bestFit, differencesOf, picturesMatch } from '../judge/compare';
import type { Model } from '../model';
import type { Playback, Trial } from '../protocol';
import { range } from '../shapes';

const USUAL_ROWS = 20;
/** With more misses than this, the game's ending is one that a rules file cannot express, so no refit is tried. */
const FEW_MISSES = 12;

type Ceiling = Pick<FieldSpec, 'height' | 'ceiling'>;

interface Ending extends Pick<Spec, 'ends'> {
  readonly visible: number;
}

/** Spawns count from the top visible row, so they are moved to stay where they are. */
function withField(model: Model, field: FieldSpec, ends: Spec['ends']): Model {
  const rise = field.visible - model.spec.field.visible;
  const pieces = Object.entries(model.spec.pieces).map(
    ([letter, piece]) =>
      [letter, { ...piece, spawn: { ...piece.spawn, row: (piece.spawn?.row ?? 0) + rise } }] as const,
  );
  return model.with({ field, ends, pieces: Object.fromEntries(pieces) });
}

/** Simplest first. */
function ceilingsOf({ frame, variant }: Model): Ceiling[] {
  const spawnTop = boundsOf([...variant.pieces.values()].flatMap(({ spawn }) => cellsAt(variant, spawn))).top;
  const heights = [0, 2, USUAL_ROWS, 4, 1, 3].map((hidden) => Math.min(frame.height + hidden, RULES_LIMITS.height));
  const rankOf = ({ height, ceiling }: Ceiling): number =>
    Number(height > frame.height) + Number(height > frame.height && ceiling === 'open');
  return (['solid', 'open'] as const)
    .flatMap((ceiling) => heights.map((height): Ceiling => ({ height, ceiling })))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .filter(({ height, ceiling }) => ceiling === 'open' || height > spawnTop);
}

/** Simplest first. A picture may include the hidden rows, so the line of a lock-out can be below its top. */
function endingsOf({ frame: { height } }: Model): Ending[] {
  const lines = [...new Set([height, USUAL_ROWS, ...range(height - 4, height + 2).reverse()])].filter(
    (line) => line > 1 && line <= height + 2,
  );
  const ending = (visible: number, lockOut: Spec['ends']['lockOut'], topRows: number): Ending => ({
    visible,
    ends: { lockOut, topRows },
  });
  return [
    ending(height, 'never', 0),
    ...lines.flatMap((line) => [ending(line, 'whole', 0), ending(line, 'part', 0)]),
    ...range(1, Math.min(6, height - 2)).map((rows) => ending(height, 'never', rows)),
    ...[...lines, height + 3].map((line) => ending(line, 'never', 1)),
    ...lines.flatMap((line) =>
      range(1, Math.min(4, line - 1)).flatMap((rows) => [ending(line, 'whole', rows), ending(line, 'part', rows)]),
    ),
  ];
}

function* candidatesOf(model: Model): Generator<Model> {
  for (const { visible, ends } of endingsOf(model))
    for (const ceiling of ceilingsOf(model))
      if (visible <= ceiling.height) yield withField(model, { width: model.frame.width, visible, ...ceiling }, ends);
}

export function fitEnding(model: Model, playbacks: readonly Playback[]): Model {
  const [simplest = model] = candidatesOf(model);
  return bestFit(simplest, candidatesOf(model), playbacks).model;
}

function nearTop(model: Model, history: readonly Playback[]): Playback[] {
  const isNearTop = ({ stack }: Trial): boolean => stack.length === 0 || stack.length > model.frame.height - 6;
  return history.filter(({ trial }) => model.deals(trial) && isNearTop(trial));
}

/** Several endings may fit the first trials, and a later trial may tell them apart. */
export function refitEnding(model: Model, history: readonly Playback[]): Model {
  const playbacks = nearTop(model, history);
  return explainingEarlyEnds(withFewerMisses(model, playbacks), playbacks);
}

export function predictsEveryEnd(model: Model, history: readonly Playback[]): boolean {
  return nearTop(model, history).every((playback) =>
    differencesOf(model, playback).every(({ topic }) => topic !== 'end'),
  );
}

/** Prefers a game-over rule that explains an early end, and every playback that already fitted, to reporting a bug. */
function explainingEarlyEnds(model: Model, playbacks: readonly Playback[]): Model {
  const early = playbacks.filter((playback) =>
    differencesOf(model, playback).some(
      ({ topic }) => topic === 'spawn-before-clear' || topic === 'top-row-not-cleared',
    ),
  );
  if (early.length === 0) return model;
  const evidence = [...early, ...playbacks.filter((playback) => picturesMatch(model, playback))];
  for (const candidate of candidatesOf(model)) {
    const miss = evidence.findIndex((playback) => !picturesMatch(candidate, playback));
    if (miss === -1) return candidate;
    // A playback that refutes one candidate is likely to refute the next, so move it to the front.
    evidence.unshift(...evidence.splice(miss, 1));
  }
  return model;
}

function withFewerMisses(model: Model, playbacks: readonly Playback[]): Model {
  const hasEnding = (candidate: Model, playback: Playback): boolean =>
    !differencesOf(candidate, playback).some(({ topic }) => topic === 'end' || topic === 'ceiling');
  const misses = playbacks.filter((playback) => !hasEnding(model, playback));
  if (misses.length === 0 || misses.length > FEW_MISSES) return model;
  // Playbacks that differ for another reason would count against every candidate, so they are left out.
  return bestFit(model, candidatesOf(model), [
    ...misses,
    ...playbacks.filter((playback) => picturesMatch(model, playback)),
  ]).model;
}
