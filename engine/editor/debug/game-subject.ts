// A game, as the debugger steps through it. The parts of a step are its events.
import { FailureError, hasErrors, msg, spanOn, type Diagnostic, type Message } from '../../core';
import {
  CHECKPOINTS,
  countBefore,
  GameDocument,
  headingOf,
  project,
  Projector,
  statementTitle,
  type Entry,
  type GameEvent,
  type RuleSet,
  type State,
} from '../../game';
import type { Position } from '../services/edit';
import { problemsOf } from '../services/problems';
import type { Filter, LineBreakpoint } from './breakpoint-kinds';
import { hasTag, scopeOf, type PausedGame, type Scope } from './game-scope';
import type { LineMatch, ScopeView, Subject, Variables } from './subject';

const BEFORE_THE_GAME: Entry = { kind: 'check', claim: {}, span: spanOn(-1, 0, 0), steps: 0 };

export class GameSubject implements Subject {
  private cachedScope: { readonly rules: RuleSet; readonly scope: Scope } | undefined;

  constructor(readonly document: GameDocument) {}

  get length(): number {
    return this.document.entries.length;
  }

  get version(): number {
    return this.document.version;
  }

  get names(): string[] {
    return [...this.scope.keys()];
  }

  get positions(): readonly Entry[] {
    return this.document.entries;
  }

  get result(): Subject['result'] {
    const { diagnostics, rules, timeline } = this.document;
    const { score, tiles } = rules.summarize(timeline.stateAt(timeline.length));
    const exitCode = hasErrors(diagnostics) ? 2 : Math.min(diagnostics.length, 1);
    return { message: msg('debug.result', { steps: timeline.length, score, tiles }), exitCode };
  }

  positionOf(index: number): Position | undefined {
    return this.document.entries[index]?.span;
  }

  indexAt(line: number, column: number | undefined): number {
    return column === undefined ? this.document.indexAtLine(line) : this.document.indexAt(line, column);
  }

  partsOf(index: number): number {
    return this.eventsOf(index).length;
  }

  endOfStep(index: number): number {
    return index;
  }

  titleOf(index: number): Message {
    return statementTitle(this.document.rules, this.document.entries[index]);
  }

  framesAt(index: number, parts?: number): Message[] {
    const { entry, events } = this.pausedAt(index, parts);
    const title = this.titleOf(index);
    const steps = this.document.timeline.length;
    const statement = entry.kind === 'check' ? title : msg('debug.stepFrame', { title, step: entry.steps, steps });
    if (parts === undefined) return [statement];
    return [
      msg('debug.eventFrame', { type: events.at(-1)?.type ?? '', event: parts, events: this.partsOf(index) }),
      statement,
    ];
  }

  failureAt(index: number): Message | undefined {
    const entry = this.document.entries[index];
    return entry?.kind === 'check' ? entry.failure?.message : undefined;
  }

  pausedAt(index: number, parts?: number): PausedGame {
    const { entries, timeline, rules } = this.document;
    const entry = index === -1 ? BEFORE_THE_GAME : entries[index];
    if (!entry) throw new FailureError('usage', msg('debug.emptyNow'));
    const events = this.eventsOf(index).slice(0, parts);
    const before = (): State => this.document.stateAfter(index - 1);
    const state =
      events.length < this.partsOf(index) ? project(rules, before(), events) : timeline.stateAt(entry.steps);
    return { entry, events, before, state };
  }

  variablesAt(index: number, parts?: number): Variables {
    return this.variablesOf(this.pausedAt(index, parts));
  }

  scanner(): (index: number) => Variables {
    const { document } = this;
    const projector = new Projector(document.rules, CHECKPOINTS.forStreaming);
    return (index) => {
      const [entry, events] = [document.entries[index], this.eventsOf(index)];
      if (!entry) return () => null;
      if (entry.kind === 'step') projector.append(events);
      const before = (): State => document.stateAfter(index - 1);
      return (name) => projector.peek((state) => this.variablesOf({ state, entry, events, before })(name));
    };
  }

  scopesAt(index: number, parts?: number): ScopeView[] {
    const read = this.variablesAt(index, parts);
    return (['State', 'Step'] as const).map((group) => {
      const names = this.names.filter((name) => this.scope.get(name)?.group === group);
      const values = Object.fromEntries(names.map((name) => [name, read(name)]));
      return { name: msg(group === 'State' ? 'debug.state' : 'debug.step'), values };
    });
  }

  /** One narrow line has no room for a board's empty rows, so each row that is shown has its index. */
  summaryOf(expression: string, value: unknown): string | Message | undefined {
    if (expression === 'changed') return Object.keys(value ?? {}).join(', ') || '{}';
    const { boards } = this.document.rules.vocabulary;
    const board = boards.find(({ word }) => word === expression.replace(/\[\d+]$/, ''));
    if (!board) return undefined;
    if (typeof value === 'string') return `|${value}|`;
    const rows = Object.entries(value ?? {}).flatMap(([index, row]) =>
      typeof row === 'string' && /[^.]/.test(row) ? [`${index}:|${row}|`] : [],
    );
    return (board.upward ? rows.reverse() : rows).join(' ') || msg('debug.emptyBoard');
  }

  /** A field is listed as it is drawn: top row first, from just above the stack. */
  partNamesOf(expression: string, value: unknown): string[] | undefined {
    if (!this.document.rules.vocabulary.boards.some(({ word, upward }) => upward && word === expression))
      return undefined;
    const rows = Object.entries(value ?? {});
    const height = rows.findLastIndex(([, row]) => typeof row === 'string' && /[^.]/.test(row)) + 1;
    return rows
      .slice(0, height + 2)
      .map(([name]) => name)
      .reverse();
  }

  /**
   * A breakpoint covers the statement at its column, or else the first on its line or the next. With a condition or a
   * hit count it covers the whole line, since each statement runs only once.
   */
  matchLine({ line, column, condition, hitCondition }: LineBreakpoint): LineMatch {
    const { document } = this;
    const first = countBefore(
      document.entries,
      ({ span }) => span.endLine < line || (span.endLine === line && span.endColumn < (column ?? 0)),
    );
    const position = this.positionOf(first);
    if (!position) throw new FailureError('usage', msg('debug.noStatement'));
    const last = column === undefined && (condition || hitCondition) ? document.indexAtLine(position.line) : first;
    return { position, covers: (index) => index >= first && index <= last };
  }

  matchFilter(filter: Filter): (index: number) => boolean {
    const { document } = this;
    if (filter === 'step') return (index) => document.stepAt(index) !== undefined;
    if (filter !== 'failed') return (index) => hasTag(document.rules, this.eventsOf(index), filter);
    const failed = new Set(document.landmarks.failed);
    return (index) => failed.has(index);
  }

  problems(severity: Diagnostic['severity']): Message[] {
    const problems = problemsOf(this.document).filter((problem) => problem.severity === severity);
    return problems.map(({ span, message }) => headingOf(span, message));
  }

  private get scope(): Scope {
    const { rules } = this.document;
    if (this.cachedScope?.rules !== rules) this.cachedScope = { rules, scope: scopeOf(rules) };
    return this.cachedScope.scope;
  }

  private eventsOf(index: number): readonly GameEvent[] {
    return this.document.stepAt(index)?.events ?? [];
  }

  private variablesOf(paused: PausedGame): Variables {
    return (name) => this.scope.get(name)?.read(paused) ?? null;
  }
}
