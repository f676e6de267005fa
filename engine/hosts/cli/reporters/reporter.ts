// Prints a check's report in the form that `--reporter` names.
import { outcomeOf, type Report } from '../../../checks/shared';
import { warn } from '../diagnostics';
import { EXIT, type ExitStatus } from '../exit';
import { say } from '../language';
import { print, printJson } from '../terminal';
import { annotationsOf } from './github';
import { reportsHtml } from './html';
import { printHuman } from './human';
import { junitXml } from './junit';

export type ReporterName = 'human' | 'json' | 'junit' | 'github' | 'html';

export interface ReporterOptions {
  readonly reporter: ReporterName;
  /** Short for `--reporter json`. */
  readonly json?: boolean;
}

const STATUS = { passed: EXIT.fine, failed: EXIT.failed, error: EXIT.badInput } as const;

export function reporterOf({ reporter, json }: ReporterOptions): ReporterName {
  return json ? 'json' : reporter;
}

/** Gives the exit status that the report calls for. `json` makes the fields that the command has promised to scripts. */
export function printReport(
  command: string,
  report: Report,
  options: ReporterOptions,
  json: () => unknown,
): ExitStatus {
  const reporter = reporterOf(options);
  if (reporter === 'human') printHuman(report);
  else if (reporter === 'github') print(...annotationsOf(command, report), say(report.title));
  else {
    warn('mino', report.warnings);
    if (reporter === 'json') printJson(json());
    else if (reporter === 'junit') print(junitXml(command, [{ report, seconds: process.uptime() }]));
    else print(reportsHtml(report.title, [report]));
  }
  return STATUS[outcomeOf(report.findings)];
}
