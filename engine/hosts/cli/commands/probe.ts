import { caught, FailureError } from '../../../core/failure';
import { isRulesFile } from '../../../game/language/rules-path';
import { msg, type Message } from '../../../core/messages/message';
import { inEnglish } from '../../../core/messages/say';
import { saveExample, type SavedExample } from '../../node/findings';
import { saveNew } from '../../node/new-file';
import { withGame } from '../../node/game';
import { isTaken, statOrNothing } from '../../node/paths';
import { shellPath } from '../../node/shell';
import { Advice } from '../../../checks/probe/advice';
import type { TemplateName } from '../../../checks/probe/defaults';
import { verdictMessage } from '../../../checks/probe/describe';
import type { Finding } from '../../../checks/probe/judge/lead';
import { hasFaults, probe as probeGame, type ProbeResult } from '../../../checks/probe/probe';
import { templateOf } from '../../../checks/probe/templates';
import { rulesFileOf } from '../../../checks/probe/tidy';
import type { RuleSet } from '../../../game/rules/contract';
import { DEFAULT_RULES } from '../../../game/rules/registry';
import { writeRules } from '../../../game/rules-file/write';
import { reportFailure } from '../diagnostics';
import { EXIT, type ExitStatus } from '../exit';
import { say } from '../language';
import { findingLines, rulesLines } from '../probe-text';
import { verdictsOf } from '../probe-verdicts';
import { reportersOf, type ReporterName } from '../replay/reporters';
import { exitOnSignals } from '../signals';
import { print, printError, printJson, ProgressLine } from '../terminal';

export interface ProbeOptions {
  readonly rules?: RuleSet;
  readonly save?: string;
  readonly template?: TemplateName;
  readonly reporter: ReporterName;
  /** After a source it is read too late to imply the reporter. */
  readonly json?: boolean;
  readonly seed: number;
  readonly timeout: number;
}

type Examples = ReadonlyMap<Finding, SavedExample | undefined>;

function checkUsage(words: readonly string[], { rules, save }: ProbeOptions): void {
  if (words.length === 0) throw new FailureError('usage', msg('probe.noCommand'));
  if (rules && !rules.variant) throw new FailureError('usage', msg('probe.onlyTetromino'), rules.name);
  if (save !== undefined && !isRulesFile(save)) throw new FailureError('usage', msg('probe.saveSuffix'), save);
  if (save !== undefined && isTaken(save)) throw new FailureError('usage', msg('probe.saveTaken'), save);
}

/** A folder that cannot be written to must not cost the user the result. */
function tried<Result>(save: () => Result): Result | undefined {
  try {
    return save();
  } catch (error) {
    return void reportFailure(caught(error));
  }
}

function resultJson(result: ProbeResult, examples: Examples): unknown {
  const { knowledge, findings, trials, commands } = result;
  const findingJson = (finding: Finding): unknown => {
    const { file, line } = examples.get(finding) ?? {};
    const { grade, id, message } = finding;
    return { grade, id, message: inEnglish(message), ...(line !== undefined && { file, line: line + 1 }) };
  };
  const rules = (knowledge && rulesFileOf(knowledge.model.spec)) ?? null;
  return { verdict: hasFaults(result) ? 'faults' : 'ok', rules, findings: findings.map(findingJson), trials, commands };
}

function report(result: ProbeResult, examples: Examples, words: readonly string[], { reporter }: ProbeOptions): void {
  if (reporter === 'json') return printJson(resultJson(result, examples));
  if (reporter === 'human') {
    const found = result.findings.flatMap((finding) => findingLines(finding, examples.get(finding)));
    return print(...rulesLines(result), ...found, '', say(verdictMessage(result)));
  }
  const adapter = words.findLast((word) => statOrNothing(word)?.isFile()) ?? words.join(' ');
  const verdicts = verdictsOf(result, examples, adapter, reporter === 'junit' ? inEnglish : say);
  const chosen = reportersOf('mino probe', () => say(verdictMessage(result)))[reporter];
  for (const verdict of verdicts) chosen.file?.(verdict);
  chosen.end(verdicts, DEFAULT_RULES);
}

function advise(advice: Advice, { reporter }: ProbeOptions): ExitStatus {
  reportFailure(advice);
  printError(say(msg('advice.noVerdict')));
  if (reporter === 'json') printJson({ advice: { id: advice.id, message: inEnglish(advice.failure.message) } });
  return EXIT.badInput;
}

function saveLearnt(path: string, { knowledge }: ProbeResult): true {
  const rules = knowledge && rulesFileOf(knowledge.model.spec);
  if (!rules) throw new FailureError('usage', msg('probe.notSaved'), path);
  saveNew(path, `${writeRules(rules)}\n`);
  return true;
}

export async function probe(words: readonly string[], flags: ProbeOptions): Promise<ExitStatus> {
  const options: ProbeOptions = flags.json ? { ...flags, reporter: 'json' } : flags;
  const { rules, save, template, seed, timeout } = options;
  if (template) {
    print(templateOf(template, say).text);
    return EXIT.fine;
  }
  checkUsage(words, options);
  exitOnSignals();
  const progress = new ProgressLine();
  const onProgress = (message: Message): void => progress.show(say(message));
  const result = await withGame(words, { cwd: process.cwd() }, (game) =>
    probeGame(game, { seed, timeoutSeconds: timeout, given: rules?.variant?.spec, onProgress }),
  )
    .catch((error: unknown) => (error instanceof Advice ? error : Promise.reject(caught(error))))
    .finally(() => progress.clear());
  if (result instanceof Advice) return advise(result, options);

  const isSaved = save !== undefined && tried(() => saveLearnt(save, result));
  const examples = new Map(
    result.findings.map((finding) => [finding, tried(() => saveExample('.', finding, rules, say))]),
  );
  report(result, examples, words, options);
  if (isSaved && options.reporter === 'human') print(say(msg('probe.savedRules', { file: shellPath(save) })));
  return hasFaults(result) ? EXIT.failed : save !== undefined && !isSaved ? EXIT.badInput : EXIT.fine;
}
