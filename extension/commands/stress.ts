// The command Find a Failing Input.
import { parseArgsStringToArgv } from 'string-argv';
import * as vscode from 'vscode';
import { HUNT_DEFAULTS } from '../../engine/checks/shared';
import {
  accountOf,
  counterexampleText,
  hunt,
  huntReport,
  judgeText,
  type Account,
  type Failing,
  type HuntResult,
  type Input,
  type SavedInput,
} from '../../engine/checks/solution';
import { caught, FailureError, msg } from '../../engine/core';
import { tabOf, type ReportTab } from '../../engine/editor';
import { DEFAULT_RULES, parseText } from '../../engine/game';
import { DEFAULT_JOBS, isStale, saveFinding, saveUnfinished, withProgram } from '../../engine/hosts/node';
import type { BoardPanel } from '../board/board';
import { SOURCE } from '../games';
import { Fixes } from '../solution/fixes';
import { startDebugger } from '../solution/record';
import { complain, inform, say } from '../words';
import { openWithBoard } from './files';
import { runJob, type JobControls } from './job';
import { askForCommand, askForPlan, type Plan } from './stress-plan';

const TAB = msg('stress.tab');

/** The hunts of one solution. Each starts with the failing input that the last one found. */
class SolutionHunts {
  private last: { readonly drops: Input; readonly saved?: SavedInput } | undefined;

  constructor(
    private plan: Plan,
    private readonly board: BoardPanel,
    private readonly fixes: Fixes,
    private readonly memory: vscode.Memento,
  ) {}

  private get target(): string {
    return this.plan.command ?? this.plan.source ?? '';
  }

  run(): Promise<void> {
    return runJob(this.board, {
      tab: TAB,
      running: msg('stress.running', { program: this.target }),
      run: async (controls) => this.tabFor(await this.hunt(controls)),
      otherActions: [{ label: msg('stress.useCommand'), run: () => this.runCommand() }],
    });
  }

  private async runCommand(): Promise<void> {
    const plan = await askForCommand(this.memory, this.plan);
    if (!plan) return;
    this.plan = plan;
    await this.run();
  }

  private async hunt({ signal, onProgress, show }: JobControls): Promise<HuntResult> {
    const { problem, folder, source = '', command } = this.plan;
    const path = vscode.Uri.joinPath(folder, source).fsPath;
    const document = vscode.workspace.textDocuments.find(({ uri }) => uri.scheme === 'file' && uri.fsPath === path);
    if (document?.isDirty && !(await document.save())) throw new FailureError('usage', msg('stress.unsaved'), source);
    const words = command === undefined ? [source] : parseArgsStringToArgv(command);
    if (isStale(words, source, folder.fsPath))
      throw new FailureError('usage', msg('stress.stale', { source }), words[0]);

    onProgress(msg('stress.building'));
    let smallest: Failing | undefined;
    const onSmaller = (failing: Failing): void => void (smallest = failing);
    const onUpdate = (result: HuntResult): void => {
      // The result is saved whole from now on.
      smallest = undefined;
      show(this.tabFor(result));
    };
    this.fixes.withdraw();
    const options = { ...HUNT_DEFAULTS, jobs: DEFAULT_JOBS, first: this.last?.drops, onProgress, onSmaller, onUpdate };
    try {
      const result = await withProgram(words, { cwd: folder.fsPath, signal, asJudge: true }, (program) =>
        hunt(problem, program, options),
      );
      signal.throwIfAborted();
      return result;
    } finally {
      const kept = signal.aborted && trySaving(() => smallest && saveUnfinished(folder.fsPath, smallest));
      if (kept) inform(kept);
    }
  }

  private tabFor(result: HuntResult): ReportTab {
    const { problem, folder, source = '' } = this.plan;
    const { finding, recording, fix } = result;
    const finished = { problem, result, seed: HUNT_DEFAULTS.seed };
    if (!finding) return tabOf(TAB, huntReport(this.target, finished));
    const account = accountOf(problem, finding, result);
    const text = counterexampleText(problem, finding, result, account, say);
    const isAsBefore = this.last && judgeText(this.last.drops) === judgeText(finding.drops);
    const saved =
      (isAsBefore ? this.last?.saved : undefined) ?? trySaving(() => saveFinding(folder.fsPath, finding, text));
    this.last = { drops: finding.drops, saved };
    const open = (): Promise<void> => this.openCounterexample(text, account, saved);
    const solution = vscode.Uri.joinPath(folder, source);
    const debug = async (): Promise<void> => startDebugger(solution, (await this.counterexample(text, saved)).uri);
    if (typeof fix === 'object') void this.fixes.show(solution, fix);
    return {
      ...tabOf(TAB, huntReport(this.target, { ...finished, account, saved, text })),
      actions: [
        ...(typeof recording === 'object' ? [{ label: msg('recording.debug'), run: debug }] : []),
        ...(typeof fix === 'object' ? [{ label: msg('fix.apply'), run: () => this.fixes.apply() }] : []),
        { label: msg('stress.open'), run: open },
      ],
    };
  }

  /** The user may have deleted the file since it was saved. */
  private counterexample(text: string, saved: SavedInput | undefined): Thenable<vscode.TextDocument> {
    const untitled = (): Thenable<vscode.TextDocument> =>
      vscode.workspace.openTextDocument({ language: SOURCE, content: text });
    if (!saved?.file) return untitled();
    return vscode.workspace
      .openTextDocument(vscode.Uri.joinPath(this.plan.folder, saved.file))
      .then(undefined, untitled);
  }

  private async openCounterexample(text: string, { drop }: Account, saved: SavedInput | undefined): Promise<void> {
    const document = await this.counterexample(text, saved);
    await openWithBoard(document, parseText(document.getText(), DEFAULT_RULES).commands[drop - 1]?.span.line ?? 0);
  }
}

/** A folder that cannot be written to must not cost the user the result. */
function trySaving<Saved>(save: () => Saved): Saved | undefined {
  try {
    return save();
  } catch (error) {
    return void caught(error);
  }
}

export async function findFailingInput(board: BoardPanel, fixes: Fixes, memory: vscode.Memento): Promise<void> {
  const plan = await askForPlan(memory).catch((error: unknown) => void complain(caught(error).failure.message));
  if (plan) await new SolutionHunts(plan, board, fixes, memory).run();
}
