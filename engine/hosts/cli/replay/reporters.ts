// Prints the verdicts of `mino replay`. Some reporters print each file as it is done, and the others all at the end.
import { outcomeOf } from '../../../checks/shared';
import { inEnglish, msg, oneLine, type Message } from '../../../core';
import { detailLines, type RuleSet } from '../../../game';
import { problemOf } from '../../library/problem';
import { reportDiagnostics } from '../diagnostics';
import { nameOf } from '../input';
import { say } from '../language';
import { annotationsOf } from '../reporters/github';
import { reportsHtml } from '../reporters/html';
import { junitXml } from '../reporters/junit';
import type { ReporterName } from '../reporters/reporter';
import { coloursFor, print, printError, printJson } from '../terminal';
import { withoutCascade } from './cascade';
import { replayReport } from './report';
import type { FileVerdict } from './verify';

const COMMAND = 'mino replay';

interface Reporter {
  file?(verdict: FileVerdict): void;
  end(verdicts: readonly FileVerdict[], defaultRules: RuleSet): void;
}

function countPassed(verdicts: readonly FileVerdict[]): number {
  return verdicts.filter(({ diagnostics }) => diagnostics.length === 0).length;
}

function summaryOf(verdicts: readonly FileVerdict[]): Message {
  const total = (field: 'steps' | 'checks'): number => verdicts.reduce((sum, verdict) => sum + verdict[field], 0);
  const passed = countPassed(verdicts);
  return msg('cli.summary', { passed, files: verdicts.length, steps: total('steps'), checks: total('checks') });
}

function fileJson(verdict: FileVerdict): object {
  const { path, steps, checks, diagnostics, warnings } = verdict;
  return {
    file: nameOf(path),
    outcome: outcomeOf(replayReport(verdict, inEnglish).findings),
    steps,
    expectations: checks,
    problems: diagnostics.map((each) => ({ ...problemOf(each), details: detailLines(each, inEnglish) })),
    ...(warnings.length > 0 && { warnings: warnings.map(inEnglish) }),
  };
}

export const REPORTERS: Readonly<Record<ReporterName, Reporter>> = {
  human: {
    file({ path, diagnostics }) {
      const { green, red } = coloursFor(process.stdout);
      const name = oneLine(nameOf(path));
      print(`${diagnostics.length === 0 ? green(say(msg('cli.passed'))) : red(say(msg('cli.failed')))} ${name}`);
      const { shown, summary } = withoutCascade(diagnostics);
      reportDiagnostics(path, shown);
      if (summary) printError(`${name}: ${say(summary)}`);
    },
    end: (verdicts) => print('', say(summaryOf(verdicts))),
  },
  json: {
    end(verdicts) {
      const passed = countPassed(verdicts);
      printJson({ passed, failed: verdicts.length - passed, files: verdicts.map(fileJson) });
    },
  },
  junit: {
    end(verdicts) {
      const reports = verdicts.map((verdict) => ({
        report: replayReport(verdict, inEnglish),
        seconds: verdict.seconds,
      }));
      print(junitXml(COMMAND, reports));
    },
  },
  github: {
    file(verdict) {
      const { shown, summary } = withoutCascade(verdict.diagnostics);
      const { findings, ...rest } = replayReport({ ...verdict, diagnostics: shown }, say);
      const notes = summary ? [{ id: 'cascade', grade: 'note', title: summary, body: [] } as const] : [];
      print(...annotationsOf(COMMAND, { ...rest, findings: [...findings, ...notes] }));
    },
    end: (verdicts) => print(say(summaryOf(verdicts))),
  },
  html: {
    end(verdicts, defaultRules) {
      const reports = verdicts.map((verdict) => replayReport(verdict, say));
      print(reportsHtml(summaryOf(verdicts), reports, defaultRules.name));
    },
  },
};
