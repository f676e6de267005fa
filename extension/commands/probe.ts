import { parseArgsStringToArgv } from 'string-argv';
import * as vscode from 'vscode';
import { Advice } from '../../engine/checks/probe/advice';
import { PROBE_DEFAULTS } from '../../engine/checks/probe/defaults';
import type { Finding } from '../../engine/checks/probe/judge/lead';
import { probe, type ProbeResult } from '../../engine/checks/probe/probe';
import { rulesFileOf } from '../../engine/checks/probe/tidy';
import { caught } from '../../engine/core/failure';
import { msg, type Message } from '../../engine/core/messages/message';
import { troubleReport } from '../../engine/editor/panel/hunt-report';
import { exampleReport, overviewReport, PROBE_TAB, probeNotice } from '../../engine/editor/panel/probe-report';
import type { Report } from '../../engine/editor/panel/report';
import { writeRules } from '../../engine/game/rules-file/write';
import { saveExample } from '../../engine/hosts/node/findings';
import { withGame } from '../../engine/hosts/node/game';
import type { Board } from '../board/board';
import { complain, notificationText, say } from '../words';
import { openWithBoard, saveAndShow } from './files';
import { askForPlan, type ProbePlan } from './probe-plan';

/** The probe under way. Another takes its place, and its panel. */
let current: AbortController | undefined;

class Prober {
  private readonly again = { label: msg('stress.again'), run: () => this.run() };

  constructor(
    private readonly plan: ProbePlan,
    private readonly board: Board,
  ) {}

  async run(): Promise<void> {
    current?.abort();
    const controller = (current = new AbortController());
    const running = probeNotice(msg('probe.running', { program: this.plan.command ?? this.plan.source ?? '' }));
    this.board.showReport({ ...running, actions: [{ label: msg('stress.cancel'), run: () => controller.abort() }] });
    const report = await this.probe(controller).then(
      (result) => this.overview(result),
      (error: unknown): Report => ({
        ...(controller.signal.aborted ? probeNotice(msg('probe.cancelled')) : troubleOf(error)),
        actions: [this.again],
      }),
    );
    if (current === controller) this.board.showReport(report);
  }

  private async probe(controller: AbortController): Promise<ProbeResult> {
    const { folder, source = '', command } = this.plan;
    // The game may be in any file of the folder.
    const isNear = ({ uri }: vscode.TextDocument): boolean => uri.toString().startsWith(`${folder.toString()}/`);
    for (const document of vscode.workspace.textDocuments)
      if (document.isDirty && isNear(document)) await document.save();
    const words = command === undefined ? [source] : parseArgsStringToArgv(command);
    const where = { location: vscode.ProgressLocation.Notification, title: 'Mino', cancellable: true };
    return vscode.window.withProgress(where, (progress, token) => {
      token.onCancellationRequested(() => controller.abort());
      const onProgress = (message: Message): void => progress.report({ message: notificationText(message) });
      return withGame(words, { cwd: folder.fsPath, signal: controller.signal }, (game) =>
        probe(game, { ...PROBE_DEFAULTS, onProgress }),
      );
    });
  }

  private overview(result: ProbeResult): Report {
    const examples = result.findings
      .filter(({ example }) => example)
      .map((finding) => ({ label: msg('probe.show', { id: finding.id }), run: () => this.show(result, finding) }));
    const rules = result.knowledge && rulesFileOf(result.knowledge.model.spec);
    const save = rules
      ? [
          {
            label: msg('probe.openRules'),
            run: () => saveAndShow(vscode.Uri.joinPath(this.plan.folder, 'game.rules.json'), `${writeRules(rules)}\n`),
          },
        ]
      : [];
    return { ...overviewReport(result), actions: [...examples, ...save, this.again] };
  }

  private show(result: ProbeResult, finding: Finding): void {
    const actions = [
      { label: msg('probe.open'), run: () => this.open(finding, false) },
      { label: msg('probe.debug'), run: () => this.open(finding, true) },
      { label: msg('probe.back'), run: () => this.board.showReport(this.overview(result)) },
    ];
    this.board.showReport({ ...exampleReport(finding), actions });
  }

  private async open(finding: Finding, isDebugged: boolean): Promise<void> {
    const { folder } = this.plan;
    try {
      const saved = saveExample(folder.fsPath, finding, undefined, say);
      if (!saved) return complain(msg('probe.notSaved'));
      const uri = vscode.Uri.joinPath(folder, saved.file);
      await openWithBoard(await vscode.workspace.openTextDocument(uri), saved.line);
      if (!isDebugged) return;
      vscode.debug.addBreakpoints([
        new vscode.SourceBreakpoint(new vscode.Location(uri, new vscode.Position(saved.line, 0))),
      ]);
      const launch = {
        type: 'mino',
        request: 'launch',
        name: saved.file,
        program: uri.toString(),
        internalConsoleOptions: 'neverOpen',
      };
      await vscode.debug.startDebugging(vscode.workspace.getWorkspaceFolder(uri), launch);
    } catch (error) {
      complain(caught(error).failure.message);
    }
  }
}

function troubleOf(error: unknown): Report {
  const report = { ...troubleReport(caught(error)), tab: PROBE_TAB };
  return error instanceof Advice
    ? { ...report, title: msg('probe.adapterWrong'), paragraphs: [error.failure.message, msg('advice.noVerdict')] }
    : report;
}

export async function probeMyGame(board: Board, memory: vscode.Memento): Promise<void> {
  const plan = await askForPlan(memory).catch((error: unknown) => void complain(caught(error).failure.message));
  if (plan) await new Prober(plan, board).run();
}
