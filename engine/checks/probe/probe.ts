// Learns a game's rules, and finds its faults. See docs/probe.md.
import { msg, type Message, type ProbeStage } from '../../core';
import type { Spec } from '../../game';
import { seededRandom, type Grade, type Random } from '../shared';
import { Halted } from './advice';
import { learnByPlaying } from './bot/learn-by-playing';
import { Budget } from './budget';
import { areaOf, gradeOf } from './finding-kinds';
import { hunt } from './hunt/hunt';
import { findingsOf } from './judge/findings';
import type { FaultCheck, Observed } from './judge/lead';
import { stopFindings } from './judge/stops';
import type { Knowledge } from './knowledge';
import { predictsEveryEnd, refitEnding } from './learn/ending';
import { learn } from './learn/learn';
import { refitScore } from './learn/scores';
import type { Connection } from './protocol';
import { Session } from './session';
import { canSetUp, surveyGame, type Survey } from './survey/survey';

export interface ProbeOptions {
  readonly seed: number;
  /** How long one reply may take. */
  readonly timeoutSeconds: number;
  /** About how long the whole probe may take. What does not fit is left out, and listed in a note. */
  readonly budgetSeconds: number;
  /** About how many commands the probe may send. If this is given, `budgetSeconds` is ignored. */
  readonly budgetCommands?: number;
  /** The rules that the game is meant to have. */
  readonly given?: Spec;
  readonly isInLogic?: FaultCheck;
  readonly onProgress?: (message: Message) => void;
}

export interface ProbeFinding extends Observed {
  readonly grade: Exclude<Grade, 'error'>;
}

export interface ProbeResult {
  /** Undefined if the game stopped before its rules could be learnt. */
  readonly knowledge: Knowledge | undefined;
  /** Faults, deviations, other notes, and last the notes on what was not checked. */
  readonly findings: readonly ProbeFinding[];
  /** The stages that the budget cut short. */
  readonly cutStages: ReadonlySet<ProbeStage>;
  readonly trials: number;
  readonly commands: number;
}

const GRADES: readonly Grade[] = ['fault', 'deviation', 'note'];

export function hasFaults({ findings }: ProbeResult): boolean {
  return findings.some(({ grade }) => grade !== 'note');
}

function rankOf({ grade, id }: ProbeFinding): number {
  return areaOf(id) === 'unchecked' ? GRADES.length : GRADES.indexOf(grade);
}

async function learnAndHunt(session: Session, survey: Survey, random: Random): Promise<Knowledge> {
  const learnt = await learn(session, survey, random);
  await hunt(session, learnt, random);
  const model = refitScore(refitEnding(learnt.model, session.history), learnt.scored, session.history);
  return { ...learnt, model, isEndingKnown: session.hasEnded && predictsEveryEnd(model, session.history) };
}

/** Throws `Advice` if the replies cannot be used. */
export async function probe(connection: Connection, options: ProbeOptions): Promise<ProbeResult> {
  const { seed, timeoutSeconds, budgetSeconds, budgetCommands, given, onProgress } = options;
  const budget = new Budget(budgetCommands === undefined ? { seconds: budgetSeconds } : { commands: budgetCommands });
  const onPlayed = (commands: number): void => onProgress?.(msg('probe.progress', { stage: budget.stage, commands }));
  const session = await Session.open(connection, { timeoutMs: timeoutSeconds * 1000, budget, onPlayed });
  const resultOf = (knowledge: Knowledge | undefined, findings: readonly Observed[]): ProbeResult => ({
    knowledge,
    findings: findings
      .map((finding) => ({ ...finding, grade: gradeOf(finding.id, given !== undefined) }))
      .sort((a, b) => rankOf(a) - rankOf(b)),
    cutStages: budget.cutStages,
    trials: session.history.length,
    commands: budget.commands,
  });
  try {
    const random = seededRandom(seed);
    const survey = await surveyGame(session);
    const knowledge = await (canSetUp(survey) ? learnAndHunt : learnByPlaying)(session, survey, random);
    return resultOf(knowledge, await findingsOf(session, knowledge, given, options.isInLogic));
  } catch (error) {
    if (!(error instanceof Halted)) throw error;
    return resultOf(undefined, stopFindings(session.history));
  }
}
