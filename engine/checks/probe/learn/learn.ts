import { msg, type Message } from '../../../core';
import { FACINGS, KEY_NAMES, PLAIN, ROTATIONS, type Offsets, type Spec } from '../../../game';
import type { Random } from '../../shared';
import { awkwardTrial, edgeTrials } from '../hunt/awkward';
import { clearTrials } from '../hunt/clears';
import { longGame } from '../hunt/long-game';
import { usable } from '../hunt/usable';
import { Laws } from '../judge/laws';
import type { Knowledge } from '../knowledge';
import { Model } from '../model';
import { isTurn, onEmptyField, times, type Key, type Playback, type Trial } from '../protocol';
import type { Session } from '../session';
import { isSamePlace, range } from '../shapes';
import { tableOf } from '../systems';
import { pieceSpecOf } from './boxes';
import { checkStack, learnKeys, learnSpawns, toMiddle, type Spawn } from './contact';
import { fitEnding } from './ending';
import { sightKicks, sightWalls } from './kicks';
import { learnHold, learnLocking } from './locking';
import { fitScore } from './scores';
import type { Sighting } from './sightings';
import { isDisplaced, learnStates, type LearntPiece } from './states';
import { isTabular, kicksFrom } from './tables';

const TALL_TRIALS_A_PIECE = 60;

function piecesOf(pieces: readonly LearntPiece[], visible: number): Spec['pieces'] {
  const sorted = pieces.toSorted((a, b) => (a.letter < b.letter ? -1 : 1));
  return Object.fromEntries(
    sorted.map(({ letter, states, spawnState }) => [letter, pieceSpecOf(states, spawnState, visible)]),
  );
}

/** Rules that are right in mid-air. */
function firstModel({ frame }: Session, pieces: readonly LearntPiece[], keys: readonly Key[]): Model {
  const { width, height } = frame;
  const kicks = pieces.map(({ letter, turns }) => {
    const table = tableOf((way, facing): Offsets => {
      const seen = turns.find(({ turn, from }) => turn === way && FACINGS[from] === facing);
      return seen?.offset && isDisplaced(seen) ? [seen.offset, [0, 0]] : [];
    });
    return [letter, table] as const;
  });
  const spec: Spec = {
    ...PLAIN,
    field: { width, height, visible: height, ceiling: 'open' },
    pieces: piecesOf(pieces, height),
    kicks: Object.fromEntries(kicks),
    keys: KEY_NAMES.filter((key) => keys.includes(key)),
    score: { ...PLAIN.score, lines: 0 },
  };
  return new Model(spec, frame, new Map(pieces.map(({ digit, letter }) => [digit, letter])));
}

/** States that come round after two turns are two states, unless their kicks differ. */
function withKicks(model: Model, pieces: readonly LearntPiece[], sightings: readonly Sighting[]): Model {
  const folded = pieces.map((piece) => {
    const { letter, states } = piece;
    const seen = sightings.filter((sighting) => sighting.letter === letter);
    const halved = seen.map((sighting) => ({
      ...sighting,
      from: FACINGS[FACINGS.indexOf(sighting.from) % 2] ?? 'north',
    }));
    const repeats = states.length === 4 && [0, 1].every((at) => isSamePlace(states[at] ?? [], states[at + 2] ?? []));
    const isTwo = repeats && (isTabular(halved) || !isTabular(seen));
    return isTwo ? { piece: { ...piece, states: states.slice(0, 2) }, seen: halved } : { piece, seen };
  });
  return model.with({
    pieces: piecesOf(
      folded.map(({ piece }) => piece),
      model.frame.height,
    ),
    kicks: kicksFrom(folded.flatMap(({ seen }) => seen)),
  });
}

async function wrapsRound(session: Session, piece: Spawn, keys: readonly Key[]): Promise<boolean> {
  const { way } = toMiddle(session.frame, piece, keys);
  const trials = (['left', 'right'] as const).map((side) =>
    onEmptyField(piece.digit, way, times(session.frame.width, side)),
  );
  const playbacks = keys.includes('left') && keys.includes('right') ? await session.play(trials) : [];
  const comesBack = playbacks.map(
    ({ pictures, stop }) =>
      !stop &&
      pictures[way.length]?.board === pictures.at(-1)?.board &&
      pictures.at(-1)?.board !== pictures.at(-2)?.board,
  );
  return comesBack.length === 2 && !comesBack.includes(false);
}

export async function learn(session: Session, random: Random, onStage: (stage: Message) => void): Promise<Knowledge> {
  onStage(msg('probe.learningPieces'));
  const spawns = await learnSpawns(session);
  const [first] = spawns;
  await checkStack(session, first);
  const taken = await learnKeys(session, first);
  // A game to its end and past it, on its own, shows whether the adapter can be sent keys in batches.
  await session.play([
    onEmptyField(first.digit, times(session.frame.height ** 2, taken.includes('drop') ? 'drop' : 'fall'), taken),
  ]);
  const pieces = await learnStates(session, spawns, taken);
  const turns = pieces.flatMap((piece) => piece.turns);
  const isIdle = (key: Key): boolean =>
    isTurn(key) && turns.some(({ turn }) => turn === key) && turns.every(({ turn, isIdle }) => turn !== key || isIdle);
  const locking = await learnLocking(
    session,
    firstModel(
      session,
      pieces,
      taken.filter((key) => !isIdle(key)),
    ),
  );
  let model = taken.includes('hold') ? await learnHold(session, locking.model) : locking.model;
  const idleKeys = taken.filter(
    (key) => isIdle(key) || locking.idleKeys.includes(key) || (key === 'hold' && !model.has(key)),
  );
  const keys = taken.filter((key) => !idleKeys.includes(key));
  const wraps = await wrapsRound(session, first, keys);

  onStage(msg('probe.learningKicks'));
  const [inAir, atWalls] = [await sightKicks(session, model), await sightWalls(session, model)];
  const sightings = pieces.flatMap(({ letter }) => {
    const own = (all: readonly Sighting[]): Sighting[] => all.filter((sighting) => sighting.letter === letter);
    return isTabular(own([...inAir, ...atWalls])) ? own([...inAir, ...atWalls]) : own(inAir);
  });
  model = withKicks(model, pieces, sightings);

  onStage(msg('probe.learningEnd'));
  const sound = usable(
    session,
    model,
    keys.filter((key) => key !== 'hold'),
  );
  const atCeiling = ROTATIONS.filter((turn) => sound.model.has(turn)).flatMap((turn) =>
    edgeTrials(model, 'ceiling', turn),
  );
  const tall = range(1, TALL_TRIALS_A_PIECE * pieces.length).map((count) =>
    awkwardTrial(sound.model, random, count % 8 === 0 ? 'middle' : 'top', sound.keys),
  );
  const laws = new Laws({ model, pieces, wraps, isLockingKnown: locking.isKnown });
  // A bug would spoil the fit.
  const lawful = async (trials: readonly Trial[]): Promise<Playback[]> =>
    (await session.play(trials)).filter((playback) => !laws.firstBreach(playback));
  model = fitEnding(model, [...(await lawful(atCeiling)), ...(await lawful(tall))]);

  onStage(msg('probe.learningScore'));
  const scored = [...(await lawful(clearTrials(model))), ...(await session.play([longGame(model, random)]))];
  const keepsScore = scored.some(({ pictures }) => pictures[0]?.score !== undefined);
  if (keepsScore) model = fitScore(model, scored);
  return { model, pieces, sightings, keys, idleKeys, isLockingKnown: locking.isKnown, wraps, keepsScore, scored };
}
