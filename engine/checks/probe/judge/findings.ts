// Converts everything that a game did into findings: gathers the leads, confirms each, and drops mere symptoms.
import { msg } from '../../../core';
import type { Spec } from '../../../game';
import { Advice } from '../advice';
import { areaOf, canExplain, CAUSED_BY, gradeOf, type ProbeFindingId } from '../finding-kinds';
import type { Knowledge } from '../knowledge';
import type { Playback } from '../protocol';
import { bestExample, examplesOf, reduced } from '../reduce';
import { findUnrepeatable } from '../repeatable';
import { Session } from '../session';
import { beforeFullRow, lacksClearing } from './clearing';
import { compareWithGiven } from './given';
import { hiddenWallLeads } from './hidden-walls';
import { observedIf, type Example, type FaultCheck, type Lead, type Observed } from './lead';
import { Judge } from './leads';
import { notesOn } from './notes';
import { backwardsFindings, rotationLeads } from './rotation';
import { badScoreLead, flatScoreFindings, unscoredLeads } from './score-leads';
import { stopFindings, stopTranscript } from './stops';

/** How many trials are played again, to see whether the game is repeatable. */
const REPEATED_TRIALS = 60;
const EXAMPLES_PLAYED_ON = 8;

/** The bot never plays to the end or above the picture, so a difference there only reflects rules that were not learnt. */
const UNKNOWN_TO_BOT: readonly ProbeFindingId[] = [
  'spawn-before-clear',
  'top-row-not-cleared',
  'rules-end',
  'rules-ceiling',
];
/** What the bot learns of kicks, locking and the score is partial, so only these differences from it are worth a note. */
const DESIGNS_SEEN_BY_BOT: readonly ProbeFindingId[] = ['beyond-spawn', 'beyond-clear'];

function findingWith(lead: Lead, example: Example): Observed {
  return { id: lead.id, message: lead.describe(example), example, transcript: stopTranscript(example.playback) };
}

/** One late reply may be due to a busy machine. */
function slowReply(): Observed {
  return { id: 'slow-reply', message: msg('finding.slow') };
}

class Confirmer {
  /** Set once the same lines are seen to get different replies. */
  unrepeatable: Advice | undefined;

  constructor(
    private readonly session: Session,
    private readonly canReplay: boolean,
    private readonly isInLogic: FaultCheck | undefined,
  ) {}

  async isRepeatable(playbacks: readonly Playback[]): Promise<boolean> {
    const advice = this.canReplay ? await findUnrepeatable(this.session, playbacks) : undefined;
    this.unrepeatable ??= advice;
    return !advice;
  }

  /** Shrinks the lead's example, and checks that it happens again in a new process. */
  async confirm(lead: Lead): Promise<Observed[]> {
    const best = bestExample(lead);
    if (!best) return [];
    const first = await this.firstInLogic(lead, best);
    if (!first) {
      const message = msg('screen.maybeDrawing', { what: lead.describe(best) });
      return [{ id: 'maybe-drawing', message, example: best }];
    }
    const { stop } = first.playback;
    if (!this.canReplay)
      return [lead.id === 'hang' && lead.playbacks.length === 1 ? slowReply() : findingWith(lead, first)];
    const smallest = await reduced(this.session, lead, first);
    if (!smallest.playback.stop)
      return (await this.isRepeatable([smallest.playback])) ? [findingWith(lead, smallest)] : [];
    for (const example of new Set([smallest, first]))
      if (await this.session.stopsAgain(example.playback)) return [findingWith(lead, example)];
    if (stop?.kind === 'hang') return [slowReply()];
    return [
      { id: lead.id, message: msg('common.sentences', { sentences: [lead.describe(first), msg('finding.once')] }) },
    ];
  }

  /** A real fault may leave no trace in one example, as when it is buried in the stack, so several are tried. */
  private async firstInLogic(lead: Lead, best: Example): Promise<Example | undefined> {
    if (!this.isInLogic) return best;
    const others = examplesOf(lead).filter(({ playback }) => playback !== best.playback);
    for (const example of [best, ...others].slice(0, EXAMPLES_PLAYED_ON))
      if (await this.isInLogic(lead.id, example)) return example;
    return undefined;
  }
}

