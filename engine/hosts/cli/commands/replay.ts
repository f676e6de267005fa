import { FailureError, msg } from '../../../core';
import { LIMITS, logBeside, SOURCE_SUFFIX, sourcesBeside, type RuleSet } from '../../../game';
import { DEFAULT_JOBS } from '../../node/cores';
import { isTaken } from '../../node/paths';
import { warn } from '../diagnostics';
import { discover, distinct } from '../discover';
import { statusOf, worst, type ExitStatus } from '../exit';
import { isPipe, loaderOf, nameOf } from '../input';
import { say } from '../language';
import { REPORTERS } from '../replay/reporters';
import { threadsFor, verdictsOf } from '../replay/threads';
import { verify, type FileVerdict } from '../replay/verify';
import type { ReporterName } from '../reporters/reporter';
import { rulesInFile } from '../rules-files';
import { ProgressLine } from '../terminal';
import type { Found } from '../walk';

export interface Shard {
  readonly index: number;
  readonly count: number;
}

export interface ReplayOptions {
  readonly rules: RuleSet;
  readonly reporter: ReporterName;
  readonly shard?: Shard;
  readonly jobs?: number;
  readonly bail?: boolean;
  readonly watch?: boolean;
}

export async function replay(paths: readonly string[], options: ReplayOptions): Promise<ExitStatus> {
  if (!options.watch) return replayOnce(paths, options);
  if (paths.some(isPipe)) throw new FailureError('usage', msg('cli.watchPipe'));
  const { watchAndReplay } = await import('../replay/watch');
  const filesRead = (): string[] => filesIn(paths).flatMap(({ path }) => [path, ...sourcesBeside(path)]);
  const rulesPath = options.rules.file?.path;
  return watchAndReplay(filesRead, async (onRead) => {
    if (rulesPath === undefined) return replayOnce(paths, options, onRead);
    onRead(rulesPath);
    return replayOnce(paths, { ...options, rules: rulesInFile(rulesPath) }, onRead);
  });
}

/** The files to replay. A source's log is included automatically. */
function filesIn(paths: readonly string[]): Found[] {
  const named = discover(paths, [SOURCE_SUFFIX, logBeside(SOURCE_SUFFIX)]);
  const logs = named.map(({ path }) => ({ path: logBeside(path) })).filter(({ path }) => isTaken(path));
  return distinct([...named, ...logs]);
}

async function replayOnce(
  paths: readonly string[],
  { rules, reporter, bail, jobs = DEFAULT_JOBS, shard = { index: 1, count: 1 } }: ReplayOptions,
  onRulesFile?: (path: string) => void,
): Promise<ExitStatus> {
  const all = filesIn(paths);
  const files = all.filter((_, index) => index % shard.count === shard.index - 1);
  if (files.length === 0) warn('mino', [msg('cli.emptyShard', { ...shard, files: all.length })]);
  const progress = new ProgressLine();
  const verdicts: FileVerdict[] = [];
  // A pipe cannot be read twice, so the text for the HTML report is kept while it is read.
  let textBudget = reporter === 'html' ? LIMITS.pageCharacters : 0;
  const verifyHere = async (file: Found): Promise<FileVerdict> => {
    let [read, text] = [0, ''];
    const { rules: played, ...verdict } = await verify(file, rules, loaderOf(file.path, onRulesFile), (chunk) => {
      read += chunk.length;
      if (read <= textBudget) text += chunk;
      const place = { number: verdicts.length + 1, count: files.length, file: nameOf(file.path) };
      progress.show(say(msg('cli.reading', { ...place, megabytes: Math.round(read / 1e6) })));
    });
    if (verdict.diagnostics.length === 0 || read > textBudget) return verdict;
    textBudget -= read;
    return { ...verdict, text, rules: played };
  };
  // The HTML report needs each game's text and rules, and `--watch` needs the rules files. Workers return neither.
  const threads = reporter === 'html' || onRulesFile ? 1 : threadsFor(files, jobs);
  for await (const verdict of verdictsOf(files, verifyHere, { threads, rules })) {
    progress.clear();
    warn(verdict.path, verdict.warnings);
    REPORTERS[reporter].file?.(verdict);
    verdicts.push(verdict);
    if (bail && verdict.diagnostics.length > 0) break;
  }
  if (verdicts.length < files.length) warn('mino', [msg('check.bailed', { files: files.length - verdicts.length })]);
  REPORTERS[reporter].end(verdicts, rules);
  return worst(verdicts.map(({ diagnostics }) => statusOf(diagnostics)));
}
