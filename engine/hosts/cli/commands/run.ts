import { hasErrors } from '../../../core';
import type { RuleSet, State } from '../../../game';
import { reportDiagnostics, warn } from '../diagnostics';
import { warningsIfEmpty } from '../empty';
import type { ExitStatus } from '../exit';
import { isPipe, readGame } from '../input';
import { print } from '../terminal';

export interface RunOptions {
  readonly rules: RuleSet;
  readonly json?: boolean;
}

export function stateJson(rules: RuleSet, state: State): string {
  return JSON.stringify({ rules: rules.name, ...rules.summarize(state) });
}

export async function run(path: string, options: RunOptions): Promise<ExitStatus> {
  const reading = await readGame(path, { defaultRules: options.rules });
  const { rules, state, diagnostics } = reading;
  const warnings = isPipe(path) ? [] : warningsIfEmpty(path, reading);
  if (!hasErrors(diagnostics)) {
    const { score, tiles } = rules.summarize(state);
    print(options.json ? stateJson(rules, state) : `${score}\n${tiles}`);
  }
  warn(path, warnings);
  return reportDiagnostics(path, diagnostics);
}
