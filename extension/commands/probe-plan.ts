// Which game to probe: asked of the user, and remembered.
import * as vscode from 'vscode';
import { templateOf } from '../../engine/checks/probe';
import { TEMPLATE_NAMES } from '../../engine/checks/shared';
import { FailureError, msg } from '../../engine/core';
import { gameKindOf, sourceLanguageOf } from '../../engine/hosts/node';
import { baseName } from '../convert';
import { say } from '../words';
import { newDocument, showText } from './files';

export interface ProbePlan {
  readonly folder: vscode.Uri;
  /** The adapter's source in that folder, or else the user's own command. */
  readonly source?: string;
  readonly command?: string;
  /** A game in that folder to play itself, with no adapter. */
  readonly game?: string;
}

interface Choice extends vscode.QuickPickItem {
  readonly choose: () => Promise<ProbePlan | undefined> | ProbePlan;
}

const KEY = 'probe';
const MAX_PAGES = 3;

async function askForCommand(folder: vscode.Uri, value: string | undefined): Promise<ProbePlan | undefined> {
  const command = await vscode.window.showInputBox({
    title: say(msg('probe.title')),
    prompt: say(msg('probe.whichCommand')),
    value,
  });
  return command?.trim() ? { folder, command } : undefined;
}

export async function openTemplate(): Promise<undefined> {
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
  const open = file ? [baseName(file)] : [];
  const exists = (name: string): boolean => names.includes(name);
  // The open file is more likely to be the game than its adapter, so it comes after one that is named like an adapter.
  const likely = [last?.source ?? [], names.filter((name) => /adapter/i.test(name)), open].flat();
  const sources = [...new Set(likely)].filter((name) => exists(name) && sourceLanguageOf(name));
  // A script is played through its page, and a module through the file that starts the game.
  const entries = names.filter((name) => /^(index\.html|main\.(py|c|cpp))$/i.test(name));
  const pages = names.filter((name) => gameKindOf(name) === 'page').slice(0, MAX_PAGES);
  const games = [...new Set([last?.game ?? [], open, entries, pages].flat())].filter(
    (name) => exists(name) && gameKindOf(name) && !/adapter/i.test(name),
  );
  const byCommand: Choice = {
    label: say(msg('probe.useCommand')),
    description: last?.command,
    choose: () => askForCommand(folder, last?.command),
  };
  const bySource = sources.map((source): Choice => ({
    label: source,
    description: say(msg('screen.asAdapter')),
    choose: () => ({ folder, source }),
  }));
  const byPlaying = games.map((game): Choice => ({
    label: game,
    description: say(msg('screen.playItself')),
    choose: () => ({ folder, game }),
  }));
  // What was chosen last time comes first.
  const byFile =
    last?.source || open.some((name) => /adapter/i.test(name))
      ? [...bySource, ...byPlaying]
      : [...byPlaying, ...bySource];
  const choices = [
    ...(last?.command ? [byCommand, ...byFile] : [...byFile, byCommand]),
    { label: say(msg('probe.newAdapter')), choose: openTemplate },
  ];
  const chosen = await vscode.window.showQuickPick(choices, {
    title: say(msg('probe.title')),
    placeHolder: say(msg('probe.whichAdapter')),
  });
  const plan = await chosen?.choose();
  if (plan) await memory.update(key, { source: plan.source, command: plan.command, game: plan.game });
  return plan;
}
