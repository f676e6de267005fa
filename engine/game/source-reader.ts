import type { Diagnostic, Span } from '../language/diagnostic';
import { Parser, type Progress } from '../language/parser';
import type { Expectation, StatementListener } from '../language/statement';
import type { LogListener } from '../log/reader';
import type { Command, RuleSet } from '../rules/contract';
import { isRefusal } from '../rules/refusal';
import { Projector } from '../timeline/projector';
import { check, type Check } from './check';

/** Hears a game as it is read, from a `.mino` file or a log alike. */
export interface GameListener extends LogListener {
  check?(check: Check, span: Span): void;
}

export interface SourceProgress {
  readonly parser: Readonly<Progress>;
  readonly projector?: Projector;
  readonly lastCommand?: Command;
  readonly lastLine?: number;
}

/** Plays a `.mino` file as it is parsed. A statement that the rules refuse is reported, and skipped. */
export class SourceReader implements StatementListener {
  readonly parser: Parser;
  private projector: Projector;
  private lastCommand: Command | undefined;
  private lastLine: number;

  constructor(
    private readonly listener: GameListener,
    progress: SourceProgress,
  ) {
    this.parser = new Parser(this, progress.parser);
    this.projector = progress.projector ?? new Projector(progress.parser.rules);
    this.lastCommand = progress.lastCommand;
    this.lastLine = progress.lastLine ?? 0;
  }

  save(): SourceProgress {
    return {
      parser: this.parser.save(),
      projector: this.projector,
      lastCommand: this.lastCommand,
      lastLine: this.lastLine,
    };
  }

  rules(rules: RuleSet): void {
    this.projector = this.listener.begin(rules);
  }

  command(command: Command, span: Span): void {
    const { projector } = this;
    const decision = projector.rules.decide(projector.head, command);
    if (isRefusal(decision)) {
      const { code, message, instead } = decision;
      const fix = instead === undefined ? undefined : { title: `Change to "${instead}"`, text: instead };
      return this.diagnostic({ severity: 'error', code, message, span, quote: this.parser.quote, fix });
    }
    this.listener.step?.(command, decision, span);
    projector.append(command, decision);
    this.lastCommand = command;
    this.lastLine = span.line;
  }

  expectation(expectation: Expectation, span: Span): void {
    const result = check(expectation, this.projector.head);
    this.listener.check?.(result, span);
    if (!result.failure) return;
    const { message, mismatch, fix } = result.failure;
    const [statement] = this.lastCommand ? this.projector.rules.vocabulary.write(this.lastCommand).split('\n') : [];
    const notes = statement
      ? [`after step ${this.projector.length}, "${statement.slice(0, 40)}" on line ${this.lastLine + 1}`]
      : [];
    this.diagnostic({
      severity: 'failure',
      code: 'expect',
      message,
      span,
      quote: this.parser.quote,
      notes,
      mismatch,
      fix,
    });
  }

  diagnostic(diagnostic: Diagnostic): void {
    this.listener.diagnostic(diagnostic);
  }
}
