import { hasErrors } from '../../game/stream';
import type { RuleSet, State } from '../../rules/contract';
import { report } from '../diagnostics';
import type { ExitStatus } from '../exit';
import { readGame } from '../input';
import { print } from '../terminal';

export interface RunOptions {
  readonly rules: RuleSet;
  readonly json?: boolean;
}

export function stateJson(rules: RuleSet, state: State): string {
  return JSON.stringify({ rules: rules.name, ...rules.summarize(state) });
}

export async function run(path: string, options: RunOptions): Promise<ExitStatus> {
  const { projector, diagnostics } = await readGame(path, { defaultRules: options.rules });
  if (!hasErrors(diagnostics)) {
    const { score, tiles } = projector.rules.summarize(projector.head);
    print(options.json ? stateJson(projector.rules, projector.head) : `${score}\n${tiles}`);
  }
  return report(path, diagnostics);
}
