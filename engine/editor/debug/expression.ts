import equal from 'fast-deep-equal';
import jsep from 'jsep';
import { FailureError, msg } from '../../core';
import { spellingFix } from '../../game';
import type { PausedGame, Scope } from './scope';

const MOST_LENGTH = 500;
const MOST_DEPTH = 32;

export type Evaluator = (paused: PausedGame) => unknown;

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
  if (operator === '&&') return (paused) => Boolean(left(paused)) && Boolean(right(paused));
  if (operator === '||') return (paused) => Boolean(left(paused)) || Boolean(right(paused));
  if (operator === '==' || operator === '===') return (paused) => equal(left(paused), right(paused));
  if (operator === '!=' || operator === '!==') return (paused) => !equal(left(paused), right(paused));
  const apply = ARITHMETIC.get(operator);
  if (!apply) throw new FailureError('bad-expression', msg('debug.noOperator', { operator }));
  return (paused) => {
    const [a, b] = [left(paused), right(paused)];
    return typeof a === 'number' && typeof b === 'number' ? apply(a, b) : null;
  };
}

function variable(name: string, scope: Scope): Evaluator {
  const found = scope.get(name);
  if (found) return (paused) => found.read(paused);
  const names = [...scope.keys()];
  throw new FailureError(
    'bad-expression',
    msg('debug.noVariable', { name, names, guess: spellingFix(name, names)?.text }),
  );
}

function build(node: jsep.Expression, scope: Scope, depth: number): Evaluator {
  if (depth > MOST_DEPTH) throw new FailureError('bad-expression', msg('debug.tooDeep', { most: MOST_DEPTH }));
  const part = (child: jsep.Expression): Evaluator => build(child, scope, depth + 1);
  if (is(node, 'Literal')) return () => node.value;
  if (is(node, 'Identifier')) return variable(node.name, scope);
  if (is(node, 'BinaryExpression')) return binary(node.operator, part(node.left), part(node.right));
  if (is(node, 'MemberExpression')) {
    const { property, computed } = node;
    const [owner, key] = [
      part(node.object),
      !computed && is(property, 'Identifier') ? (): string => property.name : part(property),
    ];
    return (paused) => memberOf(owner(paused), key(paused));
  }
  if (is(node, 'UnaryExpression') && (node.operator === '!' || node.operator === '-')) {
    const argument = part(node.argument);
    return node.operator === '!' ? (paused) => !argument(paused) : binary('-', () => 0, argument);
  }
  if (is(node, 'ConditionalExpression')) {
    const [test, consequent, alternate] = [part(node.test), part(node.consequent), part(node.alternate)];
    return (paused) => (test(paused) ? consequent : alternate)(paused);
  }
  throw new FailureError('bad-expression', msg('debug.notAnExpression'));
}

/** Throws a `FailureError` for a bad expression. The evaluator itself never throws. */
export function compile(text: string, scope: Scope): Evaluator {
  if (text.length > MOST_LENGTH) throw new FailureError('bad-expression', msg('debug.tooLong', { most: MOST_LENGTH }));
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
  return build(tree, scope, 1);
}

/** A logpoint's message, with each `{expression}` filled in. */
export function compileTemplate(template: string, scope: Scope): (paused: PausedGame) => string {
  const parts = template
    .split(/\{([^{}]+)\}/)
    .map((part, index) => (index % 2 === 0 ? (): string => part : compile(part, scope)));
  return (paused) =>
    parts
      .map((part) => part(paused))
      .map((value) => (typeof value === 'string' ? value : JSON.stringify(value)))
      .join('');
}
