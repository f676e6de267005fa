// Copies a program's source files so that, when it runs, it reads and writes none of the user's files.
import { readFileSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { FailureError, msg } from '../../core';
import { programText } from './capture';
import { systemError } from './errors';
import type { LanguageSupport } from './languages/language';
import { edited, type Replacement } from './languages/syntax';
import { statOrNothing } from './paths';

const MAX_MEBIBYTES = 4;
const LONGEST_PATH = 300;
const DATA_FILE = /[^\\/\n]+\.(?:txt|in|inp|out|ans|log|dat)$/i;

export interface Copy {
  /** Its name in the workspace. */
  readonly name: string;
  /** The user's file, as messages name it. */
  readonly shown: string;
  /** It differs from the user's text only in paths, and keeps its lines. */
  readonly text: string;
  /** The user's own text. */
  readonly original: string;
}

export interface Source {
  readonly main: Copy;
  readonly imported: readonly Copy[];
  /** Files that it may read its input from, by their names in the workspace. */
  readonly inputFiles: readonly string[];
  /** A program that names /dev/stdin as well as a file chooses between them by its platform. */
  readonly namesStandardInput: boolean;
}

function readText(language: LanguageSupport, path: string, shown: string): string {
  try {
    if (statSync(path).size > MAX_MEBIBYTES << 20)
      throw new FailureError('limit', msg('limit.size', { isLog: false, mebibytes: MAX_MEBIBYTES }), shown);
    const text = programText(readFileSync(path));
    return language.inUtf8?.(text) ?? text;
  } catch (error) {
    throw systemError(error, 'read', shown);
  }
}

/** What is at a full path of the user's, such as "C:\\work\\data". A string such as "/" or "/dev/stdin" is none. */
function usersPath(written: string): 'file' | 'folder' | undefined {
  const path = written.replaceAll('\\\\', '\\');
  const stats = isAbsolute(path) && /^(?!\/dev\/|\/proc\/).*\w.*[\\/]./.test(path) ? statOrNothing(path) : undefined;
  return stats && (stats.isDirectory() ? 'folder' : 'file');
}

/** The program's strings that name files, and the files in the workspace that stand in for them. */
class StandIns {
  private readonly byName = new Map<string, string>();

  get names(): string[] {
    return [...this.byName.values()];
  }

  /** What to write in place of a string, if it is a path. `before` is the code that leads up to its contents. */
  pathFor(written: string, before: string): string | undefined {
    if (written.length > LONGEST_PATH || written.includes('\n')) return undefined;
    const found = usersPath(written);
    if (found === 'folder') return './';
    const name = DATA_FILE.exec(written)?.[0] ?? (found && written);
    if (name === undefined) return undefined;
    // C's `fopen` on Windows cannot open a name in UTF-8.
    if (!this.byName.has(name)) this.byName.set(name, /^[\w.-]+$/.test(name) ? name : `input-${this.byName.size}.txt`);
    const followsFolder = /\+\s*\w*["'`]$/.test(before) && /^[\\/]/.test(written);
    return `${followsFolder ? '/' : ''}${this.byName.get(name)}`;
  }
}

/** A judge's solution, with the files that it imports. Each path in them is pointed at the workspace. `mainText` replaces what is on the disk. */
export function isolatedSource(language: LanguageSupport, cwd: string, mainShown: string, mainText?: string): Source {
  const home = dirname(resolve(cwd, mainShown));
  const standIns = new StandIns();
  const importedNames = new Map<string, string>();
  const imported: Copy[] = [];
  let namesStandardInput = false;

  function copy(path: string, shown: string, isImported: boolean): Copy {
    const text = (isImported ? undefined : mainText) ?? readText(language, path, shown);
    const { copyName, strings, imports } = language.outline({ path, text, home, isImported });
    if (isImported) importedNames.set(path, copyName);
    const edits: Replacement[] = [];
    for (const { from, to } of strings) {
      namesStandardInput ||= text.slice(from, to).endsWith('dev/stdin');
      const standIn = standIns.pathFor(text.slice(from, to), text.slice(Math.max(0, from - LONGEST_PATH), from));
      if (standIn !== undefined) edits.push({ from, to, text: standIn });
    }
    for (const { paths, specifier } of imports) {
      const found = paths.find((candidate) => statOrNothing(candidate)?.isFile());
      if (found === undefined) continue;
      if (!importedNames.has(found)) imported.push(copy(found, join(dirname(mainShown), relative(home, found)), true));
      if (specifier) edits.push({ ...specifier, text: `./${importedNames.get(found)}` });
    }
    return { name: copyName, shown, text: edited(text, edits), original: text };
  }

  const main = copy(resolve(cwd, mainShown), mainShown, false);
  // A module may look for a file beside itself.
  const folders = new Set([main, ...imported].map(({ name }) => dirname(name)));
  const inputFiles = [...folders].flatMap((folder) => standIns.names.map((name) => join(folder, name)));
  return { main, imported, inputFiles, namesStandardInput };
}

/** One file of a project, which is run in the user's folder and may use the files there. */
export function unchangedSource(language: LanguageSupport, cwd: string, shown: string): Source {
  const path = resolve(cwd, shown);
  const text = readText(language, path, shown);
  const { copyName } = language.outline({ path, text, home: dirname(path), isImported: false });
  return {
    main: { name: copyName, shown, text, original: text },
    imported: [],
    inputFiles: [],
    namesStandardInput: false,
  };
}
