// The result of a hunt as `--json` gives it. Scripts read these keys, so they never change.
import { errorLineOf } from '../../checks/shared';
import {
  adviceFor,
  asJudged,
  JUDGE_MS,
  judgeText,
  SITUATIONS,
  warningsOf,
  wrongLinesOf,
  type Account,
  type Coverage,
  type HuntResult,
  type JudgeProblem,
  type Rejection,
  type SavedInput,
  type SideCoverage,
  type Situation,
} from '../../checks/solution';
import { inEnglish, msg, type Message } from '../../core';
import { inOwnColours, keyOfColour, type MonominoRules } from '../../game';

const SITUATION_KEYS: Readonly<Record<Situation, string>> = {
  clear: 'clear',
  doubleClear: 'double clear',
  overflow: 'overflow',
  doubleOverflow: 'two-line overflow',
  rescue: 'clear that prevents an overflow',
  furtherWave: 'further wave',
};

/** Advice that names a flag, which only the command line has. */
export function flagAdvice({ finding, solves }: HuntResult): Message[] {
  if (solves) return [msg('stress.addRules', { rules: solves })];
  return finding?.rejection.cause === 'timeout' && !finding.outcomes ? [msg('stress.raiseTimeout')] : [];
}

function sideJson({ states, transitions, situations }: SideCoverage): object {
  const met = SITUATIONS.filter((name) => name in situations).map(
    (name) => [SITUATION_KEYS[name], situations[name]] as const,
  );
  return { states, transitions, situations: Object.fromEntries(met) };
}

function coverageJson({ drops, reachable, green, blue }: Coverage): object {
  return { drops, reachable, green: sideJson(green), blue: sideJson(blue) };
}

/** What is known whatever the verdict. `null` is for a check that does not apply. */
function checksJson({ slowest, bounds, needsFile, withoutPrints, skipped }: HuntResult): object {
  const outside = typeof bounds === 'object' ? bounds : undefined;
  return {
    slowest: slowest ? { seconds: Math.round(slowest.ms) / 1000, limitSeconds: JUDGE_MS / 1000 } : null,
    bounds: outside ? 'outside' : (bounds ?? null),
    outside: outside
      ? {
          file: outside.file,
          line: outside.line ?? null,
          index: outside.array?.index ?? null,
          input: judgeText(outside.drops),
        }
      : null,
    needsFile,
    withoutPrints: withoutPrints ?? null,
    skipped,
  };
}

function errorJson({ verdict, run }: Rejection): object | null {
  const error = verdict === 'crash' ? errorLineOf(run.stderr) : undefined;
  return error ? { text: error.text, place: error.place ?? null } : null;
}

function printsJson(rules: MonominoRules, { prints }: Account): object | null {
  if (!prints) return null;
  const { verdict, boards } = prints;
  return verdict === 'same'
    ? { verdict, boards }
    : { verdict, drop: prints.drop, board: keyOfColour(rules, prints.board) };
}

export function resultJson(
  { rules }: JudgeProblem,
  result: HuntResult,
  seed: number,
  account?: Account,
  saved?: SavedInput,
): object {
  const { runs, coverage, finding, crashMet, recording, fix, diagnosis: { mistake, when } = {} } = result;
  const common = { verdict: finding ? asJudged(finding.rejection).verdict : 'ok', rules: rules.name, seed, runs };
  const remarks = { ...checksJson(result), warnings: warningsOf(result).map(inEnglish) };
  if (!finding || !account)
    return {
      ...common,
      complete: coverage?.isComplete ?? false,
      boardsCompared: result.hasRightBoards,
      lines: null,
      fix: null,
      coverage: coverage && coverageJson(coverage),
      ...remarks,
    };
  const { drops, expected, rejection } = finding;
  return {
    ...common,
    input: judgeText(drops),
    mistake: mistake ? inEnglish(inOwnColours(rules, mistake.message)) : null,
    mistakeId: mistake?.id ?? null,
    where: account.where ?? null,
    lines: typeof recording === 'object' ? wrongLinesOf(recording) : null,
    fix: typeof fix === 'object' ? fix : null,
    complete: null,
    boardsCompared: null,
    when: when ? inEnglish(inOwnColours(rules, when)) : null,
    prints: printsJson(rules, account),
    expected,
    actual: rejection.answer ?? null,
    cause: asJudged(rejection).cause,
    advice: [inOwnColours(rules, adviceFor(finding, result, account)), ...flagAdvice(result)].map(inEnglish).join(' '),
    error: errorJson(rejection),
    alsoCrashes: crashMet ? { input: judgeText(crashMet.drops), error: errorJson(crashMet.rejection) } : null,
    repeatable: !finding.outcomes,
    file: saved?.file ?? null,
    inputFile: saved?.inputFile ?? null,
    ...remarks,
  };
}
