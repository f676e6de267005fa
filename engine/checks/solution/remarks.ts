// What a hunt has to say besides its verdict.
import { msg, type Message } from '../../core';
import { inOwnColours } from '../../game';
import { errorLineOf } from '../shared';
import type { Account } from './account';
import type { Explanation } from './explain-failure';
import type { HuntResult } from './hunt';
import type { BoundsResult } from './inspect';
import { JUDGE_MS, type Cause, type Input, type JudgeProblem } from './judge';
import type { Counterexample } from './reduce';
import type { Timing } from './runner';

const MAX_DROPS_QUOTED = 12;

const NOT_REPEATABLE = msg('stress.notRepeatable');

const ADVICE: Readonly<Record<Cause, Message>> = {
  'wrong-answer': msg('stress.unexplained'),
  crash: msg('stress.crashed'),
  timeout: msg('stress.timedOut'),
  'endless-output': msg('stress.endlessOutput'),
  'extra-output': msg('stress.extraOutput'),
  'missing-output': msg('stress.missingOutput'),
  'not-repeatable': NOT_REPEATABLE,
};

const CHECK_THE_COMMAND = msg('stress.checkCommand');

/** The mistake if one is named, and otherwise what to look for. */
export function adviceFor(
  finding: Counterexample,
  { diagnosis, recording }: Explanation,
  { prints, isPrinted }: Account,
): Message {
  const { drops, rejection, outcomes, ignoresInput } = finding;
  const { cause } = rejection;
  if (outcomes) return NOT_REPEATABLE;
  if (ignoresInput) {
    const sentences = [msg('stress.ignoresInput'), ...(cause === 'wrong-answer' ? [] : [ADVICE[cause]])];
    return msg('common.sentences', { sentences });
  }
  if (diagnosis?.mistake) return diagnosis.mistake.message;
  if (typeof recording === 'object') return msg('stress.unnamed', { isPrinted: recording.where !== undefined });
  if (cause === 'wrong-answer' && prints) return msg('stress.unnamed', { isPrinted });
  const mayNeverWork = drops.length === 1 && (cause === 'crash' || cause === 'missing-output');
  return mayNeverWork ? msg('common.sentences', { sentences: [CHECK_THE_COMMAND, ADVICE[cause]] }) : ADVICE[cause];
}

function timed({ drops, ms }: Timing): { drops: number; seconds: number; limit: number } {
  return { drops: drops.length, seconds: ms / 1000, limit: JUDGE_MS / 1000 };
}

export function timingRemarks({ slowest }: HuntResult): Message[] {
  return slowest ? [msg('stress.slowest', timed(slowest))] : [];
}

function quoted(drops: Input): string[] {
  return drops.length > MAX_DROPS_QUOTED ? [] : drops.map(({ t, x, y }) => `"${t} ${x} ${y}"`);
}

function crashRemarks({ crashMet }: HuntResult): Message[] {
  if (!crashMet) return [];
  const { drops, rejection } = crashMet;
  const error = errorLineOf(rejection.run.stderr);
  return [msg('stress.alsoCrashes', { drops: quoted(drops), count: drops.length, ...error })];
}

export function boundsRemarks(bounds: BoundsResult | undefined): Message[] {
  if (typeof bounds !== 'object') return [];
  const { file, line, array, drops } = bounds;
  return [
    msg('stress.outside', { place: line ? `${file}:${line}` : file, array, drops: quoted(drops), count: drops.length }),
  ];
}

/** That it has leftover prints, and what the hunt found behind them. */
function printRemarks({ withoutPrints, inputs, finding }: HuntResult): Message[] {
  if (withoutPrints === undefined) return [];
  const behind =
    withoutPrints === 'ok'
      ? [msg('stress.rightWithoutPrints', { inputs })]
      : withoutPrints === 'unknown'
        ? [msg('stress.unknownWithoutPrints')]
        : finding?.rejection.cause === 'wrong-answer'
          ? [msg('stress.wrongWithoutPrints')]
          : [];
  return [msg('common.sentences', { sentences: [msg('stress.extraOutput'), ...behind] })];
}

/** What is known of a failure besides its pictures, a paragraph at a time. With a recording, later stages only add to it. */
export function explanationOf(
  problem: JudgeProblem,
  result: HuntResult,
  finding: Counterexample,
  account: Account,
): Message[] {
  const { rejection, outcomes, drops } = finding;
  const { diagnosis, recording } = result;
  const { where, prints, isPrinted } = account;
  const worded = (text: Message): Message => inOwnColours(problem.rules, text);
  const advice = adviceFor(finding, result, account);
  const isOnlyPrints = rejection.cause === 'extra-output' && result.withoutPrints !== undefined && !outcomes;
  const named = [
    ...(diagnosis?.when ? [worded(diagnosis.when)] : []),
    ...(diagnosis?.mistake ? [worded(msg('stress.theMistake', { mistake: advice }))] : []),
  ];
  if (typeof recording === 'object') return [...printRemarks(result), ...named, ...crashRemarks(result)];
  const isUnplaced = diagnosis && !isPrinted && !diagnosis.mistake && drops.length > 1;
  return [
    ...printRemarks(result),
    ...(recording === 'failed' ? [msg('recording.failed')] : []),
    ...(where ? [worded(msg('stress.where', where))] : isUnplaced ? [msg('stress.unplaced')] : []),
    ...named,
    ...(diagnosis?.mistake || isOnlyPrints ? [] : [advice]),
    ...crashRemarks(result),
    ...(prints ? [...(isPrinted ? [] : [prints.message]), ...prints.reading] : []),
  ];
}

/** What may fail it on the judge, or weakens the hunt, whatever the verdict. */
export function warningsOf(result: HuntResult): Message[] {
  const { slowRuns, failsInParallel, skipped, slowest, bounds, needsFile, finding } = result;
  return [
    ...(slowRuns > 0 ? [msg('stress.slowOnce', { runs: slowRuns })] : []),
    ...(failsInParallel ? [msg('stress.unsociable')] : []),
    ...(skipped > 0 ? [msg('stress.skipped', { inputs: skipped })] : []),
    ...(slowest && slowest.ms > JUDGE_MS
      ? [msg('stress.tooSlow', { ...timed(slowest), isNoisy: slowest.isNoisy })]
      : []),
    ...(needsFile ? [msg('stress.needsFile')] : []),
    ...(finding ? [] : bounds === 'unchecked' ? [msg('stress.boundsUnchecked')] : boundsRemarks(bounds)),
  ];
}
