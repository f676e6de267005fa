import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FailureError } from '../../../engine/core/failure';
import { inEnglish } from '../../../engine/core/messages/say';
import { FILTERS } from '../../../engine/editor/debug/breakpoint-kinds';
import { compile } from '../../../engine/editor/debug/expression';
import { GameSubject } from '../../../engine/editor/debug/game-subject';
import { Stepper } from '../../../engine/editor/debug/stepper';
import { documentOf, gameText, stateOf } from '../../support/games';

const pausedOf = ({ subject, index, events }) => subject.pausedAt(index, events);

function stepperOf(text: string, breakpoints: object[] = []) {
  const stepper = new Stepper(new GameSubject(documentOf(text)));
  stepper.setBreakpoints(breakpoints.map((breakpoint, id) => ({ id, ...breakpoint })));
  return stepper;
}

/** Continues until the end of the game, and gives each hit on the way as "index:breakpoint". */
function visit(stepper: Stepper, direction: 'forward' | 'back') {
  const seen: string[] = [];
  for (;;) {
    const { isOver, hits } = stepper.run(direction);
    seen.push(...hits.map(({ index, breakpoint }) => `${index}:${breakpoint.id}`));
    if (isOver && hits.every(({ output }) => output !== undefined)) return seen;
  }
}

function stops(text: string, breakpoint: object) {
  const stepper = stepperOf(text, [breakpoint]);
  stepper.rewind();
  return visit(stepper, 'forward').map((hit) => parseInt(hit));
}

test('Step Back undoes Step Over, and each stop has the state of the file cut there', () => {
  fc.assert(
    fc.property(gameText, fc.nat(), (text, at) => {
      const stepper = stepperOf(text);
      const { entries, rules } = stepper.subject.document;
      fc.pre(entries.length > 1);
      stepper.seek(at % (entries.length - 1));
      const before = pausedOf(stepper);
      stepper.stepOver();
      const { state, entry } = pausedOf(stepper);
      expect(
        stateOf(
          text
            .split('\n')
            .slice(0, entry.span.endLine + 1)
            .join('\n'),
        ),
      ).toMatchObject(rules.summarize(state));
      stepper.stepBack();
      expect(pausedOf(stepper)).toEqual({ ...before, before: expect.any(Function) });
    }),
  );
});

test('Reverse Continue visits exactly Continue’s stops in reverse, for every kind of breakpoint', () => {
  const options = fc.record(
    {
      condition: fc.constantFrom('score >= 1', 'step % 3 == 0', 'cleared == 0'),
      hitCondition: fc.constantFrom('2', '>= 2', '% 2'),
      logMessage: fc.constant('{score}'),
    },
    { requiredKeys: [] },
  );
  const kind = fc.oneof(
    fc.record({
      kind: fc.constant('line'),
      line: fc.nat(30),
      column: fc.option(fc.nat(20), { nil: undefined, freq: 2 }),
    }),
    fc.record({ kind: fc.constant('filter'), filter: fc.constantFrom(...FILTERS.map(({ filter }) => filter)) }),
    fc.record({
      kind: fc.constant('data'),
      expression: fc.constantFrom('score', 'tiles', 'green[5][0]', 'board[0]', 'active'),
    }),
  );
  let visited = 0;
  fc.assert(
    fc.property(gameText, fc.array(fc.tuple(kind, options), { minLength: 1, maxLength: 5 }), (game, parts) => {
      let line = 0;
      const text = `${game.replaceAll('\n', () => (line++ % 3 ? ', ' : '\n'))}\nexpect tiles 999`;
      const breakpoints = parts.map(([a, b]) => ({ ...a, ...b }));
      // Two steppers, so that the way back has learnt nothing from the way there.
      const [forward, back] = [stepperOf(text, breakpoints), stepperOf(text, breakpoints)];
      forward.rewind();
      back.seek(Infinity);
      const last = back.index;
      const there = visit(forward, 'forward').filter((hit) => parseInt(hit) !== last);
      expect(visit(back, 'back')).toEqual(there.toReversed());
      expect([forward.index, back.index]).toEqual([last, 0]);
      visited += there.length;
    }),
    { numRuns: 300 },
  );
  expect(visited).toBeGreaterThan(1000);
});

