import { statSync } from 'node:fs';
import { isAbsolute, join, normalize, resolve } from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';
import { LOG_SUFFIX, SOURCE_SUFFIX } from '../log/format';
import { UsageError } from '../node/errors';
import { STDIN } from './input';

export function isFile(path: string): boolean {
  return statOrNothing(path)?.isFile() ?? false;
}

function statOrNothing(path: string): ReturnType<typeof statSync> {
  try {
    return statSync(path);
  } catch {
    // Whoever reads the file will say why it cannot be read.
    return undefined;
  }
}

export function namesOneFile(path: string): boolean {
  const stats = statOrNothing(path);
  return stats ? !stats.isDirectory() : !isDynamicPattern(path);
}

async function expand(path: string, suffixes: readonly string[]): Promise<string[]> {
  if (path === STDIN || namesOneFile(path)) return [path];
  const options = {
    ignore: ['**/node_modules/**', '**/.git/**'],
    dot: true,
    caseSensitiveMatch: false,
    expandDirectories: false,
  };
  const isWanted = (file: string): boolean => suffixes.some((suffix) => file.toLowerCase().endsWith(suffix));
  const found = statOrNothing(path)
    ? (await glob('**/*', { ...options, cwd: path })).filter(isWanted).map((file) => join(path, file))
    : // A glob that ends in a name of its own, such as *.txt, means those files.
      (await glob(path, { ...options, absolute: isAbsolute(path) })).filter(
        (file) => isWanted(file) || (!path.endsWith('*') && !file.endsWith(LOG_SUFFIX)),
      );
  if (found.length === 0) throw new UsageError(`There is no ${suffixes.join(' or ')} file here.`, path);
  return found;
}

/** Each file once, in an order that is the same on every machine. */
export function distinct(paths: readonly string[]): string[] {
  return [...new Map(paths.map((path) => [resolve(path), normalize(path)])).values()].sort();
}

/** The files that the paths, folders and globs name. */
export async function discover(
  paths: readonly string[],
  suffixes: readonly string[] = [SOURCE_SUFFIX],
): Promise<string[]> {
  return distinct((await Promise.all(paths.map((path) => expand(path, suffixes)))).flat());
}
