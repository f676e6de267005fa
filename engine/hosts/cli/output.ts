import { fstatSync, statSync } from 'node:fs';
import { FailureError, msg } from '../../core';
import { followLinks, statOrNothing } from '../node/paths';
import { nameOf, STDIN } from './input';

/** The file that `-o` names. Undefined is standard output. */
export function targetOf(output: string | undefined): string | undefined {
  return output === STDIN ? undefined : output;
}

/**
 * Equal for any two names or descriptors of the same regular file. It uses bigint, since Windows' file ids overflow a
 * `number`.
 */
function identityOf(file: string | number): string | undefined {
  if (typeof file === 'string' && !statOrNothing(file)) return undefined;
  const stats = typeof file === 'string' ? statSync(file, { bigint: true }) : fstatSync(file, { bigint: true });
  return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Throws if the target is the input, or has one of `otherSuffixes`, including through symbolic links. */
export function refuseToOverwrite(
  input: string | undefined,
  target: string | undefined,
  otherSuffixes: readonly string[],
): void {
  const source = input === undefined ? undefined : identityOf(input === STDIN ? 0 : input);
  if (source !== undefined && source === identityOf(target ?? 1))
    throw new FailureError('usage', msg('cli.ownSource'), nameOf(input ?? STDIN));
  if (target === undefined) return;
  for (const name of [target, String(followLinks(target))]) {
    const suffix = otherSuffixes.find((candidate) => name.toLowerCase().endsWith(candidate));
    if (suffix === undefined) continue;
    throw new FailureError('usage', msg('cli.wrongSuffix', { isLink: name !== target, suffix }), target);
  }
}
