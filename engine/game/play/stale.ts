import equal from 'fast-deep-equal';
import { msg, spanOn, verbatim, type Diagnostic, type Note } from '../../core';
import { writeOnOneLine, writeRulesStatement } from '../language/write';
import type { Command, RuleSet, RulesLoader } from '../rules/contract';
import { GameStream } from './stream';

/** The file that a log was recorded from. */
export interface LogSource {
  /** The name to show in a message. */
  readonly name: string;
  /** The command line that records the log again. Absent in the editor. */
  readonly command?: string;
  readonly chunks: AsyncIterable<string>;
  readonly load?: RulesLoader;
}

/** One part of a game that a log and its source must agree on: the rules, or a command. */
interface GamePart {
  readonly value: { readonly name: string; readonly meaning?: object } | Command;
  /** The rules as they are written. */
  readonly spec?: object;
  readonly text: () => string;
  readonly line: number;
}

/** The rules with their pieces, spawns and kicks compiled, so that two spellings of the same rules are equal. */
function normalisedRules({ variant }: RuleSet): object | undefined {
  return variant && { ...variant.spec, pieces: [...variant.pieces.values()], spawn: undefined, kicks: undefined };
}

async function* partsIn(
  chunks: AsyncIterable<string>,
  defaultRules: RuleSet,
  errors: Diagnostic[] = [],
  load?: RulesLoader,
): AsyncGenerator<GamePart, undefined> {
  const gameParts: GamePart[] = [];
  let rules = defaultRules;
  const stream = new GameStream({
    defaultRules,
    load,
    onPlayed(played) {
      if (played.kind === 'step')
        gameParts.push({
          value: played.command,
          text: () => writeOnOneLine(rules, played.command),
          line: played.span.line,
        });
      else if (played.kind === 'rules') {
        rules = played.rules;
        const value = { name: rules.name, meaning: normalisedRules(rules) };
        gameParts.push({ value, spec: rules.variant?.spec, text: () => writeRulesStatement(rules), line: 0 });
      }
    },
  });
  for await (const chunk of chunks) {
    const wantsMore = stream.write(chunk);
    yield* gameParts.splice(0);
    if (!wantsMore) break;
  }
  errors.push(...stream.end().diagnostics.filter(({ severity }) => severity === 'error'));
  yield* gameParts;
}

async function firstDifference(
  recorded: AsyncIterator<GamePart, undefined>,
  written: AsyncIterator<GamePart, undefined>,
): Promise<{ line: number; ours?: GamePart; theirs?: GamePart } | undefined> {
  for (let line = 0; ; line++) {
    const [{ value: ours }, { value: theirs }] = [await recorded.next(), await written.next()];
    if (!ours && !theirs) return undefined;
    line = ours?.line ?? line;
    if (!equal(ours?.value, theirs?.value)) return { line, ours, theirs };
  }
}

/** If both name the same rules file, a note on the keys that differ. */
function changedRules(ours: GamePart | undefined, theirs: GamePart | undefined): Note[] | undefined {
  const [then, now] = [ours?.value, theirs?.value].map((value) => (value && 'name' in value ? value : undefined));
  if (!then || then.name !== now?.name) return undefined;
  const parts = new Map(Object.entries(ours?.spec ?? {}));
  const keys = Object.entries(theirs?.spec ?? {}).flatMap(([key, part]) => (equal(part, parts.get(key)) ? [] : key));
  return [{ text: msg('log.rulesChanged', { rules: now.name, keys }) }];
}

/** Finds the first difference between a valid log and its source. Both are read together, in constant memory. */
export async function findStale(
  log: AsyncIterable<string>,
  { name: source, command, chunks, load }: LogSource,
  defaultRules: RuleSet,
): Promise<Diagnostic | undefined> {
  const errors: Diagnostic[] = [];
  const [recorded, written] = [partsIn(log, defaultRules), partsIn(chunks, defaultRules, errors, load)];
  const difference = await firstDifference(recorded, written).finally(() => recorded.return(undefined));
  // An error anywhere in the source takes priority over a difference, so read the source to its end.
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
