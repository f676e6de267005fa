import type { DebugProtocol } from '@vscode/debugprotocol';
import { FailureError, msg, type Say } from '../../core';
import { compile, memberOf } from './expression';
import { scopeOf, type Scope } from './scope';
import type { Stepper } from './stepper';

/** A value that has parts, and the expression that gives it. A scope has no expression. */
interface Container {
  readonly expression: string;
  readonly value: unknown;
}

const SCOPES = { State: msg('debug.state'), Step: msg('debug.step') };

function display({ expression, value }: Container): string {
  if (expression === 'changed') return Object.keys(value ?? {}).join(', ') || '{}';
  const text = JSON.stringify(value)
    .replace(/"(\w+)":/g, ' $1: ')
    .replace(/\{ /g, '{');
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}

function pathTo({ expression }: Container, name: string): string {
  if (expression === '') return name;
  if (/^\d+$/.test(name)) return `${expression}[${name}]`;
  return /^\w+$/.test(name) ? `${expression}.${name}` : `${expression}["${name}"]`;
}

/**
 * Shows the paused game as trees of variables. A new one is made at each move, so old references expire. They outlive
 * an edit, since the client may be half-way through reading them.
 */
export class Inspector {
  private readonly containers = new Map<number, Container>();

  constructor(
    private readonly stepper: Stepper,
    private readonly nextReference: () => number,
    private readonly say: Say,
  ) {}

  private get scope(): Scope {
    return scopeOf(this.stepper.document.rules);
  }

  scopes(): DebugProtocol.Scope[] {
    const { paused } = this.stepper;
    return (['State', 'Step'] as const).map((name) => {
      const variables = [...this.scope].filter(([, { group }]) => group === name);
      const value = Object.fromEntries(variables.map(([key, variable]) => [key, variable.read(paused)]));
      return {
        name: this.say(SCOPES[name]),
        variablesReference: this.register({ expression: '', value }),
        expensive: false,
      };
    });
  }

  variables(reference: number): DebugProtocol.Variable[] {
    const container = this.container(reference);
    return this.namesIn(container).map((name) => {
      const child = { expression: pathTo(container, name), value: memberOf(container.value, name) };
      return { name, evaluateName: child.expression, ...this.present(child) };
    });
  }

  evaluate(expression: string): { result: string; variablesReference: number } {
    const value = compile(expression, this.scope)(this.stepper.paused);
    const { value: result, variablesReference } = this.present({
      expression: /^[\w.[\]]+$/.test(expression) ? expression : `(${expression})`,
      value,
    });
    return { result, variablesReference };
  }

  /** The expression that a data breakpoint on this variable watches. */
  expressionOf(name: string, reference?: number): string {
    const expression = reference ? pathTo(this.container(reference), name) : name;
    compile(expression, this.scope);
    return expression;
  }

  completions(typed: string): DebugProtocol.CompletionItem[] {
    const owner = /([\w.[\]]+)\.\w*$/.exec(typed)?.[1];
    if (owner === undefined) return [...this.scope.keys()].map((label) => ({ label, type: 'variable' }));
    const value = compile(owner, this.scope)(this.stepper.paused);
    const names = Array.isArray(value) || typeof value === 'string' ? ['length'] : Object.keys(value ?? {});
    return names.map((label) => ({ label, type: 'property' }));
  }

  /** A field is listed as it is drawn: top row first, from just above the stack. */
  private namesIn({ expression, value }: Container): string[] {
    const board = this.stepper.document.rules.vocabulary.boards.find(
      ({ word, upward }) => upward && word === expression,
    );
    const names = Object.keys(value ?? {});
    return board ? names.slice(0, board.read(this.stepper.paused.state).length + 2).reverse() : names;
  }

  private present(container: Container): { value: string; variablesReference: number } {
    const { expression, value } = container;
    const { boards } = this.stepper.document.rules.vocabulary;
    const isRow = typeof value === 'string' && boards.some(({ word }) => expression.replace(/\[\d+]$/, '') === word);
    if (isRow) return { value: `|${value}|`, variablesReference: this.register(container) };
    const board = boards.find(({ word }) => word === expression);
    const hasParts = typeof value === 'object' && value !== null && Object.keys(value).length > 0;
    const shown = board ? this.filledRows(container, board.upward) : display(container);
    return { value: shown, variablesReference: hasParts ? this.register(container) : 0 };
  }

  /** One narrow line has no room for empty rows, so each row that is shown has its index. */
  private filledRows({ value }: Container, upward: boolean): string {
    const rows = Object.entries(value ?? {}).flatMap(([index, row]) =>
      typeof row === 'string' && /[^.]/.test(row) ? [`${index}:|${row}|`] : [],
    );
    return (upward ? rows.reverse() : rows).join(' ') || this.say(msg('debug.emptyBoard'));
  }

  private register(container: Container): number {
    const reference = this.nextReference();
    this.containers.set(reference, container);
    return reference;
  }

  private container(reference: number): Container {
    const container = this.containers.get(reference);
    if (!container) throw new FailureError('usage', msg('debug.expired'));
    return container;
  }
}
