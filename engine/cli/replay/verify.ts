import { findStale } from '../../game/stale';
import { spanOn, type Diagnostic } from '../../language/diagnostic';
import { sourcesBeside } from '../../log/format';
import { UsageError } from '../../node/errors';
import type { RuleSet } from '../../rules/contract';
import { isFile } from '../discover';
import { chunksOf, readGame, refuseEmptyPipe } from '../input';
import { oneLine } from '../terminal';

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
    refuseEmptyPipe(path, projector.length + checks + diagnostics.length);
    const source = diagnostics.length === 0 ? sourcesBeside(path).find(isFile) : undefined;
    const stale =
      source && (await findStale(chunksOf(path), { name: oneLine(source), chunks: chunksOf(source) }, defaultRules));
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
