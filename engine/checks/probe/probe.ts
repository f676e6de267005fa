// Learns a game's rules, hunts for its faults, and names them. See docs/probe.md.
import { msg, type Message } from '../../core';
import type { Spec } from '../../game';
import { seededRandom, type Grade } from '../shared';
import { Halted } from './advice';
import { areaOf, canExplain, CAUSED_BY, gradeOf, type ProbeFindingId } from './finding-kinds';
import { hunt } from './hunt/hunt';
import { intentOf } from './judge/given';
import { hiddenWallLeads } from './judge/hidden-walls';
import type { Example, Lead, Observed } from './judge/lead';
import { Judge, stopCause, stopId, stopMessage, unscoredLeads } from './judge/leads';
import { backwardsFindings, rotationLeads } from './judge/rotation';
import type { Knowledge } from './knowledge';
import { checkRepeatable } from './learn/contact';
import { refitEnding } from './learn/ending';
import { learn } from './learn/learn';
import { refitScore } from './learn/scores';
import { linesOf, type Connection } from './protocol';
import { bestExample, reduced } from './reduce';
import { Session } from './session';

export interface ProbeOptions {
  readonly seed: number;
  /** How long one reply may take. */
  readonly timeoutSeconds: number;
  /** The rules that the game is meant to have. */
  readonly given?: Spec;
  readonly onProgress?: (message: Message) => void;
}

export interface ProbeFinding extends Observed {
  readonly grade: Exclude<Grade, 'error'>;
}

export interface ProbeResult {
  /** Undefined if the game stopped before its rules could be learnt. */
  readonly knowledge: Knowledge | undefined;
  /** Faults first, and notes last. */
  readonly findings: readonly ProbeFinding[];
  /** If no game did, the ending in the learnt rules is only the simplest. */
  readonly hasEnded: boolean;
  readonly trials: number;
  readonly commands: number;
}

const GRADES: readonly Grade[] = ['fault', 'deviation', 'note'];
const REPEATED_TRIALS = 60;

export function hasFaults({ findings }: ProbeResult): boolean {
  return findings.some(({ grade }) => grade !== 'note');
}

/** Without rules there is no example to draw, so the message has the lines that were sent. */
function haltedFindings({ history }: Session): Observed[] {
  return [...new Map(history.map((playback) => [stopCause(playback), playback])).values()].flatMap(
    ({ trial, pictures, stop }) => {
      if (!stop) return [];
      const sent = msg('finding.halted', { sent: linesOf(trial).slice(0, pictures.length + 1) });
      const sentences = [stopMessage(stop, trial.keys[pictures.length - 1] ?? 'new'), sent];
      return [{ id: stopId(stop), message: msg('common.sentences', { sentences }) }];
    },
  );
}

/** Shrinks a lead's example, and sees that it happens again in a new process. */
async function findingOf(session: Session, lead: Lead): Promise<Observed[]> {
  const first = bestExample(lead);
  if (!first) return [];
  const findingWith = (example: Example): Observed => ({
    id: lead.id,
    message: lead.describe(example),
    example,
  });
  const smallest = await reduced(session, lead, first);
  if (!first.playback.stop) {
    await checkRepeatable(session, [smallest.playback]);
    return [findingWith(smallest)];
  }
  for (const example of new Set([smallest, first]))
    if (await session.stopsAgain(example.playback)) return [findingWith(example)];
  // One late reply may be a busy machine's doing. A crash is the game's.
  if (first.playback.stop.kind === 'hang') return [{ id: 'slow-reply', message: msg('finding.slow') }];
  return [
    {
      id: lead.id,
      message: msg('common.sentences', { sentences: [lead.describe(first), msg('finding.once')] }),
    },
  ];
}

function notesOn(session: Session, { idleKeys, keys, model, wraps }: Knowledge): Observed[] {
  const note = (isSo: boolean, id: ProbeFindingId, message: Message): Observed[] => (isSo ? [{ id, message }] : []);
  const odd = keys.filter((key) => !model.has(key));
  return [
    ...note(idleKeys.length > 0, 'idle-keys', msg('finding.idleKeys', { keys: idleKeys })),
    ...note(odd.length > 0, 'beyond-keys', msg('finding.oddKeys', { keys: odd })),
    ...note(wraps, 'beyond-walls', msg('finding.wraps')),
    ...note(!session.hasEnded && session.skipped === 0, 'never-ends', msg('finding.neverEnds')),
    ...note(session.skipped > 0, 'unfinished', msg('finding.unfinished', { trials: session.skipped })),
  ];
}

async function judge(session: Session, knowledge: Knowledge, given: Spec | undefined): Promise<Observed[]> {
  const intent = given && intentOf(given, knowledge);
  const hidden = await hiddenWallLeads(session, knowledge);
  const history = session.history.filter(({ trial }) => knowledge.model.deals(trial));
  const { breaches, stops, differences } = new Judge(knowledge, intent?.model).leads(history);
  const isTurnSound = !breaches.some(({ id }) => areaOf(id) === 'rotation');
  // Given rules are the author's intent, so likeness to other systems says nothing.
  const unusual = intent?.model
    ? []
    : [...unscoredLeads(knowledge, history), ...(isTurnSound ? rotationLeads(knowledge) : [])];
  const findings = [...(intent?.findings ?? (isTurnSound ? backwardsFindings(knowledge) : []))];
  for (const lead of [...stops, ...breaches, ...hidden, ...unusual]) findings.push(...(await findingOf(session, lead)));

  // A bug spoils the fit of the rules, so what they then miss is no evidence of a design.
  const faults = [...findings, ...differences].filter(({ id }) => gradeOf(id) !== 'note');
  const isSpoilt = ({ id }: Lead): boolean =>
    session.skipped > 0 || knowledge.wraps || faults.some((fault) => canExplain(fault.id, id));
  for (const lead of differences)
    if (gradeOf(lead.id) !== 'note' || !isSpoilt(lead)) findings.push(...(await findingOf(session, lead)));
  const causes = findings.filter(({ id }) => !findings.some((other) => CAUSED_BY[id]?.includes(other.id)));
  return [...causes, ...notesOn(session, knowledge)];
}

/** A broken adapter is thrown as `Advice`. */
export async function probe(
  connection: Connection,
  { seed, timeoutSeconds, given, onProgress }: ProbeOptions,
): Promise<ProbeResult> {
  let stage = msg('probe.learningPieces');
  const onPlayed = (commands: number): void => onProgress?.(msg('probe.progress', { stage, commands }));
  const session = await Session.open(connection, timeoutSeconds * 1000, onPlayed);
  const result = (knowledge: Knowledge | undefined, findings: readonly Observed[]): ProbeResult => ({
    knowledge,
    findings: findings
      .map((finding) => ({ ...finding, grade: gradeOf(finding.id, given !== undefined) }))
      .sort((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade)),
    hasEnded: session.hasEnded,
    trials: session.history.length,
    commands: session.commands,
  });
  try {
    const random = seededRandom(seed);
    const learnt = await learn(session, random, (next) => (stage = next));
    stage = msg('probe.hunting');
    await hunt(session, learnt, random);
    const model = refitScore(refitEnding(learnt.model, session.history), learnt.scored, session.history);
    const knowledge = { ...learnt, model };
    const step = Math.ceil(session.history.length / REPEATED_TRIALS);
    await checkRepeatable(
      session,
      session.history.filter((_, index) => index % step === 0),
    );
    stage = msg('probe.shrinking');
    return result(knowledge, await judge(session, knowledge, given));
  } catch (error) {
    if (!(error instanceof Halted)) throw error;
    return result(undefined, haltedFindings(session));
  }
}
