import { encodeEvent, NONE, type Entry, type GameEvent, type RuleSet, type State, type Tag } from '../../game';
import { changesBetween } from './changes';

/** The game as it stands at one statement. */
export interface PausedGame {
  readonly state: State;
  /** The state before the statement. */
  readonly before: () => State;
  readonly entry: Entry;
  /** Those of the statement's events that have happened. */
  readonly events: readonly GameEvent[];
}

export interface Variable {
  readonly group: 'State' | 'Step';
  read(paused: PausedGame): unknown;
}

/** The names that an expression can use. It reaches nothing else. */
export type Scope = ReadonlyMap<string, Variable>;

export function hasTag(rules: RuleSet, events: readonly GameEvent[], tag: Tag): boolean {
  return events.some((event) => rules.presenter.tag(event) === tag);
}

/** A board is taken row by row, so that a change names its row. */
function stateVariables({ vocabulary }: RuleSet, scope: Scope, paused: PausedGame): Record<string, unknown> {
  const variables = [...scope].filter(([, { group }]) => group === 'State');
  return Object.fromEntries(
    variables.flatMap(([name, variable]): [string, unknown][] => {
      const value = variable.read(paused);
      const isBoard = Array.isArray(value) && vocabulary.boards.some(({ word }) => word === name);
      return isBoard ? value.map((row, index) => [`${name}[${index}]`, row]) : [[name, value]];
    }),
  );
}

export function scopeOf(rules: RuleSet): Scope {
  const { vocabulary, presenter } = rules;
  const scope = new Map<string, Variable>();
  const ofState = (name: string, read: (state: State) => unknown): unknown =>
    scope.set(name, { group: 'State', read: ({ state }) => read(state) });
  const ofStep = (name: string, read: Variable['read']): unknown => scope.set(name, { group: 'Step', read });

  for (const measure of vocabulary.measures) {
    ofState(measure.word, (state) => {
      const value = measure.read(state);
      return value === NONE ? null : value;
    });
  }
  for (const board of vocabulary.boards) {
    // Indexed as on the axes, so that `board[y][x]` is the same cell however high the stack is.
    ofState(board.word, (state) => {
      const rows = board.upward ? board.read(state).toReversed() : board.read(state);
      return [...rows, ...Array<string>(board.height - rows.length).fill('.'.repeat(board.width))];
    });
  }
  for (const name of Object.keys(rules.summarize(rules.initial))) {
    if (!scope.has(name)) ofState(name, (state) => Reflect.get(rules.summarize(state), name));
  }

  ofStep('step', ({ entry }) => entry.steps);
  ofStep('line', ({ entry }) => entry.span.line + 1);
  for (const tag of ['cleared', 'overflowed'] as const) {
    ofStep(tag, ({ events }) =>
      events.reduce((sum, event) => sum + (presenter.tag(event) === tag ? presenter.countLines(event) : 0), 0),
    );
  }
  for (const tag of ['blocked', 'kicked'] as const) ofStep(tag, ({ events }) => hasTag(rules, events, tag));
  ofStep('events', ({ events }) => events.map(encodeEvent));
  ofStep('changed', (paused) => {
    const before = { ...paused, state: paused.before() };
    return changesBetween(stateVariables(rules, scope, before), stateVariables(rules, scope, paused));
  });
  return scope;
}
