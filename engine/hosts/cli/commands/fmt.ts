import { FailureError, hasErrors, msg } from '../../../core';
import { formatText, LIMITS, readText, type RuleSet } from '../../../game';
import { reportDiagnostics } from '../diagnostics';
import { discover } from '../discover';
import { DraftFile } from '../draft-file';
import { eachFile } from '../each-file';
import { EXIT, type ExitStatus } from '../exit';
import { isPipe, kindOf, loaderOf, nameOf, readWhole, STDIN } from '../input';
import { say } from '../language';
import { print } from '../terminal';

export interface FmtOptions {
  readonly rules: RuleSet;
  readonly check?: boolean;
}

export async function fmt(paths: readonly string[], options: FmtOptions): Promise<ExitStatus> {
  return eachFile(discover(paths.length > 0 ? paths : [STDIN]), (path) => formatFile(path, options));
}

async function formatFile(path: string, { rules, check }: FmtOptions): Promise<ExitStatus> {
  const { text, isLossless } = await readWhole(path, LIMITS.wholeCharacters);
  const load = loaderOf(path);
  const { kind, diagnostics } = readText(text, { defaultRules: rules, load, kind: kindOf(path) });
  if (kind === 'log') throw new FailureError('usage', msg('cli.fmtLog'), nameOf(path));
  if (hasErrors(diagnostics)) return reportDiagnostics(path, diagnostics);
  if (!isLossless) {
    throw new FailureError('usage', msg('cli.fmtNotUtf8'), nameOf(path));
  }

  const formatted = formatText(text, rules, load);
  if (isPipe(path) && !check) process.stdout.write(formatted);
  else if (formatted !== text) {
    if (!check) await DraftFile.publishText(path, formatted);
    const file = nameOf(path);
    print(say(check ? msg('cli.notFormatted', { file }) : msg('cli.formatted', { file })));
  }
  return check && formatted !== text ? EXIT.failed : EXIT.fine;
}
