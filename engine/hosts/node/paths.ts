import { lstatSync, readlinkSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';

// With a link `lk`, only the system knows where `lk/..` leads. `resolve`, `normalize`, `join` and the JavaScript
// `realpath` all guess that it is `.`, so a user's path never goes through them.

const SEPARATORS = sep === '/' ? /\// : /[\\/]/;
const MAX_LINKS = 40;

/** Undefined where the path leads nowhere. Whoever opens it will say why. */
export function statOrNothing(path: string, stat: (path: string) => Stats = statSync): Stats | undefined {
  try {
    return stat(path);
  } catch {
    return undefined;
  }
}

/** Whether the name is taken, if only by a link that leads nowhere. */
export function isTaken(path: string): boolean {
  return statOrNothing(path, lstatSync) !== undefined;
}

export function inFolder(folder: string, name: string): string {
  return folder === '' || SEPARATORS.test(folder.slice(-1)) ? folder + name : folder + sep + name;
}

/** The path without `./` and doubled separators. */
export function tidied(path: string): string {
  const parts = path.split(SEPARATORS);
  const rootParts = parts[0] !== '' ? 0 : sep !== '/' && parts[1] === '' ? 2 : 1;
  return parts.filter((part, index) => index < rootParts || (part !== '' && part !== '.')).join(sep) || path;
}

export function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** The same for every path to one name in one folder. A link in the last place is not followed. */
export function canonical(path: string): string {
  const folder = realPathOf(dirname(path));
  return folder === undefined ? path : join(folder, basename(path));
}

/** Where writing to the path would go: a file, which need not exist yet, or a descriptor such as /dev/stdout's. */
export function followLinks(path: string): string | number {
  let at = canonical(path);
  for (let links = 0; links < MAX_LINKS; links++) {
    const descriptor = /^\/(?:dev|proc\/\d+)\/fd\/(\d+)$/.exec(at)?.[1];
    if (descriptor !== undefined) return Number(descriptor);
    if (!statOrNothing(at, lstatSync)?.isSymbolicLink()) break;
    const target = readlinkSync(at);
    at = canonical(isAbsolute(target) ? target : inFolder(dirname(at), target));
  }
  return at;
}

/** What to call a program in a report: the last word of its command that is a file, or else the whole command. */
export function programName(words: readonly string[]): string {
  return words.findLast((word) => statOrNothing(word)?.isFile()) ?? words.join(' ');
}
