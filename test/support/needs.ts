import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { TestContext } from 'vitest';

const isPosix = process.platform !== 'win32';

/** A Python that has debugpy, a gdb of version 15 or later, lldb-dap, and the folder of a Clang. `.ci/run` installs them. */
export const DEBUGPY = process.env.MINO_DEBUGPY ?? '/usr/bin/python3';
export const GDB = process.env.MINO_GDB ?? '.vscode-test/gdb/bin/gdb';
export const LLDB_DAP = process.env.MINO_LLDB_DAP ?? '.vscode-test/lldb/bin/lldb-dap';
export const CLANG = resolve('.vscode-test/clang/bin');

export function onPath(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const files = names.map((name) => (isPosix ? name : `${name}.exe`));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find((path) => existsSync(path));
}

/** What some tests need, and not every system has. */
const FACILITIES = {
  'a POSIX shell': isPosix,
  'POSIX signals': isPosix,
  'POSIX permissions': isPosix,
  'symbolic links': isPosix,
  'a pty': isPosix,
  ulimit: isPosix,
  '/dev/full': existsSync('/dev/full'),
  'control characters in file names': isPosix,
  'file names that are not UTF-8': process.platform === 'linux',
  'sparse files': isPosix,
  'gcc and g++': onPath('g++') !== undefined,
  'a JDK': onPath('javac') !== undefined,
  'Clang and libc++': existsSync(join(CLANG, 'clang++')),
  get debugpy() {
    return spawnSync(DEBUGPY, ['-c', 'import debugpy']).status === 0;
  },
  get pygame() {
    return ['python3', '/usr/bin/python3'].some((python) => spawnSync(python, ['-c', 'import pygame']).status === 0);
  },
  Chromium: onPath('chromium', 'chromium-browser', 'google-chrome') !== undefined,
  gdb: existsSync(GDB),
  'lldb-dap': existsSync(LLDB_DAP),
  root: process.getuid?.() === 0,
};

export type Facility = keyof typeof FACILITIES;

/** Skips the test where the system lacks one of these, and says so. In CI, which installs them all, it fails instead. */
export function needs(context: TestContext, ...facilities: Facility[]) {
  const missing = facilities.filter((facility) => !FACILITIES[facility]);
  // No installation can make a user root.
  if (missing.includes('root')) context.skip('it needs root');
  if (missing.length > 0)
    skipBecause(context, `it needs ${missing.join(' and ')}, which ${process.platform} does not give here`);
}

/** Does nothing without a reason. */
export function skipBecause({ skip, task }: TestContext, reason: string | undefined) {
  if (reason === undefined) return;
  if (process.env.MINO_SKIP_NOTHING && isPosix) throw new Error(`This test may not be skipped, but ${reason}.`);
  console.log(`Skipped "${task.name}": ${reason}.`);
  skip(reason);
}
