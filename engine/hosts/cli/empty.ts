import { FailureError, msg, type Message } from '../../core';
import type { Reading } from '../../game';
import { isPipe, nameOf, STDIN } from './input';

/**
 * Warns of an empty file, and throws for an empty pipe. Otherwise a program that crashed before printing would pass, or
 * overwrite a log.
 */
export function warningsIfEmpty(path: string, { kind, steps, checks, diagnostics }: Reading): Message[] {
  if (steps + checks + diagnostics.length > 0) return [];
  if (path === STDIN) throw new FailureError('usage', msg('cli.emptyStdin'));
  if (isPipe(path)) throw new FailureError('usage', msg('cli.emptyPipe'), nameOf(path));
  return kind === 'log' ? [] : [msg('cli.emptyFile')];
}
