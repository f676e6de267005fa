import { sep } from 'node:path';
import { GLOBSTAR, Minimatch, type ParseReturnFiltered as Part } from 'minimatch';
import { inFolder, statOrNothing } from '../node/paths';
import { list, walk, type Item } from './walk';

function parsed(pattern: string): Minimatch {
  return new Minimatch(pattern, {
    dot: true,
    nocase: true,
    nocaseMagicOnly: true,
    nocomment: true,
    nonegate: true,
    magicalBraces: true,
    windowsPathsNoEscape: sep === '\\',
    // A higher level would remove `link/..` from a pattern, which is wrong for symbolic links.
    optimizationLevel: 0,
  });
}

export function isGlob(pattern: string): boolean {
  return parsed(pattern).hasMagic();
}

function* matchesIn(folder: string, [part, ...rest]: readonly Part[]): Generator<Item, void, undefined> {
  if (part === undefined) return yield { path: folder || '.', name: '', kind: 'folder' };
  if (part === GLOBSTAR) {
    yield* matchesIn(folder, rest);
    if (rest.length === 0) return;
    for (const item of walk(folder)) {
      if (item.kind === 'folder') yield* matchesIn(item.path, rest);
      else if (item.kind === 'unknown') yield item;
    }
    return;
  }
  if (typeof part === 'string' && statOrNothing(inFolder(folder, part) || '.')?.isDirectory())
    return yield* matchesIn(inFolder(folder, part), rest);

  const isMatch = (name: string): boolean =>
    typeof part === 'string' ? name.toLowerCase() === part.toLowerCase() : part.test(name);
  for (const item of list(folder)) {
    if (item.name === '') yield item;
    else if (!isMatch(item.name)) continue;
    else if (item.kind === 'folder') yield* matchesIn(item.path, rest);
    else if (item.kind === 'unknown' || rest.length === 0) yield item;
  }
}

/** The files and folders that a shell would match, and any folders on the way that could not be listed. */
export function* matchesOf(pattern: string): Generator<Item, void, undefined> {
  for (const parts of parsed(pattern).set) {
    // Start from the literal prefix, since a root, a drive or a network share cannot be found by listing.
    const firstMagic = parts.findIndex((part, index) => typeof part !== 'string' || index === parts.length - 1);
    const start = parts.slice(0, firstMagic).flatMap((part) => (typeof part === 'string' ? part + sep : []));
    yield* matchesIn(start.join(''), parts.slice(firstMagic));
  }
}
