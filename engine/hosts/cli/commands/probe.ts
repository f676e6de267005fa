import {
  Advice,
  hasFaults,
  probe as probeGame,
  probeReport,
  rulesFileOf,
  templateOf,
  type ProbeFinding,
  type ProbeResult,
} from '../../../checks/probe';
import { paragraph, type Finding, type TemplateName } from '../../../checks/shared';
import { caught, FailureError, inEnglish, msg, type Message } from '../../../core';
import { isRulesFile, writeRules, type RuleSet } from '../../../game';
import { saveExample, type SavedExample } from '../../node/findings';
import { withGame } from '../../node/game';
import { saveNew } from '../../node/new-file';
import { isTaken, programName } from '../../node/paths';
import { shellPath } from '../../node/shell';
import { reportFailure, trySaving } from '../diagnostics';
import { EXIT, type ExitStatus } from '../exit';
import { say } from '../language';
import { printReport, reporterOf, type ReporterOptions } from '../reporters/reporter';
import { rulesInFile } from '../rules-files';
import { exitOnSignals } from '../signals';
import { print, printError, printJson, ProgressLine } from '../terminal';

export interface ProbeFlags extends ReporterOptions {
  readonly rules?: RuleSet;
  readonly save?: string;
  readonly template?: TemplateName;
  readonly seed: number;
  readonly timeout: number;
  readonly budget: number;
}

/** One for each finding, in the same order. */
type Examples = readonly (SavedExample | undefined)[];

function checkUsage(words: readonly string[], { rules, save }: ProbeFlags): void {
  if (words.length === 0) throw new FailureError('usage', msg('probe.noCommand'));
  if (rules && !rules.variant) throw new FailureError('usage', msg('probe.onlyTetromino'), rules.name);
  if (save !== undefined && !isRulesFile(save)) throw new FailureError('usage', msg('probe.saveSuffix'), save);
  if (save !== undefined && isTaken(save)) throw new FailureError('usage', msg('probe.saveTaken'), save);
}

function resultJson(result: ProbeResult, examples: Examples): unknown {
  const { knowledge, findings, trials, commands } = result;
  const findingJson = ({ grade, id, message }: ProbeFinding, index: number): unknown => {
    const { file, line } = examples[index] ?? {};
    return { grade, id, message: inEnglish(message), ...(line !== undefined && { file, line: line + 1 }) };
  };
  const rules = (knowledge && rulesFileOf(knowledge.model.spec)) ?? null;
  return { verdict: hasFaults(result) ? 'faults' : 'ok', rules, findings: findings.map(findingJson), trials, commands };
}

/** A finding points at its saved example, and says how to step through it. */
function withExample(finding: Finding, saved: SavedExample | undefined): Finding {
  if (!saved) return finding;
  const { file, text, rulesFile } = saved;
  const line = saved.line + 1;
  return {
    ...finding,
    body: [...finding.body, paragraph(msg('probe.saved', { place: shellPath(`${file}:${line}`) }))],
    place: { file, line },
    game: { file, text, line, rules: rulesFile === undefined ? undefined : rulesInFile(rulesFile) },
  };
}

function advise(advice: Advice, options: ProbeFlags): ExitStatus {
  reportFailure(advice);
  printError(say(msg('advice.noVerdict')));
  if (reporterOf(options) === 'json')
    printJson({ advice: { id: advice.id, message: inEnglish(advice.failure.message) } });
  return EXIT.badInput;
}

function saveLearnt(path: string, { knowledge }: ProbeResult): true {
  const rules = knowledge && rulesFileOf(knowledge.model.spec);
  if (!rules) throw new FailureError('usage', msg('probe.notSaved'), path);
  saveNew(path, `${writeRules(rules)}\n`);
  return true;
}

export async function probe(words: readonly string[], options: ProbeFlags): Promise<ExitStatus> {
  const { rules, save, template, seed, timeout } = options;
  if (template) {
    print(templateOf(template, say).text);
    return EXIT.fine;
  }
  checkUsage(words, options);
  exitOnSignals();
  const progress = new ProgressLine({ showsInPipe: true });
  const onProgress = (message: Message): void => progress.show(say(message));
  const result = await withGame(words, { cwd: process.cwd() }, (game) =>
    probeGame(game, {
      seed,
      timeoutSeconds: timeout,
      budgetSeconds: options.budget,
      given: rules?.variant?.spec,
      onProgress,
    }),
  )
    .catch((error: unknown) => (error instanceof Advice ? error : Promise.reject(caught(error))))
    .finally(() => progress.clear());
  if (result instanceof Advice) return advise(result, options);

  const isSaved = save !== undefined && trySaving(() => saveLearnt(save, result));
  const examples = result.findings.map((finding) => trySaving(() => saveExample('.', finding, rules, say)));
  const report = probeReport(programName(words), result);
  const findings = report.findings.map((finding, index) => withExample(finding, examples[index]));
  const body = [...report.body, ...(isSaved ? [paragraph(msg('probe.savedRules', { file: shellPath(save) }))] : [])];
  const status = printReport('mino probe', { ...report, findings, body }, options, () => resultJson(result, examples));
  return status === EXIT.fine && save !== undefined && !isSaved ? EXIT.badInput : status;
}
