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

/** A command, and the events that it caused. */
export interface Step {
  readonly command: Command;
  readonly events: readonly GameEvent[];
}

/** A rule set: a game's logic, its statements, and how it is drawn. */
export interface RuleSet<S = State, C = Command, E = GameEvent> extends Decider<S, C, E> {
  readonly name: string;
  readonly description: Message;
  /** The compiled specification of a tetromino rule set. Absent for a judge's rules. */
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
 * Loads the rules file that a game names, by a relative path with `/`. Each host has its own loader. An editor's must
 * return the same object while the file is unchanged, or every edit at the top would replay the whole game.
 */
export type RulesLoader = (path: string) => RuleSet | Failure;

/**
 * Erases a family's specific types, so that code outside `rules/` need not be generic. This is safe because states,
 * commands and events are only passed back to the rule set that created or validated them.
 */
export function eraseTypes<S extends State, C extends Command, E extends GameEvent>(rules: RuleSet<S, C, E>): RuleSet;
export function eraseTypes(rules: object): object {
  return rules;
}