/** Throws `Advice` if the game is not repeatable and no fault could be confirmed in spite of that. */
export async function findingsOf(
  session: Session,
  knowledge: Knowledge,
  given: Spec | undefined,
  isInLogic?: FaultCheck,
): Promise<Observed[]> {
  const { model, played, survey } = knowledge;
  const { budget } = session;
  budget.stage = 'examples';
  const confirmer = new Confirmer(session, !played, isInLogic);
  const stride = Math.ceil(session.history.length / REPEATED_TRIALS);
  await confirmer.isRepeatable(session.history.filter((_, index) => index % stride === 0));

  const hidden = played ? [] : await hiddenWallLeads(session, knowledge);
  const all = played ?? session.history.filter(({ trial }) => model.deals(trial));
  const lacksClears = lacksClearing(knowledge, all);
  const history = lacksClears ? all.map((playback) => beforeFullRow(model.frame, playback)) : all;
  const comparison = given && compareWithGiven(given, knowledge);
  const { breaches, stops, differences } = new Judge(knowledge, comparison?.model).leads(history);

  // Given rules state the author's intent, so a likeness to other rotation systems means nothing.
  const comparesRotation =
    !comparison && !played && !budget.cutStages.has('kicks') && !breaches.some(({ id }) => areaOf(id) === 'rotation');
  const findings: Observed[] = [
    ...survey.findings,
    ...(comparison ? comparison.findings : flatScoreFindings(knowledge)),
    ...observedIf(given !== undefined && lacksClears, 'rules-clear', msg('finding.lacksClears')),
    ...(comparesRotation ? backwardsFindings(knowledge) : []),
  ];
  const unusual = [
    ...(comparison ? [] : unscoredLeads(knowledge, history)),
    ...(comparesRotation ? rotationLeads(knowledge) : []),
  ];
  for (const lead of [...stops, ...breaches, ...hidden, badScoreLead(knowledge, history), ...unusual])
    findings.push(...(await confirmer.confirm(lead)));
  // The bot leaves out a key that stopped the game in the survey, so its playbacks do not show that stop.
  if (played)
    findings.push(
      ...stopFindings(session.history).filter(
        ({ id }) => stops.every((lead) => lead.id !== id) && breaches.length === 0,
      ),
    );

  // A bug or a skipped trial distorts the learnt rules, so what they then fail to predict is no evidence of a design.
  const comparable = differences.filter(
    ({ id }) => !played || (areaOf(id) === 'design' ? DESIGNS_SEEN_BY_BOT.includes(id) : !UNKNOWN_TO_BOT.includes(id)),
  );
  const faults = [...findings, ...comparable].filter(({ id }) => gradeOf(id) !== 'note');
  const areRulesUnsure =
    session.skipped > 0 || budget.cutStages.size > 0 || survey.walls !== 'solid' || survey.fallsBeforeSteering > 0;
  for (const lead of comparable) {
    const isNoise = gradeOf(lead.id) === 'note' && (areRulesUnsure || faults.some(({ id }) => canExplain(id, lead.id)));
    const isNotWrittenYet = lead.id === 'beyond-end' && !session.hasEnded;
    if (!isNoise && !isNotWrittenYet && findings.every(({ id }) => id !== lead.id))
      findings.push(...(await confirmer.confirm(lead)));
  }

  const causes = findings.filter(({ id }) => !findings.some((other) => CAUSED_BY[id]?.includes(other.id)));
  const notes = notesOn(session, knowledge, lacksClears);
  const { unrepeatable } = confirmer;
  if (!unrepeatable) return [...causes, ...notes];
  const confirmed = causes.filter(({ id, example }) => gradeOf(id) === 'fault' && example);
  if (confirmed.length === 0) throw unrepeatable;
  return [
    ...confirmed,
    { id: 'not-repeatable', message: unrepeatable.failure.message, transcript: unrepeatable.output },
    ...notes,
  ];
}
