import equal from 'fast-deep-equal';
import jsep from 'jsep';
import { FailureError, msg } from '../../core';
import { spellingFix } from '../../game';
import type { Variables } from './subject';

const MAX_LENGTH = 500;
const MAX_DEPTH = 32;

export type Evaluator = (read: Variables) => unknown;

const ARITHMETIC = new Map<string, (a: number, b: number) => unknown>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
  ['<', (a, b) => a < b],
  ['<=', (a, b) => a <= b],
  ['>', (a, b) => a > b],
  ['>=', (a, b) => a >= b],
]);

interface Nodes {
  Literal: jsep.Literal;
  Identifier: jsep.Identifier;
  MemberExpression: jsep.MemberExpression;
  UnaryExpression: jsep.UnaryExpression;
  BinaryExpression: jsep.BinaryExpression;
  ConditionalExpression: jsep.ConditionalExpression;
}

function is<Type extends keyof Nodes>(node: jsep.Expression, type: Type): node is Nodes[Type] {
  return node.type === type;
}

/** Own data only, so no prototype is ever reached. What is not there is null, as fields differ from event to event. */
export function memberOf(owner: unknown, key: unknown): unknown {
  if (typeof owner !== 'string' && (typeof owner !== 'object' || owner === null)) return null;
  if (typeof key !== 'string' && typeof key !== 'number') return null;
  return Object.getOwnPropertyDescriptor(owner, key)?.value ?? null;
}

function binary(operator: string, left: Evaluator, right: Evaluator): Evaluator {
  if (operator === '&&') return (read) => Boolean(left(read)) && Boolean(right(read));
  if (operator === '||') return (read) => Boolean(left(read)) || Boolean(right(read));
  if (operator === '==' || operator === '===') return (read) => equal(left(read), right(read));
  if (operator === '!=' || operator === '!==') return (read) => !equal(left(read), right(read));
  const apply = ARITHMETIC.get(operator);
  if (!apply) throw new FailureError('bad-expression', msg('debug.noOperator', { operator }));
  return (read) => {
    const [a, b] = [left(read), right(read)];
    return typeof a === 'number' && typeof b === 'number' ? apply(a, b) : null;
  };
}

function variable(name: string, names: readonly string[]): Evaluator {
  if (names.includes(name)) return (read) => read(name);
  throw new FailureError(
    'bad-expression',
    msg('debug.noVariable', { name, names, guess: spellingFix(name, names)?.text }),
  );
}

function build(node: jsep.Expression, names: readonly string[], depth: number): Evaluator {
  if (depth > MAX_DEPTH) throw new FailureError('bad-expression', msg('debug.tooDeep', { most: MAX_DEPTH }));
  const part = (child: jsep.Expression): Evaluator => build(child, names, depth + 1);
  if (is(node, 'Literal')) return () => node.value;
  if (is(node, 'Identifier')) return variable(node.name, names);
  if (is(node, 'BinaryExpression')) return binary(node.operator, part(node.left), part(node.right));
  if (is(node, 'MemberExpression')) {
    const { property, computed } = node;
    const [owner, key] = [
      part(node.object),
      !computed && is(property, 'Identifier') ? (): string => property.name : part(property),
    ];
    return (read) => memberOf(owner(read), key(read));
  }
  if (is(node, 'UnaryExpression') && (node.operator === '!' || node.operator === '-')) {
    const argument = part(node.argument);
    return node.operator === '!' ? (read) => !argument(read) : binary('-', () => 0, argument);
  }
  if (is(node, 'ConditionalExpression')) {
    const [test, consequent, alternate] = [part(node.test), part(node.consequent), part(node.alternate)];
    return (read) => (test(read) ? consequent : alternate)(read);
  }
  throw new FailureError('bad-expression', msg('debug.notAnExpression'));
}

/** Throws a `FailureError` for a bad expression. The evaluator itself never throws. */
export function compile(text: string, names: readonly string[]): Evaluator {
  if (text.length > MAX_LENGTH) throw new FailureError('bad-expression', msg('debug.tooLong', { most: MAX_LENGTH }));
  let tree: jsep.Expression;
  try {
    tree = jsep(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new FailureError(
      'bad-expression',
      msg('debug.badSyntax', { cause, hasAssignment: /(^|[^=!<>])=($|[^=])/.test(text) }),
    );
  }
  return build(tree, names, 1);
}

/** A logpoint's message, with each `{expression}` filled in. */
export function compileTemplate(template: string, names: readonly string[]): (read: Variables) => string {
  const parts = template
    .split(/\{([^{}]+)\}/)
    .map((part, index) => (index % 2 === 0 ? (): string => part : compile(part, names)));
  return (read) =>
    parts
      .map((part) => part(read))
      .map((value) => (typeof value === 'string' ? value : JSON.stringify(value)))
      .join('');
}
