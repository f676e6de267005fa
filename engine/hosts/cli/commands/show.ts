import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { FailureError, hasErrors, msg } from '../../../core';
import { carried } from '../../../editor';
import {
  fitted,
  headingOf,
  LIMITS,
  readText,
  THEMES,
  toSvg,
  viewAfterSteps,
  type PlayedCheck,
  type PlayedStep,
  type RuleSet,
} from '../../../game';
import { reportDiagnostics } from '../diagnostics';
import type { ExitStatus } from '../exit';
import { kindOf, loaderOf, nameOf, readGame, readWhole, STDIN } from '../input';
import { say } from '../language';
import { pageHtml } from '../page';
import { statementLines } from '../statement-text';
import { print } from '../terminal';
import { stateJson } from './run';

export interface ShowOptions {
  readonly rules: RuleSet;
  readonly json?: boolean;
  readonly svg?: boolean;
  readonly html?: boolean;
}

function splitTarget(target: string): { path: string; lastLine: number } {
  const [, path, line] = (existsSync(target) ? null : /^(.*):(\d+)$/s.exec(target)) ?? [];
  if (path === undefined) return { path: target, lastLine: Infinity };
  if (Number(line) === 0) throw new FailureError('usage', msg('cli.lineZero'), target);
  return { path: path || STDIN, lastLine: Number(line) - 1 };
}

/** The page shows a file's errors itself, so it is printed whatever they are. */
async function showAsPage(path: string, lastLine: number, defaultRules: RuleSet): Promise<ExitStatus> {
  const { text } = await readWhole(path, LIMITS.pageCharacters);
  const line = Number.isFinite(lastLine) ? lastLine : undefined;
  const { rules, diagnostics } = readText(text, { defaultRules, load: loaderOf(path), kind: kindOf(path) });
  print(
    pageHtml({ files: [{ name: basename(nameOf(path)), text, rules: defaultRules.name, ...carried(rules), line }] }),
  );
  return reportDiagnostics(path, diagnostics);
}

export async function show(target: string, options: ShowOptions): Promise<ExitStatus> {
  const { path, lastLine } = splitTarget(target);
  if (options.html) return showAsPage(path, lastLine, options.rules);
  // The steps since the last checkpoint, and the `expect` after them if it failed. One that holds says less than they do.
  const shown: { steps: PlayedStep[]; failed?: PlayedCheck } = { steps: [] };
  const { rules, diagnostics } = await readGame(path, {
    defaultRules: options.rules,
    onPlayed(played) {
      if (!('span' in played) || played.span.line > lastLine) return;
      if (played.kind === 'check') return void (shown.failed = played.failure ? played : shown.failed);
      if (played.checkpoint !== shown.steps[0]?.checkpoint) shown.steps = [];
      shown.steps.push(played);
      shown.failed = undefined;
    },
  });

  const { steps, failed } = shown;
  const last = failed ?? steps.at(-1);
  const view = viewAfterSteps(rules, steps[0]?.checkpoint.state ?? rules.initial, steps, failed);
  const heading = last ? headingOf(last.span, view.title) : view.title;
  if (!hasErrors(diagnostics)) {
    if (options.json) print(stateJson(rules, view.state));
    else if (options.svg)
      print(
        toSvg(fitted(view.scene), { theme: THEMES.file, title: [heading, ...view.happened].map(say).join('; '), say }),
      );
  }
  // A person mending a file is helped by its board. A program must not be handed one with lines missing.
  if (!options.json && !options.svg && (last || !hasErrors(diagnostics))) print(...statementLines(heading, view));
  return reportDiagnostics(
    path,
    diagnostics.filter(({ code, span }) => code !== 'expect' || span.line <= lastLine),
  );
}
