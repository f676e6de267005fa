import type { DebugProtocol } from '@vscode/debugprotocol';
import { FailureError, msg, type Say } from '../../core';
import { compile, memberOf } from './expression';
import type { Stepper } from './stepper';

/** A value that has parts, and the expression that gives it. A scope has no expression. */
interface Container {
  readonly expression: string;
  readonly value: unknown;
}

function display(value: unknown): string {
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
 * Shows a stop as trees of variables. A new one is made at each move, so old references expire. They outlive
 * an edit, since the client may be half-way through reading them.
 */
export class Inspector {
  private readonly containers = new Map<number, Container>();

  constructor(
    private readonly stepper: Stepper,
    private readonly nextReference: () => number,
    private readonly say: Say,
  ) {}

  scopes(): DebugProtocol.Scope[] {
    const { subject, index, events } = this.stepper;
    return subject.scopesAt(index, events).map(({ name, values }) => ({
      name: this.say(name),
      variablesReference: this.register({ expression: '', value: values }),
      expensive: false,
    }));
  }

  variables(reference: number): DebugProtocol.Variable[] {
    const container = this.container(reference);
    const { expression, value } = container;
    return (this.stepper.subject.partNamesOf(expression, value) ?? Object.keys(value ?? {})).map((name) => {
      const child = { expression: pathTo(container, name), value: memberOf(container.value, name) };
      return { name, evaluateName: child.expression, ...this.present(child) };
    });
  }

  evaluate(expression: string): { result: string; variablesReference: number } {
    const value = compile(expression, this.stepper.subject.names)(this.stepper.variables);
    const { value: result, variablesReference } = this.present({
      expression: /^[\w.[\]]+$/.test(expression) ? expression : `(${expression})`,
      value,
    });
    return { result, variablesReference };
  }

  /** The expression that a data breakpoint on this variable watches. */
  expressionOf(name: string, reference?: number): string {
    const expression = reference ? pathTo(this.container(reference), name) : name;
    compile(expression, this.stepper.subject.names);
    return expression;
  }

  completions(typed: string): DebugProtocol.CompletionItem[] {
    const owner = /([\w.[\]]+)\.\w*$/.exec(typed)?.[1];
    if (owner === undefined) return this.stepper.subject.names.map((label) => ({ label, type: 'variable' }));
    const value = compile(owner, this.stepper.subject.names)(this.stepper.variables);
    const names = Array.isArray(value) || typeof value === 'string' ? ['length'] : Object.keys(value ?? {});
    return names.map((label) => ({ label, type: 'property' }));
  }

  private present(container: Container): { value: string; variablesReference: number } {
    const { expression, value } = container;
    const summary = this.stepper.subject.summaryOf(expression, value);
    // A string that has a summary is a row of a board, and opens into its cells.
    const hasParts = typeof value === 'string' ? summary !== undefined : Object.keys(value ?? {}).length > 0;
    const shown = typeof summary === 'object' ? this.say(summary) : (summary ?? display(value));
    return { value: shown, variablesReference: hasParts ? this.register(container) : 0 };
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