const JUDGE = '2 0 0\n2 0 2, 2 0 1, 1 3 0\n# note\nexpect score 9';
const TETRIS = 'rules pivot queue I cw, left 9, cw, drop, place O north 0 20';

test.each([
  [JUDGE, { kind: 'line', line: 1 }, [1]],
  [JUDGE, { kind: 'line', line: 1, column: 7 }, [2]],
  [JUDGE, { kind: 'line', line: 2 }, [4]],
  [JUDGE, { kind: 'line', line: 1, hitCondition: '> 1' }, [2, 3]],
  [JUDGE, { kind: 'line', line: 1, hitCondition: '> 0' }, [1, 2, 3]],
  [JUDGE, { kind: 'line', line: 1, hitCondition: '= 2' }, [2]],
  [JUDGE, { kind: 'line', line: 1, hitCondition: '<= 2' }, [1, 2]],
  [JUDGE, { kind: 'line', line: 1, condition: 'score >= 1 && overflowed == 2' }, [2]],
  [JUDGE, { kind: 'filter', filter: 'cleared' }, [1]],
  [JUDGE, { kind: 'filter', filter: 'overflowed' }, [2]],
  [JUDGE, { kind: 'filter', filter: 'failed' }, [4]],
  [JUDGE, { kind: 'data', expression: 'green[5][0]' }, [0, 1, 3]],
  [TETRIS, { kind: 'filter', filter: 'blocked' }, [2]],
  [TETRIS, { kind: 'filter', filter: 'kicked' }, [3]],
  [TETRIS, { kind: 'filter', filter: 'ended' }, [5]],
])('in %j, %j stops at %j', (text, breakpoint, indices) => {
  expect(stops(text, breakpoint)).toEqual(indices);
});

test('Step Into goes an event at a time, and Step Out finishes the step', () => {
  const stepper = stepperOf('2 0 0\n2 0 2\n1 1 1');
  const seen = () => [
    stepper.index,
    pausedOf(stepper).events.length,
    stepper.subject.document.rules.summarize(pausedOf(stepper).state).tiles,
  ];
  stepper.stepInto();
  expect(seen()).toEqual([1, 1, 6]);
  stepper.stepInto();
  expect(seen()).toEqual([1, 2, 8]);
  stepper.stepOut();
  expect(seen()).toEqual([1, 3, 4]);
});

describe('expressions', () => {
  const stepper = stepperOf('rules guideline board |XXX....XXX| |XXX...XXXX| queue TIO drop');
  stepper.seek(2);
  const value = (text: string) => compile(text, stepper.subject.names)(stepper.variables);

  test.each([
    ['score >= 3 && cleared == 1', true],
    ['board[0][4]', 'T'],
    ['piece == "I" ? -x + 2 * 3 : 0', 2],
    ['active.cells[0]', [3, 20]],
    ['!hold || hold != "T"', true],
    ['events[1].type', 'locked'],
    ['next.length', 1],
    ['changed.lines', { from: 0, to: 1 }],
    ['changed["board[0]"]', { from: 'XXX...XXXX', to: 'XXX.T..XXX' }],
    ['changed.hold', null],
    ['active.constructor', null],
    ['events["__proto__"]', null],
    ['next.at', null],
  ])('%s is %j', (text, expected) => {
    expect(value(text)).toEqual(expected);
  });

  test.each([
    ['scroe > 1', /Did you mean score/],
    ['globalThis', /no variable "globalThis"/],
    ['score = 3', /write ==/],
    ['next.slice(1)', /cannot call/],
    ['this', /one expression/],
    ['score << 1', /no operator <</],
    [`${'!'.repeat(40)}score`, /nested at most 32/],
    [`${'1+'.repeat(300)}1`, /at most 500/],
  ])('bad expression %# is refused', (text, message) => {
    expect(() => value(text)).toThrow(FailureError);
    try {
      value(text);
    } catch ({ failure }) {
      expect(inEnglish(failure.message)).toMatch(message);
    }
  });
});
