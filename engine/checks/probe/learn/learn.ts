import { ROTATIONS } from '../../../game';
import type { Random } from '../../shared';
import { everyState, lockingKeys } from '../course';
import { awkwardTrial, edgeTrials } from '../hunt/awkward';
import { clearTrials } from '../hunt/clears';
import { longGame } from '../hunt/long-game';
import { usable } from '../hunt/usable';
import { differencesOf } from '../judge/compare';
import { Laws } from '../judge/laws';
import type { Knowledge } from '../knowledge';
import { Model } from '../model';
import { onEmptyField, times, type Key, type Playback, type Trial } from '../protocol';
import type { Session } from '../session';
import { range } from '../shapes';
import type { Survey } from '../survey/survey';
import { basicModel, withKicks } from './basic-model';
import { fitEnding } from './ending';
import { learnHold } from './hold';
import { observeKicks, observeWallKicks } from './kicks';
import { fitScore } from './scores';
import type { Sighting } from './sightings';
import { learnStates } from './states';
import { fitsKickTable } from './tables';

const TALL_TRIALS_A_PIECE = 60;

/** In some games a new piece keeps the rotation of the piece before it, so it may spawn in any state. */
async function spawnsRotated(session: Session, model: Model): Promise<boolean> {
  const [lock = 'fall'] = lockingKeys(model);
  const trials = everyState(model).map((course) =>
    course.fall(2 * model.frame.height).trial(lock, ...times(4, 'fall')),
  );
  const playbacks = await session.play(trials);
  return playbacks.some((playback) => differencesOf(model, playback).some(({ topic }) => topic === 'spawn'));
}

/** Learns the rules of a game whose pieces and stack can be set. */
export async function learn(session: Session, survey: Survey, random: Random): Promise<Knowledge> {
  const { budget, frame } = session;
  // One game played past its end shows whether the adapter survives that, and so whether keys can be sent in batches.
  const stacking = times(frame.height ** 2, survey.keys.includes('drop') ? 'drop' : 'fall');
  await session.play([onEmptyField(survey.spawns[0]?.digit ?? '0', stacking, survey.keys)]);
  const pieces = await learnStates(session, survey.spawns, survey.keys);
  const rotations = pieces.flatMap((piece) => piece.rotations);
  const isIdleRotation = (key: Key): boolean =>
    rotations.some(({ rotation }) => rotation === key) &&
    rotations.every(({ rotation, isIdle }) => rotation !== key || isIdle);
  let model = basicModel(
    frame,
    pieces,
    survey.keys.filter((key) => !isIdleRotation(key)),
    survey,
  );
  if (survey.keys.includes('hold')) model = await learnHold(session, model);
  const keys = survey.keys.filter((key) => (key === 'hold' ? model.has(key) : !isIdleRotation(key)));
  const arrivals = (await spawnsRotated(session, model)) ? pieces.flatMap(({ states }) => states) : [];

  budget.stage = 'kicks';
  const [atWalls, inAir] = [await observeWallKicks(session, model), await observeKicks(session, model)];
  const sightings = pieces.flatMap(({ letter }) => {
    const own = (all: readonly Sighting[]): Sighting[] => all.filter((sighting) => sighting.letter === letter);
    return fitsKickTable(own([...inAir, ...atWalls])) ? own([...inAir, ...atWalls]) : own(inAir);
  });
  model = withKicks(model, pieces, sightings);

  budget.stage = 'ending';
  const sound = usable(
    session,
    model,
    keys.filter((key) => key !== 'hold'),
  );
  const atCeiling = ROTATIONS.filter((rotation) => sound.model.has(rotation)).flatMap((rotation) =>
    edgeTrials(model, 'ceiling', rotation),
  );
  const tall = range(1, TALL_TRIALS_A_PIECE * pieces.length).map((count) =>
    awkwardTrial(sound.model, random, count % 8 === 0 ? 'middle' : 'top', sound.keys),
  );
  const laws = new Laws(frame, { survey, pieces, arrivals });
  // Playbacks that show a bug would distort the rules that are fitted to them.
  const lawful = async (trials: readonly Trial[]): Promise<Playback[]> =>
    (await session.play(trials)).filter((playback) => !laws.firstBreach(playback));
  model = fitEnding(model, [...(await lawful(atCeiling)), ...(await lawful(tall))]);

  budget.stage = 'score';
  const scored = [...(await lawful(clearTrials(model))), ...(await session.play([longGame(model, random)]))];
  const keepsScore = session.history.some(({ pictures }) => pictures[0]?.score !== undefined);
  if (keepsScore) model = fitScore(model, scored);
  return { survey, model, pieces, arrivals, sightings, keys, keepsScore, scored };
}
