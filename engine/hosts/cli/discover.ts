import { sep } from 'node:path';
import { FailureError, msg } from '../../core';
import { LOG_SUFFIX, SOURCE_SUFFIX } from '../../game';
import { canonical, statOrNothing, tidied } from '../node/paths';
import { isGlob, matchesOf } from './glob';
import { STDIN } from './input';
import { walk, type Found, type Item } from './walk';

export function namesOneFile(path: string): boolean {
  const stats = statOrNothing(path);
  return stats ? !stats.isDirectory() : !isGlob(path);
}

function expand(path: string, suffixes: readonly string[]): Found[] {
  if (path === STDIN || namesOneFile(path)) return [{ path }];
  const isWanted = ({ kind, name }: Item): boolean =>
    kind === 'unknown' || (kind === 'file' && suffixes.some((suffix) => name.toLowerCase().endsWith(suffix)));
  const filesBelow = (folder: string): Item[] => [...walk(folder)].filter(isWanted);
  // A glob with its own ending, such as *.txt, selects those files whatever their suffix.
  const isNamed = (item: Item): boolean => !path.endsWith('*') && !item.name.toLowerCase().endsWith(LOG_SUFFIX);
  const found = statOrNothing(path)
    ? filesBelow(path)
    : [...matchesOf(path)].flatMap((item) =>
        item.kind === 'folder' ? filesBelow(item.path) : isWanted(item) || isNamed(item) ? [item] : [],
      );
  if (found.length === 0) throw new FailureError('usage', msg('cli.noFiles', { suffixes }), path);
  return found;
}

/** Each file once, in an order that is the same on every machine. */
export function distinct(all: readonly Found[]): Found[] {
  const order = ({ path }: Found): string => path.replaceAll(sep, '/');
  const sorted = all
    .map(({ path, trouble }) => ({ path: tidied(path), trouble }))
    .sort((a, b) => (order(a) < order(b) ? -1 : Number(order(a) > order(b))));
  const seen = new Set<string>();
  return sorted.filter(({ path }) => seen.size < seen.add(canonical(path)).size);
}

/** The files that the paths, folders and globs name. */
export function discover(paths: readonly string[], suffixes: readonly string[] = [SOURCE_SUFFIX]): Found[] {
  return distinct(paths.flatMap((path) => expand(path, suffixes)));
}
