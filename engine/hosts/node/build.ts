import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Run } from '../../checks/shared';
import { FailureError, msg } from '../../core';
import { errorCode, systemError } from './errors';
import { LOAD_LANGUAGE, type SourceLanguage } from './languages';
import type { BuildContext, Recipe, Start } from './languages/language';
import { isolatedSource, unchangedSource, type Source } from './source';
import type { Workspace } from './workspace';

const BUILD_MS = 120_000;
const LINES_SHOWN = 40;
/** The exit status of the `python` that Windows has when Python is not installed. It only opens the Microsoft Store. */
const STUB = 9009;

export class CompileError extends FailureError {
  /** `errors` is all that the compiler printed. */
  constructor(
    source: string,
    readonly errors: string,
  ) {
    const lines = errors.trim().split(/\r?\n/);
    super(
      'usage',
      msg('program.doesNotCompile'),
      source,
      lines.length > LINES_SHOWN ? [...lines.slice(0, LINES_SHOWN), '…'] : lines,
    );
  }
}

export type BuildOptions = {
  readonly cwd: string;
  /** Replaces the text of the user's file. */
  readonly text?: string;
} & Partial<Pick<BuildContext, 'asJudge' | 'inProject' | 'purpose'>>;

export interface Compiled {
  /** The command that built it. */
  readonly built: readonly string[];
  readonly command: Start;
  readonly server?: Start;
}

/** A copy of a source in a workspace, and the tools of its language. */
export class Build {
  private constructor(
    readonly workspace: Workspace,
    readonly language: SourceLanguage,
    readonly source: Source,
    readonly recipe: Recipe,
  ) {}

  /** `shown` is the user's file, as the user wrote it. */
  static async of(workspace: Workspace, name: SourceLanguage, shown: string, options: BuildOptions): Promise<Build> {
    const { cwd, asJudge = false, inProject = false, purpose = 'judging' } = options;
    const language = await LOAD_LANGUAGE[name]();
    const source = inProject
      ? unchangedSource(language, cwd, shown)
      : isolatedSource(language, cwd, shown, options.text);
    const { name: file, text } = source.main;
    const home = dirname(resolve(cwd, shown));
    const recipe = language.recipe({ file, text, home, folder: workspace.folder, asJudge, inProject, purpose });
    for (const copy of [source.main, ...source.imported]) workspace.write(copy.name, copy.text);
    for (const [support, contents] of Object.entries(recipe.support ?? {})) workspace.write(support, contents);
    return new Build(workspace, name, source, recipe);
  }

  get shown(): string {
    return this.source.main.shown;
  }

  async compile(): Promise<Compiled> {
    let first: Run | undefined;
    for (const words of this.recipe.builds) {
      const run = await this.tool(words);
      first ??= run;
      if (run.crash || run.stopped) continue;
      const command = this.recipe.run(run.stdout);
      if (!command) throw new FailureError('usage', msg('program.noMain'), this.shown);
      return { built: words, command, server: this.recipe.serve?.(run.stdout) };
    }
    if (first?.stopped)
      throw new FailureError('limit', msg('program.slowBuild', { seconds: BUILD_MS / 1000 }), this.shown);
    // Node's check ends in a trace of its own code.
    throw new CompileError(this.shown, (first?.stderr ?? '').replace(/^ {4}at .*node:internal[^]*/m, ''));
  }

  tool(words: readonly string[]): Promise<Run> {
    return this.start(this.workspace, { words }, '', BUILD_MS);
  }

  /** Runs what was built. The input is also in each file that the source names, unless `files` is false. */
  run(command: Start, input: string, timeoutMs: number, { files = true } = {}): Promise<Run> {
    return this.workspace.lend((workspace) => this.runIn(workspace, command, input, timeoutMs, files));
  }

  /** `workspace` must have been lent by this build's own. */
  runIn(workspace: Workspace, command: Start, input: string, timeoutMs: number, files = true): Promise<Run> {
    for (const name of this.source.inputFiles) workspace.write(name, files ? input : '');
    return this.start(workspace, command, input, timeoutMs);
  }

  private async start(workspace: Workspace, { words, env }: Start, input: string, timeoutMs: number): Promise<Run> {
    const [program = ''] = words;
    const missing = (): FailureError => {
      const args = { tool: basename(program), language: this.language, platform: process.platform };
      return new FailureError('usage', msg('program.install', args), this.shown);
    };
    const launch = { words, cwd: workspace.folder, env: { ...this.recipe.env, ...env } };
    const run = await workspace.run(launch, input, timeoutMs).catch((error: unknown) => {
      throw errorCode(error) === 'ENOENT' ? missing() : systemError(error, 'run', program);
    });
    if (run.status === STUB) throw missing();
    return { ...run, stderr: this.inUsersTerms(run.stderr, workspace) };
  }

  private inUsersTerms(text: string, { folder }: Workspace): string {
    const shownByName = new Map(
      [this.source.main, ...this.source.imported].flatMap(({ name, shown }) => {
        const path = join(folder, name);
        return [pathToFileURL(path).href, path, `./${name}`, name].map((written) => [written, shown] as const);
      }),
    );
    const names = [...shownByName.keys()].map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    return text.replace(new RegExp(names.join('|'), 'g'), (name) => shownByName.get(name) ?? name);
  }
}
