import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// Advice is meant to be pasted, so it is written for the shell at hand.

export const IS_WINDOWS = process.platform === 'win32';

/** One argument. On Windows it suits both cmd and PowerShell. */
export function shellWord(word: string): string {
  if ((IS_WINDOWS ? /^[\p{L}\p{N}_./\\:+-]+$/u : /^[\p{L}\p{N}_./:=+,@%-]+$/u).test(word)) return word;
  return IS_WINDOWS || !/["$`\\!]/.test(word)
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A file's name, which must not be taken for a flag. */
export function shellPath(path: string): string {
  return shellWord(path.startsWith('-') ? inThisFolder(path) : path);
}

export function inThisFolder(name: string): string {
  return IS_WINDOWS ? `.\\${name}` : `./${name}`;
}

/** PowerShell has no `<`. */
export function fedFrom(file: string, command: string): string {
  return IS_WINDOWS ? `type ${shellPath(file)} | ${command}` : `${command} < ${shellPath(file)}`;
}

/** On Windows `python3` is usually the Store's stub, and so is `python` where the launcher `py` is installed. */
export function pythonCommand(): string {
  if (!IS_WINDOWS) return 'python3';
  return (process.env['PATH'] ?? '').split(delimiter).some((folder) => existsSync(join(folder, 'py.exe')))
    ? 'py'
    : 'python';
}

export const COMPILED_PROGRAM = inThisFolder(IS_WINDOWS ? 'a.exe' : 'a.out');
