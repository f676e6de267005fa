import equal from 'fast-deep-equal';
import { msg, spanOn, verbatim, type Diagnostic, type Note } from '../../core';
import { writeOnOneLine, writeRulesStatement } from '../language/write';
import type { Command, RuleSet, RulesLoader } from '../rules/contract';
import { GameStream } from './stream';

/** The file that a log was recorded from. */
export interface LogSource {
  /** As it is to stand in a message. */
  readonly name: string;
  /** The command that records it again. The editor has none. */
  readonly command?: string;
  readonly chunks: AsyncIterable<string>;
  readonly load?: RulesLoader;
}

/** One thing that a file says of its game: its rules, or a command. */
interface Claim {
  readonly value: { readonly name: string; readonly meaning?: object } | Command;
  /** The rules as they are written. */
  readonly spec?: object;
  readonly text: () => string;
  readonly line: number;
}

/** The rules with their pieces, spawns and kicks compiled, so that two spellings of the same rules are equal. */
function meaningOf({ variant }: RuleSet): object | undefined {
  return variant && { ...variant.spec, pieces: [...variant.pieces.values()], spawn: undefined, kicks: undefined };
}

async function* claimsIn(
  chunks: AsyncIterable<string>,
  defaultRules: RuleSet,
  errors: Diagnostic[] = [],
  load?: RulesLoader,
): AsyncGenerator<Claim, undefined> {
  const claims: Claim[] = [];
  let rules = defaultRules;
  const stream = new GameStream({
    defaultRules,
    load,
    onPlayed(played) {
      if (played.kind === 'step')
        claims.push({
          value: played.command,
          text: () => writeOnOneLine(rules, played.command),
          line: played.span.line,
        });
      else if (played.kind === 'rules') {
        rules = played.rules;
        const value = { name: rules.name, meaning: meaningOf(rules) };
        claims.push({ value, spec: rules.variant?.spec, text: () => writeRulesStatement(rules), line: 0 });
      }
    },
  });
  for await (const chunk of chunks) {
    const wantsMore = stream.write(chunk);
    yield* claims.splice(0);
    if (!wantsMore) break;
  }
  errors.push(...stream.end().diagnostics.filter(({ severity }) => severity === 'error'));
  yield* claims;
}

async function firstDifference(
  recorded: AsyncIterator<Claim, undefined>,
  written: AsyncIterator<Claim, undefined>,
): Promise<{ line: number; ours?: Claim; theirs?: Claim } | undefined> {
  for (let line = 0; ; line++) {
    const [{ value: ours }, { value: theirs }] = [await recorded.next(), await written.next()];
    if (!ours && !theirs) return undefined;
    line = ours?.line ?? line;
    if (!equal(ours?.value, theirs?.value)) return { line, ours, theirs };
  }
}

/** The parts that differ, if both name the same rules file. */
function changedRules(ours: Claim | undefined, theirs: Claim | undefined): Note[] | undefined {
  const [then, now] = [ours?.value, theirs?.value].map((value) => (value && 'name' in value ? value : undefined));
  if (!then || then.name !== now?.name) return undefined;
  const parts = new Map(Object.entries(ours?.spec ?? {}));
  const keys = Object.entries(theirs?.spec ?? {}).flatMap(([key, part]) => (equal(part, parts.get(key)) ? [] : key));
  return [{ text: msg('log.rulesChanged', { rules: now.name, keys }) }];
}

/** Where a sound log stops being the record of its source. Both are read side by side, in constant memory. */
export async function findStale(
  log: AsyncIterable<string>,
  { name: source, command, chunks, load }: LogSource,
  defaultRules: RuleSet,
): Promise<Diagnostic | undefined> {
  const errors: Diagnostic[] = [];
  const [recorded, written] = [claimsIn(log, defaultRules), claimsIn(chunks, defaultRules, errors, load)];
  const difference = await firstDifference(recorded, written).finally(() => recorded.return(undefined));
  // A source with errors is no game at all, wherever they are, so it is read to its end.
  while (!(await written.next()).done);
  const [error] = errors;
  if (error) {
    return {
      severity: 'error',
      code: 'source-errors',
      message: msg('log.sourceErrors', { source, line: error.span.line + 1, error: error.message }),
      span: spanOn(0, 0, 0),
      quote: '',
    };
  }
  if (!difference) return undefined;
  const { line, ours, theirs } = difference;
  return {
    severity: 'failure',
    code: 'log-stale',
    message: msg('log.stale', { source, command }),
    span: spanOn(line, 0, 0),
    quote: '',
    notes: changedRules(ours, theirs) ?? [
      { label: msg('log.logHas'), text: ours ? verbatim(ours.text()) : msg('log.noMoreSteps') },
      {
        label: msg('log.sourceHas'),
        text: theirs ? msg('log.onLine', { statement: theirs.text(), line: theirs.line + 1 }) : msg('log.noMoreSteps'),
      },
    ],
  };
}
