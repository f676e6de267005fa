import { MOST_FUMEN_LENGTH } from '../../fumen/decode';
import { exportFumen } from '../../fumen/export';
import { importFumen } from '../../fumen/import';
import type { Conversion } from '../../fumen/page';
import { GameDocument, linesOf } from '../../game/document';
import { hasErrors, readText } from '../../game/stream';
import { LIMITS } from '../../language/limits';
import { UsageError } from '../../node/errors';
import type { RuleSet } from '../../rules/contract';
import { report, warn } from '../diagnostics';
import { isFile } from '../discover';
import { EXIT, type ExitStatus } from '../exit';
import { kindOf, nameOf, readWhole, STDIN } from '../input';
import { print } from '../terminal';

function emit(subject: string, conversion: Conversion): void {
  if ('error' in conversion) throw new UsageError(conversion.error, nameOf(subject));
  print(conversion.text);
  warn(subject, conversion.warnings);
}

export async function importCommand(argument: string): Promise<ExitStatus> {
  const isPath = argument === STDIN || isFile(argument);
  if (!isPath && /^[^@%:]*\.\w+$/.test(argument))
    throw new UsageError('There is no such file, and this is no fumen.', argument);
  emit(isPath ? argument : 'mino', importFumen(isPath ? await readWhole(argument, MOST_FUMEN_LENGTH) : argument));
  return EXIT.fine;
}

export async function exportCommand(path: string, { rules }: { readonly rules: RuleSet }): Promise<ExitStatus> {
  const text = await readWhole(path, LIMITS.wholeCharacters);
  const { kind, diagnostics } = readText(text, { defaultRules: rules, kind: kindOf(path) });
  if (!hasErrors(diagnostics)) emit(path, exportFumen(new GameDocument(linesOf(text), kind, rules).read()));
  return report(path, diagnostics);
}
