import { hasErrors } from '../../../core/diagnostic';
import type { RuleSet, State } from '../../../game/rules/contract';
import { warningsIfEmpty } from '../empty';
import { EXIT, type ExitStatus } from '../exit';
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
  if (warnings.length + diagnostics.length === 0) return EXIT.fine;
  // The words of every message are loaded only if there is something to say.
  const { report, warn } = await import('../diagnostics');
  warn(path, warnings);
  return report(path, diagnostics);
}
