import equal from 'fast-deep-equal';
import { spanOn, type Diagnostic } from '../language/diagnostic';
import type { Command, RuleSet } from '../rules/contract';
import { DEFAULT_RULES } from '../rules/registry';
import { Projector } from '../timeline/projector';
import { GameStream } from './stream';

/** The file that a log was recorded from. */
export interface Source {
  /** As it is to stand in a message. */
  readonly name: string;
  readonly chunks: AsyncIterable<string>;
}

/** One thing that a file says of its game: its rules, or a command. */
interface Claim {
  readonly value: string | Command;
  readonly text: () => string;
  readonly line: number;
}

async function* claimsIn(chunks: AsyncIterable<string>, defaultRules: RuleSet): AsyncGenerator<Claim, undefined> {
  const claims: Claim[] = [];
  let rules = defaultRules;
  const stream = new GameStream({
    defaultRules,
    begin(named) {
      rules = named;
      claims.push({ value: named.name, text: () => `rules ${named.name}`, line: 0 });
      return new Projector(named);
    },
    step: (value, _events, { line }) =>
      claims.push({ value, text: () => rules.vocabulary.write(value).replaceAll('\n', ' '), line }),
  });
  for await (const chunk of chunks) {
    const wantsMore = stream.write(chunk);
    yield* claims.splice(0);
    if (!wantsMore) break;
  }
  stream.end();
  yield* claims;
}

/** Where a sound log stops being the record of its source. Both are read side by side, in constant memory. */
export async function findStale(
  log: AsyncIterable<string>,
  { name, chunks }: Source,
  defaultRules: RuleSet,
): Promise<Diagnostic | undefined> {
  const [recorded, written] = [claimsIn(log, defaultRules), claimsIn(chunks, defaultRules)];
  try {
    for (let line = 0; ; line++) {
      const [{ value: ours }, { value: theirs }] = [await recorded.next(), await written.next()];
      if (!ours && !theirs) return undefined;
      line = ours?.line ?? line;
      if (equal(ours?.value, theirs?.value)) continue;
      const flags = defaultRules === DEFAULT_RULES ? '--update' : `--update --rules ${defaultRules.name}`;
      return {
        severity: 'failure',
        code: 'log-stale',
        message: `This log no longer matches ${name}. If the change is meant, run: mino record ${flags} ${name}`,
        span: spanOn(line, 0, 0),
        quote: '',
        notes: [
          `the log has     ${ours?.text() ?? 'no more steps'}`,
          `the source has  ${theirs ? `${theirs.text()}, on line ${theirs.line + 1}` : 'no more steps'}`,
        ],
      };
    }
  } finally {
    await Promise.all([recorded.return(undefined), written.return(undefined)]);
  }
}
