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

/** Input that could not be checked gives no result, so its report goes to standard error. */
export function printHuman(report: Report): void {
  const { title, background, findings, body, warnings } = report;
  const outcome = outcomeOf(findings);
  const [write, stream] = outcome === 'error' ? [printError, process.stderr] : [print, process.stdout];
  const { red, green } = coloursFor(stream);
  const rest = linesOf(body);
  warn('mino', warnings);
  write(
    ...(background ? [...linesOf(background), ''] : []),
    (outcome === 'passed' ? green : red)(say(title)),
    ...findings.flatMap((finding) => findingLines(finding, report)),
    ...(findings.length > 0 && rest[0] ? [''] : []),
    ...rest,
  );
}
