import { sep } from 'node:path';
import picocolors from 'picocolors';
import { hasErrors } from '../../../core/diagnostic';
import { problemOf } from '../../library/problem';
import { msg } from '../../../core/messages/message';
import { oneLine, printable } from '../../../core/messages/printable';
import { inEnglish } from '../../../core/messages/say';
import type { RuleSet } from '../../../game/rules/contract';
import { carried } from '../../../editor/services/page-data';
import { detailLines } from '../../../game/view/details';
import { xmlElement, xmlText } from '../../../game/view/xml';
import { diagnosticLines, report } from '../diagnostics';
import { nameOf } from '../input';
import { say } from '../language';
import { pageHtml } from '../page';
import { coloursFor, print, printError, printJson } from '../terminal';
import { withoutCascade } from './cascade';
import type { Verdict } from './verify';

export type ReporterName = 'human' | 'json' | 'junit' | 'github' | 'html';

export interface Reporter {
  file?(verdict: Verdict): void;
  end(verdicts: readonly Verdict[], defaultRules: RuleSet): void;
}

function outcomeOf({ diagnostics }: Verdict): 'passed' | 'failed' | 'error' {
  return diagnostics.length === 0 ? 'passed' : hasErrors(diagnostics) ? 'error' : 'failed';
}

function tally(verdicts: readonly Verdict[], outcome: ReturnType<typeof outcomeOf>): number {
  return verdicts.filter((verdict) => outcomeOf(verdict) === outcome).length;
}

function summary(verdicts: readonly Verdict[]): string {
  const passed = tally(verdicts, 'passed');
  const total = (field: 'steps' | 'checks'): number => verdicts.reduce((sum, verdict) => sum + verdict[field], 0);
  return say(msg('cli.summary', { passed, files: verdicts.length, steps: total('steps'), checks: total('checks') }));
}

const human: Reporter = {
  file({ path, diagnostics }) {
    const colours = coloursFor(process.stdout);
    print(
      `${diagnostics.length === 0 ? colours.green(say(msg('cli.passed'))) : colours.red(say(msg('cli.failed')))} ${oneLine(nameOf(path))}`,
    );
    const { shown, summary } = withoutCascade(diagnostics);
    report(path, shown);
    if (summary) printError(`${oneLine(nameOf(path))}: ${say(summary)}`);
  },
  end: (verdicts) => print('', summary(verdicts)),
};

const json: Reporter = {
  end(verdicts) {
    const files = verdicts.map((verdict) => ({
      file: nameOf(verdict.path),
      outcome: outcomeOf(verdict),
      steps: verdict.steps,
      expectations: verdict.checks,
      problems: verdict.diagnostics.map((diagnostic) => ({
        ...problemOf(diagnostic),
        details: detailLines(diagnostic, inEnglish),
      })),
      ...(verdict.warnings.length > 0 && { warnings: verdict.warnings.map(inEnglish) }),
    }));
    const passed = tally(verdicts, 'passed');
    printJson({ passed, failed: verdicts.length - passed, files });
  },
};

function testCase(verdict: Verdict): string {
  const name = oneLine(nameOf(verdict.path));
  const [first] = verdict.diagnostics;
  const text = verdict.diagnostics.flatMap((diagnostic) =>
    diagnosticLines(verdict.path, diagnostic, picocolors.createColors(false), inEnglish),
  );
  const tag = outcomeOf(verdict) === 'error' ? 'error' : 'failure';
  const trouble =
    first && xmlElement(tag, { message: inEnglish(first.message), type: first.code }, xmlText(text.join('\n')));
  return `${xmlElement('testcase', { name, classname: 'mino', file: name }, trouble)}\n`;
}

const junit = (title: string): Reporter => ({
  end(verdicts) {
    const counts = {
      name: title,
      tests: verdicts.length,
      failures: tally(verdicts, 'failed'),
      errors: tally(verdicts, 'error'),
    };
    const suite = xmlElement('testsuite', counts, `\n${verdicts.map(testCase).join('')}`);
    print('<?xml version="1.0" encoding="UTF-8"?>', xmlElement('testsuites', counts, suite));
  },
});

/** GitHub's workflow commands: a line that it turns into an annotation. */
const github = (title: string, summarize: typeof summary): Reporter => ({
  file({ path, diagnostics, warnings }) {
    const file = printable(
      nameOf(path)
        .replaceAll(sep, '/')
        .replace(/[%:,\r\n]/g, encodeURIComponent),
    );
    for (const warning of warnings) print(`::warning file=${file},title=${title}::${say(warning)}`);
    const { shown, summary } = withoutCascade(diagnostics);
    for (const diagnostic of shown) {
      const { line, column } = problemOf(diagnostic);
      const text = [say(diagnostic.message), ...detailLines(diagnostic, say)]
        .join('\n')
        .replace(/[%\r\n]/g, encodeURIComponent);
      print(`::error file=${file},line=${line},col=${column},title=${title}::${text}`);
    }
    if (summary) print(`::notice file=${file},title=${title}::${say(summary)}`);
  },
  end: (verdicts) => print(summarize(verdicts)),
});

/** One page that a teammate can open, with each failing game in it. */
const html = (summarize: typeof summary): Reporter => ({
  end(verdicts, { name: rules }) {
    const failed = verdicts.filter(({ diagnostics }) => diagnostics.length > 0);
    const files = failed.map(({ path, diagnostics, text, rules: played }) => {
      const lines = diagnostics.flatMap((diagnostic) =>
        diagnosticLines(path, diagnostic, picocolors.createColors(false), say),
      );
      if (text === undefined) lines.push(say(msg('page.leftOut')));
      return {
        name: nameOf(path),
        text: text ?? '',
        rules,
        ...carried(played),
        line: diagnostics[0]?.span.line,
        report: lines.join('\n'),
      };
    });
    print(pageHtml({ summary: summarize(verdicts), files }));
  },
});

/** `title` is the command that CI shows the results under. */
export function reportersOf(title: string, summarize = summary): Readonly<Record<ReporterName, Reporter>> {
  return { human, json, junit: junit(title), github: github(title, summarize), html: html(summarize) };
}

export const REPORTERS = reportersOf('mino replay');
