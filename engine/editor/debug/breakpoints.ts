import type { DebugProtocol } from '@vscode/debugprotocol';
import type { Say } from '../../core';
import { positionAfter, type Edit } from '../services/edit';
import type { Breakpoint } from './breakpoint-kinds';
import { toClient, type Arguments, type Base } from './protocol';
import type { Stepper } from './stepper';

/** The breakpoints that a client has set. Each request replaces all those of its kind. */
export class Breakpoints {
  private lastId = 0;
  private all: readonly Breakpoint[] = [];

  constructor(
    private readonly stepper: Stepper,
    private readonly base: Base,
    private readonly say: Say,
  ) {
    this.setFilters({ filters: ['failed'], filterOptions: [] });
  }

  /** True if any valid breakpoint or logpoint is set, besides the default stop at failed expectations. */
  get isAnySet(): boolean {
    const { errors } = this.stepper.hitList;
    return this.all.some(
      (breakpoint) => !errors.has(breakpoint.id) && (breakpoint.kind !== 'filter' || breakpoint.filter !== 'failed'),
    );
  }

  setLines({ breakpoints }: Arguments<'setBreakpoints'>): DebugProtocol.Breakpoint[] {
    const { base } = this;
    return this.replace(
      'line',
      breakpoints.map(({ line, column, ...options }) => ({
        ...options,
        id: ++this.lastId,
        kind: 'line',
        line: line - base.line,
        column: column === undefined ? undefined : column - base.column,
      })),
    );
  }

  setFilters({ filters, filterOptions }: Arguments<'setExceptionBreakpoints'>): DebugProtocol.Breakpoint[] {
    const asked = [...filters.map((filterId) => ({ filterId, condition: undefined })), ...filterOptions];
    return this.replace(
      'filter',
      asked.map(({ filterId, condition }) => ({ id: ++this.lastId, kind: 'filter', filter: filterId, condition })),
    );
  }

  setData({ breakpoints }: Arguments<'setDataBreakpoints'>): DebugProtocol.Breakpoint[] {
    return this.replace(
      'data',
      breakpoints.map(({ dataId, ...options }) => ({
        ...options,
        id: ++this.lastId,
        kind: 'data',
        expression: dataId,
      })),
    );
  }

  /** An editor sends moved breakpoints only when the file is saved, so until then they are moved here. */
  edited(edit: Edit): void {
    this.all = this.all.map((breakpoint) => {
      if (breakpoint.kind !== 'line') return breakpoint;
      const { line, column } = positionAfter({ line: breakpoint.line, column: breakpoint.column ?? 0 }, edit);
      return { ...breakpoint, line, column: breakpoint.column === undefined ? undefined : column };
    });
    this.stepper.setBreakpoints(this.all);
  }

  private replace(kind: Breakpoint['kind'], breakpoints: readonly Breakpoint[]): DebugProtocol.Breakpoint[] {
    this.all = [...this.all.filter((breakpoint) => breakpoint.kind !== kind), ...breakpoints];
    this.stepper.setBreakpoints(this.all);
    return breakpoints.map((breakpoint) => this.describe(breakpoint));
  }

  private describe(breakpoint: Breakpoint): DebugProtocol.Breakpoint {
    const { id } = breakpoint;
    const { subject, hitList } = this.stepper;
    const message = hitList.errors.get(id);
    if (message !== undefined) return { id, verified: false, reason: 'failed', message: this.say(message) };
    const span = breakpoint.kind === 'line' ? subject.matchLine(breakpoint).position : undefined;
    if (!span) return { id, verified: true };
    const isInline = 'column' in breakpoint && breakpoint.column !== undefined;
    const { line, column } = toClient(this.base, span);
    return { id, verified: true, line, column: isInline ? column : undefined };
  }
}
