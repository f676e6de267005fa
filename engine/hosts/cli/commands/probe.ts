import {
  Advice,
  hasFaults,
  probe as probeGame,
  probeReport,
  probeScreen,
  rulesFileOf,
  screenReport,
  templateOf,
  UnreadGame,
  type ProbeFinding,
  type ProbeResult,
  type ScreenResult,
} from '../../../checks/probe';
import { paragraph, type Finding, type TemplateName } from '../../../checks/shared';
import { caught, FailureError, inEnglish, msg, type Message } from '../../../core';
import { isRulesFile, writeRules, type RuleSet } from '../../../game';
import { gameKindOf, looksLikeGame, templateFor } from '../../node/drivers/game-kind';
import { saveExample, type SavedExample } from '../../node/findings';
import { withGame, withScreenGame } from '../../node/game';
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
  readonly game?: string;
  readonly rules?: RuleSet;
  readonly save?: string;
  readonly template?: TemplateName;
  readonly seed: number;
  readonly timeout: number;
  readonly budget: number;
  readonly commands?: number;
}

/** One for each finding, in the same order. */
type Examples = readonly (SavedExample | undefined)[];

/** The file to play with no adapter, if there is one. A page needs no `--game`. */
function gameToPlay(words: readonly string[], { game }: ProbeFlags): string | undefined {
  const [first = ''] = words;
  const file = game ?? (gameKindOf(first) === 'page' ? first : undefined);
  if (file !== undefined && words.length > (game === undefined ? 1 : 0))
    throw new FailureError('usage', msg('screen.onlyOne'));
  if (file === undefined && words.length === 0) throw new FailureError('usage', msg('probe.noCommand'));
  if (file === undefined && looksLikeGame(first))
    throw new FailureError('usage', msg('screen.useGameFlag', { file: shellPath(first) }), first);
  return file;
}

function checkUsage({ rules, save }: ProbeFlags): void {
  if (rules && !rules.variant) throw new FailureError('usage', msg('probe.onlyTetromino'), rules.name);
  if (save !== undefined && !isRulesFile(save)) throw new FailureError('usage', msg('probe.saveSuffix'), save);
  if (save !== undefined && isTaken(save)) throw new FailureError('usage', msg('probe.saveTaken'), save);
}

function resultJson(result: ProbeResult | ScreenResult, examples: Examples): unknown {
  const { knowledge, findings, trials, commands } = result;
  const findingJson = ({ grade, id, message }: ProbeFinding, index: number): unknown => {
    const { file, line } = examples[index] ?? {};
    return { grade, id, message: inEnglish(message), ...(line !== undefined && { file, line: line + 1 }) };
  };
  const rules = (knowledge && rulesFileOf(knowledge.model.spec)) ?? null;
  const screen = 'screen' in result && {
    screen: { ...result.screen.reading, unreadTrials: result.screen.unreadTrials },
  };
  return {
    verdict: hasFaults(result) ? 'faults' : 'ok',
    rules,
    findings: findings.map(findingJson),
    trials,
    commands,
    ...screen,
  };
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

function advise(advice: Advice | UnreadGame, options: ProbeFlags): ExitStatus {
  reportFailure(advice);
  const isUnread = advice instanceof UnreadGame;
  printError(
    say(isUnread ? msg('screen.useAdapter', { template: templateFor(advice.subject) }) : msg('advice.noVerdict')),
  );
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
  const file = gameToPlay(words, options);
  checkUsage(options);
  exitOnSignals();
  const progress = new ProgressLine({ showsInPipe: true });
  const onProgress = (message: Message): void => progress.show(say(message));
  const probing = {
    seed,
    timeoutSeconds: timeout,
    budgetSeconds: options.budget,
    budgetCommands: options.commands,
    given: rules?.variant?.spec,
    onProgress,
  };
  const cwd = process.cwd();
  const run: Promise<ProbeResult | ScreenResult> =
    file === undefined
      ? withGame(words, { cwd }, (game) => probeGame(game, probing))
      : withScreenGame(file, { cwd }, (game) => probeScreen(file, game, probing));
  const result = await run
    .catch((error: unknown) =>
      error instanceof Advice || error instanceof UnreadGame ? error : Promise.reject(caught(error)),
    )
    .finally(() => progress.clear());
  if (result instanceof FailureError) return advise(result, options);

  const isSaved = save !== undefined && trySaving(() => saveLearnt(save, result));
  const examples = result.findings.map((finding) => trySaving(() => saveExample('.', finding, rules, say)));
  const report = 'screen' in result ? screenReport(file ?? '', result) : probeReport(programName(words), result);
  const findings = report.findings.map((finding, index) => withExample(finding, examples[index]));
  const body = [...report.body, ...(isSaved ? [paragraph(msg('probe.savedRules', { file: shellPath(save) }))] : [])];
  const status = printReport('mino probe', { ...report, findings, body }, options, () => resultJson(result, examples));
  return status === EXIT.fine && save !== undefined && !isSaved ? EXIT.badInput : status;
}
