import { isRefusal, msg, type Diagnostic, type Note, type Observation, type Span } from '../../core';
import { Parser, type ParserState } from '../language/parser';
import type { StatementListener } from '../language/statement';
import { changeTo } from '../language/syntax-error';
import { titleOf } from '../language/write';
import type { Command, RuleSet } from '../rules/contract';
import { stepViewOf } from '../view/step-view';
import { check } from './check';
import type { Playthrough } from './playthrough';

/** Plays a `.mino` file as it is parsed. A statement that the rules refuse is reported, and skipped. */
export class SourceReader implements StatementListener {
  readonly parser: Parser;

  constructor(
    private readonly game: Playthrough,
    state: Readonly<ParserState>,
  ) {
    this.parser = new Parser(this, state);
  }

  rules(rules: RuleSet): void {
    this.game.begin(rules);
  }

  command(command: Command, span: Span): void {
    const { projector } = this.game;
    const decision = projector.decide(command);
    if (!isRefusal(decision)) return this.game.step(command, decision, span);
    const { code, message, instead } = decision;
    const fix = instead && changeTo(projector.rules.vocabulary.write(instead));
    const { finder } = projector.rules.presenter;
    const nearest = instead && projector.peek((state) => finder?.drawMiss(state, command, instead));
    this.diagnostic({ severity: 'error', code, message, span, quote: this.parser.quote, nearest, fix });
  }

  expectation(claim: Observation, span: Span): void {
    const { projector } = this.game;
    const result = projector.peek((state) => check(projector.rules, claim, state));
    this.game.check(result, span);
    if (!result.failure) return;
    const { message, mismatch, fix } = result.failure;
    this.diagnostic({
      severity: 'failure',
      code: 'expect',
      message,
      span,
      quote: this.parser.quote,
      notes: this.notesOnLastStep(),
      comparison: { kind: 'observations', ...mismatch },
      fix,
    });
  }

  diagnostic(diagnostic: Diagnostic): void {
    this.game.report(diagnostic);
  }

  /** Only the first failure describes its step, because later failures usually follow from it. */
  private notesOnLastStep(): Note[] {
    const { projector, last, tally } = this.game;
    const { rules } = projector;
    if (!last) return [];
    const { command, line } = last;
    const place = { step: projector.length, title: titleOf(rules.vocabulary.write(command)), line: line + 1 };
    if (tally.failure > 0) return [{ text: msg('check.after', place) }];
    const { before, events } = projector.lastStep();
    const { happened, details } = stepViewOf(rules, before, { command, events });
    return [
      { text: msg('check.after', { ...place, happened: msg('common.clauses', { clauses: happened }) }) },
      ...details.map((text) => ({ text, isDetail: true })),
    ];
  }
}
