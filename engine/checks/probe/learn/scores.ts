// Learns the score. Each number is read from a step in which it is the only unknown.
import { RULES_LIMITS, type Points, type ScoreSpec } from '../../../game';
import { bestFit, differencesOf, isAboutScore } from '../judge/compare';
import type { Knowledge } from '../knowledge';
import { eventIn, type Model, type ModelStep } from '../model';
import type { Key, Playback } from '../protocol';
import { range } from '../shapes';

const MAX_LINES_A_LEVEL = 30;

/** A step, and the points that the game gave for it. */
interface Award {
  readonly key: Key;
  readonly before: ModelStep;
  readonly after: ModelStep;
  readonly points: number;
}

interface Unknown {
  readonly isShownBy: (award: Award) => boolean;
  readonly set: (score: ScoreSpec, value: number) => ScoreSpec;
  /** An increment that is large enough not to be lost to rounding. */
  readonly unit?: number;
}

const linesIn = ({ after }: Award): number => eventIn(after, 'cleared')?.rows.length ?? 0;
const isLock = ({ after }: Award): boolean => eventIn(after, 'locked') !== undefined;
const isPerfect = (award: Award): boolean => linesIn(award) > 0 && award.after.state.stack.length === 0;
const spinIn = ({ after }: Award): string | undefined => eventIn(after, 'spun')?.spin;
const isBackToBack = (award: Award): boolean => award.before.state.backToBack && linesIn(award) >= 4;
const isFirst = ({ before }: Award): boolean => before.state.lines === 0;

function entryOf(
  table: 'lines' | 'spin' | 'mini' | 'perfect',
  lines: number,
  isKind: (award: Award) => boolean,
): Unknown {
  return {
    isShownBy: (award) => isLock(award) && isFirst(award) && linesIn(award) === lines && isKind(award),
    set(score, value) {
      const old = score[table];
      const known = range(0, lines - 1).map((at) => (typeof old === 'number' ? 0 : (old[at] ?? old.at(-1) ?? 0)));
      return { ...score, [table]: [...known, value] };
    },
  };
}

function plain(name: keyof ScoreSpec, isShownBy: Unknown['isShownBy'], unit?: number): Unknown {
  return { isShownBy, set: (score, value) => ({ ...score, [name]: value }), unit };
}

const isOrdinary = (award: Award): boolean => !spinIn(award) && !isPerfect(award);
const hasFallen = ({ after }: Award): boolean => eventIn(after, 'shifted') !== undefined;

const UNKNOWNS: readonly Unknown[] = [
  plain('softDrop', (award) => award.key === 'down' && !isLock(award) && hasFallen(award)),
  entryOf('lines', 0, (award) => isOrdinary(award) && !hasFallen(award)),
  plain('hardDrop', (award) => award.key === 'drop' && isFirst(award) && linesIn(award) === 0 && hasFallen(award)),
  ...range(1, 8).map((lines) => entryOf('lines', lines, isOrdinary)),
  ...range(1, 8).map((lines) => entryOf('perfect', lines, (award) => isPerfect(award) && !spinIn(award))),
  plain(
    'combo',
    (award) => isOrdinary(award) && linesIn(award) > 0 && award.before.state.clears > 0 && !isBackToBack(award),
  ),
  plain('backToBack', (award) => isOrdinary(award) && isBackToBack(award), 100),
  plain('backToBackPerfect', (award) => isPerfect(award) && isBackToBack(award)),
];

const SPIN_UNKNOWNS: readonly Unknown[] = [
  ...range(0, 3).map((lines) => entryOf('spin', lines, (award) => spinIn(award) === 'full' && !isPerfect(award))),
  ...range(0, 3).map((lines) => entryOf('mini', lines, (award) => spinIn(award) === 'mini' && !isPerfect(award))),
];

/**
 * The steps in which the game matched the rules. The rules count spins and combos here, so that those steps can be
 * recognised.
 */
function awardsIn(model: Model, playbacks: readonly Playback[]): Award[] {
  const counting = model.with({ spins: spinsOf(model), score: { ...model.spec.score, combo: 1 } });
  return playbacks.flatMap((playback) => {
    const { trial, pictures } = playback;
    const firstDifference =
      differencesOf(model, playback).find((difference) => !isAboutScore(difference))?.step ?? Infinity;
    const results = counting.run(trial);
    // Some games pause after a clear, and spawn at the next tick. The points are the clear's all the same.
    const state = results[firstDifference]?.state;
    const end =
      state && pictures[firstDifference]?.board === model.stackOf(state) ? firstDifference + 1 : firstDifference;
    return trial.keys.slice(0, Math.max(0, end - 1)).flatMap((key, index) => {
      const [before, after, from, to] = [results[index], results[index + 1], pictures[index], pictures[index + 1]];
      if (!before || !after || from?.score === undefined || to?.score === undefined || to.isOver) return [];
      return [{ key, before, after, points: to.score - from.score }];
    });
  });
}

