import type { Decider, Failure, Message, Paint } from '../../core';
import type { Drop, MonominoEvent, MonominoState, MonominoSummary } from './monomino/model';
import type { Presenter } from './presenter';
import type { TetrominoCommand, TetrominoEvent, TetrominoState, TetrominoSummary } from './tetromino/model';
import type { Variant } from './tetromino/variant';
import type { Vocabulary } from './vocabulary';

export type State = MonominoState | TetrominoState;
export type Command = Drop | TetrominoCommand;
export type GameEvent = MonominoEvent | TetrominoEvent;
export type Summary = MonominoSummary | TetrominoSummary;

/** A command, and the facts that came of it. */
export interface Step {
  readonly command: Command;
  readonly events: readonly GameEvent[];
}

/** A game's logic, with the words that it is written in and the way that it looks. */
export interface RuleSet<S = State, C = Command, E = GameEvent> extends Decider<S, C, E> {
  readonly name: string;
  readonly description: Message;
  /** What a tetromino rule set is made from. */
  readonly variant?: Variant;
  /** Present unless the rules are built in. Rules that came in a log have no path. */
  readonly file?: { readonly path?: string };
  /** True if an online judge sets these rules as a problem. Its input is a count and the drops. */
  readonly isJudged: boolean;
  /** The colours by which people know the judge's boards under these rules, if those are not Baekjoon's. */
  readonly colours?: Readonly<Record<string, Paint>>;
  /** The state as users see it in JSON. */
  readonly summarize: (state: S) => Summary;
  readonly vocabulary: Vocabulary<S, C>;
  readonly presenter: Presenter<S, C, E>;
}

/**
 * Gives the rules in the file that a game names, by a relative path with `/`. Each host has its own. An editor's gives
 * the same object while the file is unchanged, or an edit at the top would play the whole game again.
 */
export type RulesLoader = (path: string) => RuleSet | Failure;

/**
 * The one place where a family's types are forgotten, so that nothing above `rules/` need be generic. It is safe
 * because states, commands and events only ever go back to the rule set that made or validated them.
 */
export function eraseTypes<S extends State, C extends Command, E extends GameEvent>(rules: RuleSet<S, C, E>): RuleSet;
export function eraseTypes(rules: object): object {
  return rules;
}
