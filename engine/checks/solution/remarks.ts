// What a hunt has to say besides its verdict.
import { msg, type Message } from '../../core';
import { errorLineOf } from '../shared';
import type { Account } from './account';
import type { HuntResult } from './hunt';
import type { BoundsResult } from './inspect';
import { JUDGE_MS, type Cause, type Input } from './judge';
import type { Counterexample } from './reduce';
import type { Timing } from './trials';

const MOST_DROPS_QUOTED = 12;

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
export function adviceFor(finding: Counterexample, { prints, isPrinted }: Account): Message {
  const { drops, rejection, outcomes, ignoresInput, diagnosis } = finding;
  const { cause } = rejection;
  if (outcomes) return NOT_REPEATABLE;
  if (ignoresInput) {
    const sentences = [msg('stress.ignoresInput'), ...(cause === 'wrong-answer' ? [] : [ADVICE[cause]])];
    return msg('common.sentences', { sentences });
  }
  if (diagnosis?.mistake) return diagnosis.mistake.message;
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
  return drops.length > MOST_DROPS_QUOTED ? [] : drops.map(({ t, x, y }) => `"${t} ${x} ${y}"`);
}

function crashRemarks({ crashMet }: HuntResult): Message[] {
  if (!crashMet) return [];
  const { drops, rejection } = crashMet;
  const error = errorLineOf(rejection.run.stderr);
  return [msg('stress.alsoCrashes', { drops: quoted(drops), count: drops.length, ...error })];
}

function boundsRemarks(bounds: BoundsResult | undefined): Message[] {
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

/** All that is known of a failure, a paragraph at a time. */
export function explanationOf(result: HuntResult, finding: Counterexample, account: Account): Message[] {
  const { diagnosis, rejection, outcomes, drops } = finding;
  const { where, isLikelyOnly, prints, isPrinted } = account;
  const isPlaced = where !== undefined || isPrinted;
  const isUnplaced = diagnosis && !isPlaced && !diagnosis.mistake && drops.length > 1;
  const isOnlyPrints = rejection.cause === 'extra-output' && result.withoutPrints !== undefined && !outcomes;
  const advice = adviceFor(finding, account);
  return [
    ...printRemarks(result),
    ...(where ? [msg('stress.where', { ...where, isLikelyOnly })] : isUnplaced ? [msg('stress.unplaced')] : []),
    ...(diagnosis?.when ? [diagnosis.when] : []),
    ...(diagnosis?.mistake ? [msg('stress.theMistake', { mistake: advice })] : isOnlyPrints ? [] : [advice]),
    ...crashRemarks(result),
    ...boundsRemarks(result.bounds),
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
