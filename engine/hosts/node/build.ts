import { basename, dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FailureError } from '../../core/failure';
import { msg } from '../../core/messages/message';
import type { Run } from '../../checks/solution/judge';
import { errorCode, systemError } from './errors';
import { RECIPES, type Recipe, type Setting, type SourceLanguage, type Start } from './languages';
import { readSource, type Source } from './source';
import type { Workspace } from './workspace';

const BUILD_MS = 120_000;
const LINES_SHOWN = 40;
/** The exit status of the Store's stub, which stands in for Python on Windows. */
const STUB = 9009;

function doesNotCompile(source: string, output: string): FailureError {
  const lines = output.trim().split(/\r?\n/);
  const shown = lines.length > LINES_SHOWN ? [...lines.slice(0, LINES_SHOWN), '…'] : lines;
  return new FailureError('usage', msg('program.doesNotCompile'), source, shown);
}

/** A copy of a source in a workspace, and the tools of its language. */
export class Build {
  readonly source: Source;
  readonly recipe: Recipe;

  constructor(
    readonly workspace: Workspace,
    readonly language: SourceLanguage,
    /** The user's file, as the user wrote it. */
    readonly shown: string,
    { cwd, asJudge = false, sourcePath }: { readonly cwd: string } & Partial<Pick<Setting, 'asJudge' | 'sourcePath'>>,
  ) {
    const path = resolve(cwd, shown);
    this.source = readSource(path, shown);
    const { text } = this.source;
    this.recipe = RECIPES[language]({ text, path, home: dirname(path), folder: workspace.folder, asJudge, sourcePath });
    workspace.write(this.recipe.file, this.recipe.text);
  }

  /** Gives the command that built it, and the one that runs it. `amend` changes the former. */
  async compile(amend = (words: readonly string[]) => words): Promise<{ built: readonly string[]; command: Start }> {
    let first: Run | undefined;
    for (const words of this.recipe.builds.map(amend)) {
      const run = await this.tool(words);
      first ??= run;
      if (run.crash || run.stopped) continue;
      const command = this.recipe.run(run.stdout);
      if (!command) throw new FailureError('usage', msg('program.noMain'), this.shown);
      return { built: words, command };
    }
    if (first?.stopped)
      throw new FailureError('limit', msg('program.slowBuild', { seconds: BUILD_MS / 1000 }), this.shown);
    // Node's check ends in a trace of its own code.
    throw doesNotCompile(this.shown, (first?.stderr ?? '').replace(/^ {4}at .*node:internal[^]*/m, ''));
  }

  tool(words: readonly string[]): Promise<Run> {
    return this.start(this.workspace, { words }, '', BUILD_MS);
  }

  /** Runs what was built. The input is also in each file that the source names, unless `files` is false. */
  run(command: Start, input: string, timeoutMs: number, { files = true } = {}): Promise<Run> {
    return this.workspace.lend((workspace) => {
      for (const name of this.source.inputFiles) workspace.write(name, files ? input : '');
      return this.start(workspace, command, input, timeoutMs);
    });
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
    const { file } = this.recipe;
    const copy = join(folder, file);
    const names = [pathToFileURL(copy).href, copy, file].map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    return text.replace(new RegExp(names.join('|'), 'g'), () => this.shown);
  }
}
