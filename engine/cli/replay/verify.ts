import { spanOn, type Diagnostic } from '../../language/diagnostic';
import type { RuleSet } from '../../rules/contract';
import { sourceBeside } from '../discover';
import { UsageError } from '../exit';
import { readGame, STDIN } from '../input';
import { findStale } from './stale';

export interface Verdict {
  readonly path: string;
  readonly steps: number;
  readonly checks: number;
  readonly diagnostics: readonly Diagnostic[];
}

export async function verify(path: string, defaultRules: RuleSet, onChunk: (length: number) => void): Promise<Verdict> {
  let checks = 0;
  try {
    const { projector, diagnostics } = await readGame(path, { defaultRules, check: () => checks++ }, onChunk);
    // A program that dies before it prints anything must not pass.
    if (path === STDIN && projector.length + checks + diagnostics.length === 0)
      throw new UsageError('There is no game on standard input.');
    const source = diagnostics.length === 0 ? sourceBeside(path) : undefined;
    const stale = source === undefined ? undefined : await findStale(path, source, defaultRules);
    return { path, steps: projector.length, checks, diagnostics: stale ? [stale] : diagnostics };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const unreadable: Diagnostic = {
      severity: 'error',
      code: 'unreadable',
      message: error.message,
      span: spanOn(0, 0, 0),
      quote: '',
    };
    return { path, steps: 0, checks, diagnostics: [unreadable] };
  }
}
