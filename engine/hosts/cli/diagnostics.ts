import { caught, oneLine, printable, widthOf, type Diagnostic, type FailureError, type Message } from '../../core';
import { detailLines } from '../../game';
import { statusOf, type ExitStatus } from './exit';
import { nameOf } from './input';
import { say } from './language';
import { coloursFor, printError, type Colours } from './terminal';

const QUOTE_WIDTH = 110;

/** The source line with the span marked below it. A long line is cut to the part around the span. */
export function excerptOf({ span, quote }: Diagnostic, colours: Colours): string[] {
  if (quote === '') return [];
  const from = span.column > QUOTE_WIDTH - 20 ? span.column - 40 : 0;
  const shown = printable(quote.slice(from, from + QUOTE_WIDTH));
  const end = Math.min(span.endLine === span.line ? span.endColumn : quote.length, from + shown.length);
  const [before, after] = [from > 0 ? '…' : '', from + shown.length < quote.length ? '…' : ''];
  const number = String(span.line + 1);
  const [passed, marked] = [shown.slice(0, span.column - from), shown.slice(span.column - from, end - from)];
  const marker = ' '.repeat(widthOf(before + passed)) + colours.red('^'.repeat(Math.max(1, widthOf(marked))));
  return [
    `${colours.dim(` ${number} |`)} ${before}${shown}${after}`,
    `${colours.dim(` ${' '.repeat(number.length)} |`)} ${marker}`,
  ];
}

function diagnosticLines(path: string, diagnostic: Diagnostic, colours: Colours): string[] {
  const { span, message } = diagnostic;
  const place = `${oneLine(nameOf(path))}:${span.line + 1}:${span.column + 1}:`;
  return [
    `${colours.bold(place)} ${colours.red('error:')} ${say(message)}`,
    ...excerptOf(diagnostic, colours),
    ...detailLines(diagnostic, say).map((line) => `   ${line}`.trimEnd()),
  ];
}

/** Prints the diagnostics, and returns the matching exit status. */
export function reportDiagnostics(path: string, diagnostics: readonly Diagnostic[]): ExitStatus {
  for (const diagnostic of diagnostics) printError(...diagnosticLines(path, diagnostic, coloursFor(process.stderr)));
  return statusOf(diagnostics);
}

export function reportFailure({ subject, failure, output }: FailureError): void {
  printError(
    `${oneLine(subject)}: ${coloursFor(process.stderr).red('error:')} ${say(failure.message)}`,
    ...output.map(oneLine),
  );
}

export function warn(path: string, warnings: readonly Message[]): void {
  for (const warning of warnings)
    printError(`${oneLine(nameOf(path))}: ${coloursFor(process.stderr).yellow('warning:')} ${say(warning)}`);
}

/** Reports a failure to save and continues, so that a read-only folder does not lose the result. */
export function trySaving<Saved>(save: () => Saved): Saved | undefined {
  try {
    return save();
  } catch (error) {
    return void reportFailure(caught(error));
  }
}
