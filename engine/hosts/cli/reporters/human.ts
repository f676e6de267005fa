// A report in the terminal.
import { blockLines, outcomeOf, type Block, type Finding, type Report } from '../../../checks/shared';
import { warn } from '../diagnostics';
import { say } from '../language';
import { colouristFor, coloursFor, print, printError } from '../terminal';

function linesOf(blocks: readonly Block[]): string[] {
  return blockLines(blocks, say, colouristFor(process.stdout));
}

function findingLines({ grade, title, body }: Finding, report: Report): string[] {
  if (title === report.title) return linesOf(body);
  const { red, yellow, bold } = coloursFor(process.stdout);
  const colour = { fault: red, error: red, deviation: yellow, note: bold }[grade];
  return ['', colour(say(title)), ...linesOf(body).map((line) => `  ${line}`.trimEnd())];
}

/** Up to the end of the findings. */
function headLines(report: Report, stream: NodeJS.WriteStream): string[] {
  const { title, findings } = report;
  const { red, green } = coloursFor(stream);
  return [
    (outcomeOf(findings) === 'passed' ? green : red)(say(title)),
    ...findings.flatMap((finding) => findingLines(finding, report)),
  ];
}

/** How many lines of the report `printHumanSoFar` has printed. A command prints one report. */
let printed = 0;

/** Prints what an unfinished report has gained. Each later report must start with the same lines. */
export function printHumanSoFar(report: Report): void {
  const lines = headLines(report, process.stdout);
  print(...lines.slice(printed));
  printed = lines.length;
}

/** Input that could not be checked gives no result, so its report goes to standard error. */
export function printHuman(report: Report): void {
  const { findings, body, warnings } = report;
  const [write, stream] = outcomeOf(findings) === 'error' ? [printError, process.stderr] : [print, process.stdout];
  const rest = linesOf(body);
  warn('mino', warnings);
  write(...headLines(report, stream).slice(printed), ...(findings.length > 0 && rest[0] ? [''] : []), ...rest);
}
