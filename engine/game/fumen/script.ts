import { isRefusal, msg, type Failure, type Message } from '../../core';
import { parseText } from '../language/parse';
import type { RuleSet } from '../rules/contract';
import { copy } from '../rules/tetromino/evolve';
import type { TetrominoCommand, TetrominoState } from '../rules/tetromino/model';
import { foldInto } from '../timeline/fold';

/** Writes statements, playing each as it goes, so that the file is known to have no errors. */
export class Script {
  readonly lines: string[] = [];
  readonly warnings: Message[] = [];
  /** Whether a statement may end the game. */
  mayEnd = false;

  constructor(
    private readonly rules: RuleSet,
    public state: TetrominoState,
  ) {}

  /** Adds the commands if all can be played. Otherwise it adds none, and gives the reason. */
  add(commands: readonly TetrominoCommand[]): Failure | undefined {
    const { rules } = this;
    const statements = commands.map((command) => rules.vocabulary.write(command));
    // Parse too, because only the parser rejects a piece that the rules lack, or a board that is too tall.
    const [syntaxError] = parseText(statements.join('\n'), rules).diagnostics;
    if (syntaxError) return syntaxError;
    const state = copy(this.state);
    for (const command of commands) {
      const decision = rules.decide(state, command);
      if (isRefusal(decision)) return decision;
      foldInto(rules, state, decision);
    }
    if (state.over && !this.mayEnd)
      return { code: 'game-over', message: msg('refusal.gameOver', { over: state.over }) };
    this.state = state;
    this.lines.push(...statements);
    return undefined;
  }
}
