import { FailureError, msg } from '../../../core';
import type { Random } from '../../shared';
import { Advice, Halted, transcriptOf } from '../advice';
import { Laws } from '../judge/laws';
import type { Knowledge } from '../knowledge';
import { basicModel, withKicks } from '../learn/basic-model';
import { fitScore } from '../learn/scores';
import { sightingsIn } from '../learn/sightings';
import { isRotation, type Key } from '../protocol';
import { Session } from '../session';
import type { Survey } from '../survey/survey';
import { Bot } from './bot';

/** Lets the bot play, and learns as much of the rules as its playbacks show. */
export async function learnByPlaying(session: Session, survey: Survey, random: Random): Promise<Knowledge> {
  const { frame, budget, history } = session;
  budget.stage = 'playing';
  const bot = new Bot(session, survey, random);
  const played = await bot.play();
  const { pieces, arrivals } = bot;
  if (played.length === 0) {
    if (budget.cutStages.size > 0) throw new FailureError('usage', msg('probe.budgetTooSmall'), 'mino probe');
    if (history.some(({ stop }) => stop)) throw new Halted();
    throw new Advice('field-not-empty', msg('advice.notEmpty'), transcriptOf(frame, 0, ...history.slice(-1)));
  }

  const hasEffect = (key: Key): boolean =>
    played.some(({ trial, pictures }) =>
      trial.keys.some((pressed, at) => pressed === key && pictures[at]?.board !== pictures[at + 1]?.board),
    );
  const keys = survey.keys.filter((key) => !isRotation(key) || hasEffect(key));
  const laws = new Laws(frame, { survey, pieces, arrivals });
  const lawful = played.filter((playback) => !laws.firstBreach(playback));
  const basic = basicModel(frame, pieces, keys, survey);
  const sightings = lawful.flatMap((playback) => sightingsIn(basic, playback));
  const kicking = withKicks(basic, pieces, sightings);
  const scored = lawful.filter(({ pictures }) => pictures[0]?.score !== undefined);
  const keepsScore = scored.length > 0;
  const model = keepsScore ? fitScore(kicking, scored) : kicking;
  return { survey, model, pieces, arrivals, sightings, keys, keepsScore, scored, played };
}
