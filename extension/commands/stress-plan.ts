// What to hunt in: asked of the user, and remembered for each file and folder.
import * as vscode from 'vscode';
import { PROBLEMS, type JudgeProblem } from '../../engine/checks/solution';
import { FailureError, msg } from '../../engine/core';
import { commandFor, sourceLanguageOf } from '../../engine/hosts/node';
import { baseName } from '../convert';
import { kindOf } from '../games';
import { say } from '../words';

export interface Plan {
  readonly problem: JudgeProblem;
  readonly folder: vscode.Uri;
  /** The name of the solution's file in that folder, if it is known. */
  readonly source?: string;
  /** The user's own command. Without one, Mino builds `source`. */
  readonly command?: string;
}

interface Remembered {
  readonly rules: string;
  readonly source?: string;
  readonly command?: string;
}

const keyOf = (uri: vscode.Uri): string => `stress:${uri.toString()}`;

/** The name of the rules under which a solution was last hunted. */
export function rememberedRules(memory: vscode.Memento, solution: vscode.Uri): string | undefined {
  return memory.get<Remembered>(keyOf(solution))?.rules;
}

async function askForProblem(hint: string): Promise<JudgeProblem | undefined> {
  const items = PROBLEMS.map((problem) => ({
    label: problem.rules.name,
    description: say(problem.rules.description),
    problem,
  }));
  const isHinted = ({ label }: vscode.QuickPickItem): number => Number(hint.includes(label.replace('boj-', '')));
  const options = { title: say(msg('stress.title')), placeHolder: say(msg('stress.whichProblem')) };
  return (
    await vscode.window.showQuickPick(
      items.sort((a, b) => isHinted(b) - isHinted(a)),
      options,
    )
  )?.problem;
}

async function remember(memory: vscode.Memento, plan: Plan): Promise<Plan> {
  const { problem, folder, source, command } = plan;
  for (const uri of [folder, ...(source ? [vscode.Uri.joinPath(folder, source)] : [])])
    await memory.update(keyOf(uri), { rules: problem.rules.name, source, command } satisfies Remembered);
  return plan;
}

export async function askForCommand(memory: vscode.Memento, plan: Plan): Promise<Plan | undefined> {
  const command = await vscode.window.showInputBox({
    title: say(msg('stress.title')),
    prompt: say(msg('stress.whichCommand')),
    value: plan.command ?? (plan.source && commandFor(plan.source)),
  });
  return command?.trim() ? remember(memory, { ...plan, command }) : undefined;
}

export async function askForPlan(memory: vscode.Memento): Promise<Plan | undefined> {
  const active = vscode.window.activeTextEditor?.document;
  // Otherwise the file of the last hunt would be tested, and its verdict taken for this text's.
  if (active && !kindOf(active) && active.uri.scheme !== 'file' && active.uri.scheme !== 'output')
    throw new FailureError('usage', msg('stress.saveFirst', { file: baseName(active.uri) }));
  const file = active?.uri.scheme === 'file' ? active.uri : undefined;
  const folder = file ? vscode.Uri.joinPath(file, '..') : vscode.workspace.workspaceFolders?.[0]?.uri;
  if (!vscode.workspace.isTrusted) throw new FailureError('usage', msg('stress.needsTrust'));
  if (folder?.scheme !== 'file') throw new FailureError('usage', msg('stress.openSolution'));

  // From a counterexample, the user means the program that it was found for.
  const solution = active && !kindOf(active) && !active.fileName.endsWith('.txt') ? file : undefined;
  const last = memory.get<Remembered>(keyOf(solution ?? folder));
  const source = solution ? baseName(solution) : last?.source;
  const problem = await askForProblem(last?.rules ?? solution?.path ?? '');
  if (!problem) return undefined;
  // A remembered command might run a stale binary, so what Mino can build, it builds.
  if (source !== undefined && sourceLanguageOf(source)) return remember(memory, { problem, folder, source });
  return askForCommand(memory, { problem, folder, source, command: last?.command });
}
