import { parseArgsStringToArgv } from 'string-argv';
import * as vscode from 'vscode';
import { caught, FailureError } from '../../engine/core/failure';
import { parseText } from '../../engine/game/language/parse';
import { msg, type Message } from '../../engine/core/messages/message';
import { isStale } from '../../engine/hosts/node/command';
import { DEFAULT_JOBS } from '../../engine/hosts/node/cores';
import { saveFinding, type Saved } from '../../engine/hosts/node/counterexample';
import { withProgram } from '../../engine/hosts/node/program';
import {
  cancelledReport,
  findingReport,
  passReport,
  runningReport,
  troubleReport,
} from '../../engine/editor/panel/hunt-report';
import type { Report } from '../../engine/editor/panel/report';
import { DEFAULT_RULES } from '../../engine/game/rules/registry';
import { accountOf } from '../../engine/checks/solution/account';
import { HUNT_DEFAULTS } from '../../engine/checks/solution/defaults';
import { hunt, type Counterexample, type HuntResult } from '../../engine/checks/solution/hunt';
import { judgeText } from '../../engine/checks/solution/judge';
import { counterexampleText } from '../../engine/checks/solution/report';
import type { Board } from '../board/board';
import { SOURCE } from '../games';
import type { Watching } from '../watch/register';
import { complain, inform, notificationText, say } from '../words';
import { openWithBoard } from './files';
import { debugActions } from './stress-debug';
import { askForCommand, askForPlan, type Plan } from './stress-plan';

interface Found {
  readonly finding: Counterexample;
  readonly saved?: Saved;
}

/** The hunt under way. Another takes its place, and its panel. */
let current: AbortController | undefined;

/** The hunts of one solution, each of which starts with the input that the last one found. */
class Session {
  private last: Found | undefined;

  constructor(
    private plan: Plan,
    private readonly board: Board,
    private readonly watching: Watching,
    private readonly memory: vscode.Memento,
  ) {}

  async run(): Promise<void> {
    current?.abort();
    const controller = (current = new AbortController());
    const cancel = { label: msg('stress.cancel'), run: () => controller.abort() };
    this.board.showReport({ ...runningReport(this.plan.command ?? this.plan.source ?? ''), actions: [cancel] });
    const report = await this.hunt(controller).catch((error: unknown) =>
      controller.signal.aborted ? cancelledReport() : troubleReport(caught(error)),
    );
    if (current !== controller) return;
    if (controller.signal.aborted) inform(msg('stress.cancelled'));
    const again = { label: msg('stress.again'), run: () => this.run() };
    const otherwise = { label: msg('stress.useCommand'), run: () => this.runCommand() };
    this.board.showReport({ ...report, actions: [again, ...(report.actions ?? []), otherwise] });
  }

  private async runCommand(): Promise<void> {
    const plan = await askForCommand(this.memory, this.plan);
    if (!plan) return;
    this.plan = plan;
    await this.run();
  }

  private async hunt(controller: AbortController): Promise<Report> {
    const { problem, folder, source = '', command } = this.plan;
    const path = vscode.Uri.joinPath(folder, source).fsPath;
    const document = vscode.workspace.textDocuments.find(({ uri }) => uri.scheme === 'file' && uri.fsPath === path);
    if (document?.isDirty && !(await document.save())) throw new FailureError('usage', msg('stress.unsaved'), source);
    const words = command === undefined ? [source] : parseArgsStringToArgv(command);
    if (isStale(words, source, folder.fsPath))
      throw new FailureError('usage', msg('stress.stale', { source }), words[0]);

    const where = { location: vscode.ProgressLocation.Notification, title: 'Mino', cancellable: true };
    const result = await vscode.window.withProgress(where, (progress, token) => {
      token.onCancellationRequested(() => controller.abort());
      const onProgress = (message: Message): void => progress.report({ message: notificationText(message) });
      onProgress(msg('stress.building'));
      return withProgram(words, { cwd: folder.fsPath, signal: controller.signal, asJudge: true }, (program) =>
        hunt(problem, program, {
          ...HUNT_DEFAULTS,
          jobs: DEFAULT_JOBS,
          first: this.last?.finding.drops,
          onProgress,
        }),
      );
    });
    controller.signal.throwIfAborted();
    return result.finding ? this.reportOn(result, result.finding) : passReport(problem, result);
  }

  private reportOn(result: HuntResult, finding: Counterexample): Report {
    const { problem, folder } = this.plan;
    const account = accountOf(problem, finding);
    const text = counterexampleText(problem, finding, account, say);
    const isAsBefore = this.last && judgeText(this.last.finding.drops) === judgeText(finding.drops);
    const saved = (isAsBefore ? this.last?.saved : undefined) ?? save(folder, finding, text);
    this.last = { finding, saved };
    const open = async (): Promise<void> => {
      // The user may have deleted the file since.
      const untitled = (): Thenable<vscode.TextDocument> =>
        vscode.workspace.openTextDocument({ language: SOURCE, content: text });
      const document = await (saved?.file
        ? vscode.workspace.openTextDocument(vscode.Uri.joinPath(folder, saved.file)).then(undefined, untitled)
        : untitled());
      await openWithBoard(
        document,
        parseText(document.getText(), DEFAULT_RULES).commands[account.drop - 1]?.span.line ?? 0,
      );
    };
    const report = findingReport(problem, result, finding, account, say);
    const files = [saved?.file ?? [], saved?.inputFile ?? []].flat();
    const summary = msg('stress.summary', {
      runs: result.runs,
      rules: problem.rules.name,
      seed: HUNT_DEFAULTS.seed,
      files,
    });
    return {
      ...report,
      notes: [summary],
      actions: [
        { label: msg('stress.open'), run: open },
        ...debugActions(this.plan, judgeText(finding.drops), open, this.watching),
      ],
    };
  }
}

/** A folder that cannot be written to must not cost the user the result. */
function save(folder: vscode.Uri, finding: Counterexample, text: string): Saved | undefined {
  try {
    return saveFinding(folder.fsPath, finding, text);
  } catch (error) {
    return void caught(error);
  }
}

export async function findFailingInput(board: Board, watching: Watching, memory: vscode.Memento): Promise<void> {
  const plan = await askForPlan(memory).catch((error: unknown) => void complain(caught(error).failure.message));
  if (plan) await new Session(plan, board, watching, memory).run();
}