/** The points for a clear of 1, 2, … rows, as far as the game was seen to make each of those clears. */
export function pointsByRowsSeen({ model, scored }: Knowledge): number[] {
  const awards = awardsIn(model, scored).filter((award) => isFirst(award) && isOrdinary(award));
  const sizes = range(1, RULES_LIMITS.box + 1);
  const { lines } = model.spec.score;
  return sizes
    .slice(
      0,
      sizes.findIndex((rows) => !awards.some((award) => linesIn(award) === rows)),
    )
    .map((rows) => (typeof lines === 'number' ? rows * lines : (lines[rows] ?? lines.at(-1) ?? 0)));
}

export function spinsOf({ variant }: Model): 'none' | 't-spin' {
  return variant.pieces.get('T')?.isUsual ? 't-spin' : 'none';
}

function pointsFor(model: Model, { before: { state }, key }: Award): number {
  return (model.step(state, key)?.state.score ?? 0) - state.score;
}

function solve(start: Model, unknowns: readonly (readonly [Unknown, Award])[]): Model {
  let model = start;
  for (const [{ set, unit = 1 }, award] of unknowns) {
    if (pointsFor(model, award) === award.points) continue;
    const withValue = (value: number): Model => model.with({ score: set(model.spec.score, value) });
    const [once, twice] = [pointsFor(withValue(unit), award), pointsFor(withValue(2 * unit), award)];
    const value = Math.ceil(unit + (unit * (award.points - once)) / (twice - once) - 1e-9);
    const isPossible = value >= 0 && value <= (unit === 1 ? RULES_LIMITS.points : 1000);
    if (isPossible && pointsFor(withValue(value), award) === award.points) model = withValue(value);
  }
  return model;
}

/** Collapses [0, n, 2n, …] to n. */
function tidied(points: Points): Points {
  if (typeof points === 'number') return points;
  return points.length > 4 && points.every((value, lines) => value === lines * (points[1] ?? 0))
    ? (points[1] ?? 0)
    : points;
}

export function fitScore(model: Model, playbacks: readonly Playback[]): Model {
  const awards = awardsIn(model, playbacks);
  // A hard drop can lose a spin by a bug, so locks by other keys are used first.
  const preferred = awards.toSorted(
    (a, b) => Number(a.key === 'drop') - Number(b.key === 'drop') || a.before.state.lines - b.before.state.lines,
  );
  const shown = (unknowns: readonly Unknown[]): (readonly [Unknown, Award])[] =>
    unknowns.flatMap((unknown) =>
      ((award) => (award ? [[unknown, award] as const] : []))(preferred.find(unknown.isShownBy)),
    );
  const [ordinary, spun] = [shown(UNKNOWNS), shown(SPIN_UNKNOWNS)];

  const withLevels = (linesPerLevel: number, level: ScoreSpec['level']): Model => {
    const solved = solve(model.with({ score: { ...model.spec.score, lines: 0, linesPerLevel, level } }), ordinary);
    const hasSpins = spun.some(([, award]) => pointsFor(solved, award) !== award.points);
    return hasSpins ? solve(solved.with({ spins: 't-spin' }), spun) : solved;
  };
  function* levelled(): Generator<Model> {
    for (const lines of range(1, MAX_LINES_A_LEVEL)) yield* [withLevels(lines, 'before'), withLevels(lines, 'after')];
  }
  const scoresAlike = (candidate: Model, playback: Playback): boolean =>
    !differencesOf(candidate, playback).some(isAboutScore);
  const { model: best } = bestFit(withLevels(0, 'before'), levelled(), playbacks, scoresAlike);
  return best.with({ score: { ...best.spec.score, lines: tidied(best.spec.score.lines) } });
}

/** The hunt may come upon a kind of spin that the trials for the score could not set up. */
export function refitScore(model: Model, scored: readonly Playback[], history: readonly Playback[]): Model {
  const isMissed = (candidate: Model, playback: Playback): boolean =>
    differencesOf(candidate, playback).some(({ topic }) => topic === 'score');
  if (model.spec.spins === 'none' || scored.some((playback) => isMissed(model, playback))) return model;
  const missed = history.filter((playback) => model.deals(playback.trial) && isMissed(model, playback));
  if (missed.length === 0) return model;
  const all = [...scored, ...missed];
  const refitted = fitScore(model, all);
  return all.some((playback) => isMissed(refitted, playback)) ? model : refitted;
}
