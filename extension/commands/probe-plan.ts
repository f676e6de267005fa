// Which game to probe: asked of the user, and remembered.
import * as vscode from 'vscode';
import { templateOf } from '../../engine/checks/probe';
import { TEMPLATE_NAMES } from '../../engine/checks/shared';
import { FailureError, msg } from '../../engine/core';
import { sourceLanguageOf } from '../../engine/hosts/node';
import { baseName } from '../convert';
import { say } from '../words';
import { newDocument, showText } from './files';

export interface ProbePlan {
  readonly folder: vscode.Uri;
  /** The adapter's source in that folder, or else the user's own command. */
  readonly source?: string;
  readonly command?: string;
}

interface Choice extends vscode.QuickPickItem {
  readonly choose: () => Promise<ProbePlan | undefined> | ProbePlan;
}

const KEY = 'probe';

async function askForCommand(folder: vscode.Uri, value: string | undefined): Promise<ProbePlan | undefined> {
  const command = await vscode.window.showInputBox({
    title: say(msg('probe.title')),
    prompt: say(msg('probe.whichCommand')),
    value,
  });
  return command?.trim() ? { folder, command } : undefined;
}

async function openTemplate(): Promise<undefined> {
  const items = TEMPLATE_NAMES.map((name) => templateOf(name, say)).map(({ file, text }) => ({ label: file, text }));
  const chosen = await vscode.window.showQuickPick(items, { title: say(msg('probe.title')) });
  if (chosen) await showText(await newDocument(sourceLanguageOf(chosen.label) ?? 'plaintext', `${chosen.text}\n`));
}

export async function askForPlan(memory: vscode.Memento): Promise<ProbePlan | undefined> {
  const active = vscode.window.activeTextEditor?.document.uri;
  const file = active?.scheme === 'file' ? active : undefined;
  const folder = file ? vscode.Uri.joinPath(file, '..') : vscode.workspace.workspaceFolders?.[0]?.uri;
  if (!vscode.workspace.isTrusted) throw new FailureError('usage', msg('probe.needsTrust'));
  if (folder?.scheme !== 'file') throw new FailureError('usage', msg('probe.openAdapter'));

  const key = `${KEY}:${folder.toString()}`;
  const last = memory.get<Omit<ProbePlan, 'folder'>>(key);
  const names = (await vscode.workspace.fs.readDirectory(folder)).map(([name]) => name);
  // The file in hand is as likely to be the game as its adapter, so it comes after one that is named like an adapter.
  const likely = [last?.source ?? [], names.filter((name) => /adapter/i.test(name)), file ? baseName(file) : []].flat();
  const sources = [...new Set(likely)].filter((name) => names.includes(name) && sourceLanguageOf(name));
  const byCommand: Choice = {
    label: say(msg('probe.useCommand')),
    description: last?.command,
    choose: () => askForCommand(folder, last?.command),
  };
  const bySource = sources.map((source): Choice => ({ label: source, choose: () => ({ folder, source }) }));
  const choices = [
    ...(last?.command ? [byCommand, ...bySource] : [...bySource, byCommand]),
    { label: say(msg('probe.newAdapter')), choose: openTemplate },
  ];
  const chosen = await vscode.window.showQuickPick(choices, {
    title: say(msg('probe.title')),
    placeHolder: say(msg('probe.whichAdapter')),
  });
  const plan = await chosen?.choose();
  if (plan) await memory.update(key, { source: plan.source, command: plan.command });
  return plan;
}
