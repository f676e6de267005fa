import { dirname, relative, sep } from 'node:path';
import { FailureError, hasErrors, isFailure, msg, type Conversion } from '../../../core';
import {
  exportFumen,
  GameDocument,
  importFumen,
  LIMITS,
  linesOf,
  LOG_SUFFIX,
  MAX_FUMEN_LENGTH,
  readText,
  RULES_SUFFIX,
  SOURCE_SUFFIX,
  type RuleSet,
} from '../../../game';
import { isTaken } from '../../node/paths';
import { reportDiagnostics, warn } from '../diagnostics';
import { DraftFile } from '../draft-file';
import { warningsIfEmpty } from '../empty';
import { EXIT, type ExitStatus } from '../exit';
import { kindOf, loaderOf, nameOf, readWhole, STDIN } from '../input';
import { refuseToOverwrite, targetOf } from '../output';
import { print } from '../terminal';

export interface ImportOptions {
  readonly output?: string;
  readonly reach?: boolean;
  readonly rules: RuleSet;
}

export interface ExportOptions {
  readonly output?: string;
  readonly rules: RuleSet;
}

async function emit(subject: string, conversion: Conversion, target: string | undefined): Promise<void> {
  if (isFailure(conversion)) throw new FailureError(conversion.code, conversion.message, nameOf(subject));
  if (target === undefined) print(conversion.text);
  else await DraftFile.publishText(target, `${conversion.text}\n`);
  warn(subject, conversion.warnings);
}

/** A game names its rules file by a path relative to the game's folder. */
function namedFrom(folder: string, rules: RuleSet): RuleSet {
  const path = rules.file?.path;
  return path === undefined ? rules : { ...rules, name: relative(folder, path).replaceAll(sep, '/') };
}

export async function importCommand(argument: string, { output, reach, rules }: ImportOptions): Promise<ExitStatus> {
  const path = argument === STDIN || isTaken(argument) ? argument : undefined;
  if (path === undefined && /^[^@%]*\.\w+$/.test(argument) && !argument.includes('://'))
    throw new FailureError('usage', msg('fumen.noSuchFile'), argument);
  refuseToOverwrite(path, targetOf(output), [LOG_SUFFIX, RULES_SUFFIX]);
  const text = path === undefined ? argument : (await readWhole(path, MAX_FUMEN_LENGTH)).text;
  const target = targetOf(output);
  await emit(path ?? 'mino', importFumen(text, { reach, rules: namedFrom(dirname(target ?? '.'), rules) }), target);
  return EXIT.fine;
}

export async function exportCommand(path: string, { rules, output }: ExportOptions): Promise<ExitStatus> {
  refuseToOverwrite(path, targetOf(output), [SOURCE_SUFFIX, LOG_SUFFIX, RULES_SUFFIX]);
  const { text, isLossless } = await readWhole(path, LIMITS.wholeCharacters);
  const load = loaderOf(path);
  // Check with a stream first: it reports errors as the other commands do, and stops early on a bad file.
  const reading = readText(text, { defaultRules: rules, load, kind: kindOf(path) });
  const { kind, diagnostics } = reading;
  if (hasErrors(diagnostics)) return reportDiagnostics(path, diagnostics);
  if (targetOf(output) !== undefined) warn(path, warningsIfEmpty(path, reading));
  await emit(path, exportFumen(new GameDocument(linesOf(text), kind, rules, load).read()), targetOf(output));
  if (!isLossless) warn(path, [msg('fumen.commentLost')]);
  return reportDiagnostics(path, diagnostics);
}
