import {
  closeSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Run } from '../../checks/shared';
import { atExit, notAtExit } from './at-exit';
import type { Launch } from './child';
import { systemError } from './errors';
import { runProcess, type ProcessOptions } from './process';
import { IS_WINDOWS } from './shell';

const JAVA_UTF8 = ['stdout', 'stderr', 'sun.stdout', 'sun.stderr'].map((name) => `-D${name}.encoding=UTF-8`).join(' ');
const JAVA_NOTICE = /^Picked up JAVA_TOOL_OPTIONS: .*\r?\n/m;

/** A script for Node to load first. It opens the file `MINO_STDIN` in place of any `path` for which `isInput` holds. */
export const nodePreload = (isInput: string): string => `const fs = require('fs');
const mend = (owner, name) => {
  const real = owner[name];
  owner[name] = (path, ...rest) => real(${isInput} ? process.env.MINO_STDIN : path, ...rest);
};
for (const name of ['readFileSync', 'readFile', 'openSync', 'open', 'createReadStream']) mend(fs, name);
for (const name of ['readFile', 'open']) mend(fs.promises, name);
require('module').syncBuiltinESMExports();
`;

/** Baekjoon's Node solutions read /dev/stdin, which Windows lacks, or dev/stdin, since the judge runs them in `/`. */
const DEV_STDIN = nodePreload(String.raw`typeof path === 'string' && /^\.?\/?dev\/stdin$/.test(path)`);

const added = (name: string, value: string): NodeJS.ProcessEnv => ({
  [name]: `${process.env[name] ?? ''} ${value}`.trim(),
});

/** A temporary folder in which a program is built and given its input. It goes when Mino ends, if not before. */
export class Workspace {
  readonly folder: string;
  private preload: string | undefined;
  private readonly idle: Workspace[] = [this];
  /** What must go before this folder does: other workspaces, and processes that run in it. */
  private readonly owned: { dispose(): void }[] = [];
  private built: readonly string[] | undefined;

  constructor(readonly options: Pick<ProcessOptions, 'signal' | 'encoding'>) {
    try {
      this.folder = realpathSync(mkdtempSync(join(tmpdir(), 'mino-run-')));
    } catch (error) {
      throw systemError(error, 'write', tmpdir());
    }
    atExit(this.dispose);
  }

  readonly dispose = (): void => {
    notAtExit(this.dispose);
    for (const each of this.owned) each.dispose();
    try {
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // On Windows a child that outlived its program holds the folder. That must not cost the user the result.
    }
  };

  /** Disposes of `resource` together with this workspace. */
  own<Resource extends { dispose(): void }>(resource: Resource): Resource {
    this.owned.push(resource);
    return resource;
  }

  /** A new, empty workspace that lasts as long as this one. */
  sibling(): Workspace {
    return this.own(new Workspace(this.options));
  }

  /** Lends a folder that no other run is using: this one, or a copy of what it held before the first run. */
  async lend<Result>(use: (workspace: Workspace) => Promise<Result>): Promise<Result> {
    this.built ??= readdirSync(this.folder).filter((name) => !name.startsWith('.'));
    const workspace = this.idle.pop() ?? this.copyOf(this.built);
    try {
      return await use(workspace);
    } finally {
      this.idle.push(workspace);
    }
  }

  write(name: string, text: string): string {
    const path = join(this.folder, name);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    } catch (error) {
      throw systemError(error, 'write', path);
    }
    return path;
  }

  /** Runs it with the input on standard input, and asks its runtime for UTF-8. */
  async run(launch: Launch, input: string, timeoutMs: number): Promise<Run> {
    const { inputFile, env } = this.feed(input, IS_WINDOWS || launch.cwd === this.folder);
    const utf8 = { PYTHONIOENCODING: 'utf-8', ...added('JAVA_TOOL_OPTIONS', JAVA_UTF8) };
    try {
      const whole = { ...launch, env: { ...utf8, ...env, ...launch.env } };
      const run = await runProcess(whole, { ...this.options, input, inputFile, timeoutMs });
      return { ...run, stderr: run.stderr.replace(JAVA_NOTICE, '') };
    } finally {
      if (inputFile !== undefined) closeSync(inputFile);
    }
  }

  private copyOf(names: readonly string[]): Workspace {
    const copy = this.sibling();
    try {
      for (const name of names) cpSync(join(this.folder, name), join(copy.folder, name), { recursive: true });
    } catch (error) {
      throw systemError(error, 'write', copy.folder);
    }
    return copy;
  }

  private feed(input: string, mendsNode: boolean): { inputFile?: number; env?: NodeJS.ProcessEnv } {
    try {
      const path = this.write('.stdin', input);
      const preload =
        mendsNode && `--require ${JSON.stringify((this.preload ??= this.write('.stdin.cjs', DEV_STDIN)))}`;
      return {
        inputFile: openSync(path, 'r'),
        env: preload ? { MINO_STDIN: path, ...added('NODE_OPTIONS', preload) } : {},
      };
    } catch {
      // On a full disk, a pipe still serves most programs.
      return {};
    }
  }
}
