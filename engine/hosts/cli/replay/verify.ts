import { caught, FailureError, msg, spanOn, verbatim, type Diagnostic, type Message } from '../../../core';
import { DEFAULT_RULES, findStale, sourcesBeside, type RuleSet, type RulesLoader } from '../../../game';
import { isTaken, statOrNothing } from '../../node/paths';
import { shellPath } from '../../node/shell';
import { warningsIfEmpty } from '../empty';
import { chunksOf, isPipe, readGame } from '../input';
import type { Found } from '../walk';

export interface FileVerdict {
  readonly path: string;
  readonly steps: number;
  readonly checks: number;
  readonly seconds: number;
  readonly diagnostics: readonly Diagnostic[];
  readonly warnings: readonly Message[];
  /** A failing file's rules and text are kept only for the reporter that shows them. */
  readonly rules?: RuleSet;
  readonly text?: string;
}

async function checkAgainstSource(log: string, defaultRules: RuleSet, load: RulesLoader): Promise<Diagnostic[]> {
  const name = sourcesBeside(log).find((path) => isTaken(path) && !statOrNothing(path)?.isDirectory());
  if (name === undefined) return [];
  if (isPipe(log) || isPipe(name)) throw new FailureError('usage', msg('cli.pipeOnce'), name);
  const named = defaultRules.file?.path === undefined ? defaultRules.name : shellPath(defaultRules.file.path);
  const flags = defaultRules === DEFAULT_RULES ? '--update' : `--update --rules ${named}`;
  const command = `mino record ${flags} ${shellPath(name)}`;
  const stale = await findStale(chunksOf(log), { name, command, chunks: chunksOf(name), load }, defaultRules);
  return stale ? [stale] : [];
}

export async function verify(
  { path, trouble }: Found,
  defaultRules: RuleSet,
  load: RulesLoader,
  onChunk?: (text: string) => void,
): Promise<FileVerdict> {
  const started = performance.now();
  const secondsSoFar = (): number => (performance.now() - started) / 1000;
  try {
    if (trouble) throw trouble;
    const reading = await readGame(path, { defaultRules, load }, onChunk);
    const { steps, checks, diagnostics } = reading;
    return {
      path,
      rules: reading.rules,
      steps,
      checks,
      warnings: warningsIfEmpty(path, reading),
      diagnostics: diagnostics.length > 0 ? diagnostics : await checkAgainstSource(path, defaultRules, load),
      seconds: secondsSoFar(),
    };
  } catch (error) {
    const { subject, failure } = caught(error);
    const unreadable: Diagnostic = {
      severity: 'error',
      code: 'unreadable',
      message: sourcesBeside(path).includes(subject)
        ? msg('common.titled', { title: verbatim(subject), text: failure.message })
        : failure.message,
      span: spanOn(0, 0, 0),
      quote: '',
    };
    return { path, steps: 0, checks: 0, seconds: secondsSoFar(), diagnostics: [unreadable], warnings: [] };
  }
}
