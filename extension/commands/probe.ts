// The command Probe My Game.
import { parseArgsStringToArgv } from 'string-argv';
import * as vscode from 'vscode';
import {
  Advice,
  probe,
  probeReport,
  probeScreen,
  rulesFileOf,
  screenReport,
  UnreadGame,
  type ProbeFinding,
  type ProbeResult,
  type ScreenResult,
} from '../../engine/checks/probe';
import { paragraph, PROBE_DEFAULTS } from '../../engine/checks/shared';
import { caught, msg, type FailureError } from '../../engine/core';
import { tabOf, troubleTab, type Action, type ReportTab } from '../../engine/editor';
import { writeRules } from '../../engine/game';
import { saveExample, withGame, withScreenGame } from '../../engine/hosts/node';
import type { BoardPanel } from '../board/board';
import { complain, say } from '../words';
import { openWithBoard, saveAndShow } from './files';
import { runJob, type JobControls } from './job';
import { askForPlan, openTemplate, type ProbePlan } from './probe-plan';

const TAB = msg('probe.tab');

async function runProbe(
  { folder, source = '', command, game }: ProbePlan,
  { signal, onProgress }: JobControls,
): Promise<ProbeResult | ScreenResult> {
  // The game may be in any file of the folder.
  const isInFolder = ({ uri }: vscode.TextDocument): boolean => uri.toString().startsWith(`${folder.toString()}/`);
  for (const document of vscode.workspace.textDocuments)
    if (document.isDirty && isInFolder(document)) await document.save();
  const [where, options] = [
    { cwd: folder.fsPath, signal },
    { ...PROBE_DEFAULTS, onProgress },
  ];
  if (game !== undefined) return withScreenGame(game, where, (screen) => probeScreen(game, screen, options));
  const words = command === undefined ? [source] : parseArgsStringToArgv(command);
  return withGame(words, where, (adapter) => probe(adapter, options));
}

async function openExample(folder: vscode.Uri, finding: ProbeFinding, isDebugged: boolean): Promise<void> {
  try {
    const saved = saveExample(folder.fsPath, finding, undefined, say);
    if (!saved) return complain(msg('probe.notSaved'));
    const uri = vscode.Uri.joinPath(folder, saved.file);
    await openWithBoard(await vscode.workspace.openTextDocument(uri), saved.line);
    if (!isDebugged) return;
    const location = new vscode.Location(uri, new vscode.Position(saved.line, 0));
    vscode.debug.addBreakpoints([new vscode.SourceBreakpoint(location)]);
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

function exampleActions(folder: vscode.Uri, finding: ProbeFinding | undefined): Action[] {
  if (!finding?.example) return [];
  return [
    { label: msg('probe.open'), run: () => openExample(folder, finding, false) },
    { label: msg('probe.debug'), run: () => openExample(folder, finding, true) },
  ];
}

function resultTab(folder: vscode.Uri, target: string, result: ProbeResult | ScreenResult): ReportTab {
  const report = 'screen' in result ? screenReport(target, result) : probeReport(target, result);
  const tab = tabOf(TAB, report, (index) => exampleActions(folder, result.findings[index]));
  const rules = result.knowledge && rulesFileOf(result.knowledge.model.spec);
  if (!rules) return tab;
  const save = (): unknown => saveAndShow(vscode.Uri.joinPath(folder, 'game.rules.json'), `${writeRules(rules)}\n`);
  return { ...tab, isQuiet: true, actions: [{ label: msg('probe.openRules'), run: save }] };
}

function adviceTab(error: FailureError): ReportTab | undefined {
  if (error instanceof UnreadGame) {
    const body = [error.failure.message, msg('advice.noVerdict')].map(paragraph);
    const actions = [{ label: msg('probe.newAdapter'), run: openTemplate }];
    return { tab: TAB, target: error.subject, title: msg('screen.unreadTitle'), outcome: 'error', body, actions };
  }
  if (!(error instanceof Advice)) return undefined;
  const { body = [], ...tab } = troubleTab(TAB, error);
  const advice = [error.failure.message, msg('advice.noVerdict')].map(paragraph);
  return { ...tab, title: msg('probe.adapterWrong'), body: [...advice, ...body] };
}

export async function probeMyGame(board: BoardPanel, memory: vscode.Memento): Promise<void> {
  const plan = await askForPlan(memory).catch((error: unknown) => void complain(caught(error).failure.message));
  if (!plan) return;
  const target = plan.game ?? plan.command ?? plan.source ?? '';
  await runJob(board, {
    tab: TAB,
    running: msg('probe.running', { program: target }),
    run: async (controls) => resultTab(plan.folder, target, await runProbe(plan, controls)),
    explain: adviceTab,
  });
}
