import * as v from 'valibot';
import { inEnglish, msg, verbatim } from '../../core';
import {
  CHECKPOINTS,
  checkRules,
  decodeCommand,
  decodeEvent,
  DEFAULT_RULES,
  encodeCommand,
  findRules,
  isMistake,
  logText,
  parseText,
  readNamedRules,
  readText,
  RULE_NAMES,
  snapshotAfter,
  Timeline,
  type FileKind,
  type RuleSet,
  type RulesLoader,
} from '../../game';
import { gameOn } from './game';
import { problemOf } from './problem';
import type { AnyFamily, Command, Family, FamilyOf, Game, Options, Problem } from './types';

type AnyOptions = Options<string | object>;
type Result<F extends AnyFamily = Family> = { game: Game<F>; problems: Problem[] };
type Parsed<F extends AnyFamily = Family> = { rules: string; commands: Command<F>[]; problems: Problem[] };

/** The name of rules that are given as an object. */
const UNNAMED = 'custom';

/** The commands in a `.mino` text, without playing them. */
export function parse(text: string, options: Options<object>): Parsed<AnyFamily>;
export function parse(text: string, options?: Options): Parsed;
export function parse(text: string, options: AnyOptions = {}): Parsed<AnyFamily> {
  const { rules, commands, diagnostics } = parseText(checked(text), rulesOf(options.rules), loaderOf(options));
  return {
    rules: rules.name,
    commands: commands.map(({ command }) => encodeCommand(command)),
    problems: diagnostics.map(problemOf),
  };
}

/** Plays a `.mino` text and checks each `expect`. A bad statement is skipped, and listed in `problems`. */
export function play<Text extends string, Rules extends string | object = string>(
  text: Text,
  options?: Options<Rules>,
): Result<FamilyOf<Text, Rules>>;
export function play(text: string, options?: Options): Result;
export function play(text: string, options: AnyOptions = {}): Result<AnyFamily> {
  return read(text, 'source', rulesOf(options.rules), loaderOf(options));
}

/** Replays a log and checks it against the rules. If the log is damaged, the game has the steps before the damage. */
export function readLog(text: string): Result;
export function readLog(text: string): Result<AnyFamily> {
  return read(text, 'log', DEFAULT_RULES);
}

export function writeLog(game: Game<AnyFamily>): string {
  if (!v.is(v.object({ rules: v.string(), length: v.number(), stepAt: v.function() }), game))
    throw new TypeError('This is not a game. To log a text, write writeLog(play(text).game).');
  const rules = rulesOf(game.rulesFile ?? game.rules, game.rules);
  const steps = Array.from({ length: game.length }, (_, index) => game.stepAt(index) ?? [])
    .flat()
    .map(({ command, events }) => ({ command: decodeCommand(command), events: events.map(decodeEvent) }));
  return logText(rules, steps, snapshotAfter(rules, rules.initial, steps));
}

/** Checks the type at run time, since a JavaScript caller may pass a Buffer. */
export function checked(text: unknown): string {
  if (typeof text === 'string') return text;
  throw new TypeError("The text must be a string. To read a file as one, write readFileSync(path, 'utf8').");
}

export function loaderOf({ readFile }: AnyOptions): RulesLoader {
  return (path) => {
    if (!readFile) return { code: 'bad-rules', message: msg('rules.noReader', { path }) };
    try {
      return readNamedRules(path, checked(readFile(path)));
    } catch (error) {
      const message = verbatim(error instanceof Error ? error.message : String(error));
      return { code: 'bad-rules', message: msg('rules.unreadable', { path, message }) };
    }
  };
}

export function rulesOf(given: string | object = DEFAULT_RULES.name, name = UNNAMED): RuleSet {
  if (typeof given === 'string') return rulesNamed(given);
  const rules = checkRules(name, given);
  if (isMistake(rules)) throw new RangeError(inEnglish(rules.message));
  return rules;
}

export function rulesNamed(name: string): RuleSet {
  const rules = findRules(name);
  if (!rules) throw new RangeError(`There are no rules "${name}". Use one of: ${RULE_NAMES.join(', ')}.`);
  return rules;
}

function read(text: string, kind: FileKind, defaultRules: RuleSet, load?: RulesLoader): Result<AnyFamily> {
  let timeline = new Timeline(defaultRules);
  const { diagnostics } = readText(checked(text), {
    kind,
    defaultRules,
    load,
    checkpointInterval: CHECKPOINTS.forSeeking,
    onPlayed(played) {
      if (played.kind === 'step') timeline.add(played);
      else if (played.kind === 'rules') timeline = new Timeline(played.rules);
    },
  });
  return { game: gameOn(timeline), problems: diagnostics.map(problemOf) };
}
