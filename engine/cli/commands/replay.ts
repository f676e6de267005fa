import { logBeside, SOURCE_SUFFIX } from '../../log/format';
import { UsageError } from '../../node/errors';
import type { RuleSet } from '../../rules/contract';
import { discover, distinct, isFile } from '../discover';
import { statusOf, worst, type ExitStatus } from '../exit';
import { nameOf, STDIN } from '../input';
import { REPORTERS, type ReporterName } from '../replay/reporters';
import { verify, type Verdict } from '../replay/verify';
import { Progress } from '../terminal';

export interface Shard {
  readonly index: number;
  readonly count: number;
}

export interface ReplayOptions {
  readonly rules: RuleSet;
  readonly reporter: ReporterName;
  readonly shard?: Shard;
  readonly watch?: boolean;
}

export async function replay(paths: readonly string[], options: ReplayOptions): Promise<ExitStatus> {
  if (!options.watch) return replayOnce(paths, options);
  if (paths.includes(STDIN)) throw new UsageError('--watch needs files or folders, not standard input.');
  const { watchAndReplay } = await import('../replay/watch');
  return watchAndReplay(paths, () => replayOnce(paths, options));
}

async function replayOnce(
  paths: readonly string[],
  { rules, reporter, shard = { index: 1, count: 1 } }: ReplayOptions,
): Promise<ExitStatus> {
  const named = await discover(paths, [SOURCE_SUFFIX, logBeside(SOURCE_SUFFIX)]);
  const files = distinct([...named, ...named.map(logBeside).filter(isFile)]).filter(
    (_, index) => index % shard.count === shard.index - 1,
  );
  const progress = new Progress();
  const verdicts: Verdict[] = [];
  for (const path of files) {
    let read = 0;
    const verdict = await verify(path, rules, (length) => {
      read += length;
      progress.show(`[${verdicts.length + 1}/${files.length}] ${(read / 1e6).toFixed(0)} MB of ${nameOf(path)}`);
    });
    progress.clear();
    REPORTERS[reporter].file?.(verdict);
    verdicts.push(verdict);
  }
  REPORTERS[reporter].end(verdicts);
  return worst(verdicts.map(({ diagnostics }) => statusOf(diagnostics)));
}
