import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { CLI, folderWith } from '../../support/cli';

const IS_NATIVE = process.platform === 'win32';
const NAME = '내 게임 폴더';

/** Wine shows the whole of the host's disk as Z:. */
export const windowsPath = (path: string) => (IS_NATIVE ? path : `Z:${path.replaceAll('/', '\\')}`);

interface Options {
  input?: string | Buffer;
  env?: Record<string, string>;
}

/** Starts the built command with these arguments, or gives this line to cmd.exe. */
function start(command: string[] | string, cwd: string, { input = '', env }: Options = {}) {
  const request = { command, cwd: windowsPath(cwd), env: { MINO_CLI: windowsPath(CLI), ...env } };
  const box = folderWith({ 'request.json': JSON.stringify(request), stdin: input, stdout: '', stderr: '' });
  const args = [join(__dirname, 'relay.cjs'), box.cwd].map(windowsPath);
  const log = openSync(join(box.cwd, 'log'), 'w');
  // Wine takes the encoding of file names from the locale.
  const options = { stdio: ['ignore', log, log], env: { ...process.env, LC_ALL: 'C.UTF-8' } };
  const relay = IS_NATIVE
    ? spawn(process.execPath, args, options)
    : spawn('wine', [process.env.MINO_WINDOWS_NODE!, ...args], options);
  closeSync(log);
  const ended = once(relay, 'exit');
  onTestFinished(async () => {
    box.write('stop', '');
    await ended;
  });
  return {
    stdout: () => box.read('stdout'),
    async result() {
      await ended;
      if (!box.list().includes('status')) throw new Error(`Node for Windows did not run it:\n${box.read('log')}`);
      return { status: JSON.parse(box.read('status')), stdout: box.read('stdout'), stderr: box.read('stderr') };
    },
  };
}

/** A temporary folder with Korean and spaces in its name, and the built command to run in it on Windows. */
export function windowsFolderWith(files: Record<string, string | Buffer> = {}) {
  const outer = folderWith();
  const cwd = join(outer.cwd, NAME);
  const write = (name: string, content: string | Buffer) => outer.write(join(NAME, name), content);
  for (const [name, content] of Object.entries({ '.keep': '', ...files })) write(name, content);
  return {
    cwd,
    write,
    read: (name: string) => outer.read(join(NAME, name)),
    start: (args: string[]) => start(args, cwd),
    mino: (args: string | string[], options?: Options) =>
      start(Array.isArray(args) ? args : args.split(' '), cwd, options).result(),
    /** Runs a line in cmd.exe, in which `mino` is the built command. */
    cmd: (line: string) => start(line, cwd).result(),
  };
}
