import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { originOf } from '../../../engine/game/timeline/origin';
import { documentOf, gameText } from '../../support/games';

test('seeking in any order equals one immer produce an event from the start', () => {
  fc.assert(
    fc.property(gameText, fc.array(fc.nat(), { minLength: 20 }), (text, seeks) => {
      const { timeline, rules } = documentOf(text);
      const states = [rules.initial];
      for (const { events } of timeline.steps) {
        states.push(
          events.reduce((state, event) => produce(state, (draft) => rules.evolve(draft, event)), states.at(-1)!),
        );
      }
      for (const count of [...seeks.map((seek) => seek % states.length), ...states.keys()])
        expect(timeline.stateAt(count)).toEqual(states[count]);
    }),
  );
});

test('decide changes nothing', () => {
  fc.assert(
    fc.property(gameText, (text) => {
      const { timeline, rules } = documentOf(text);
      // States are deeply frozen, so any write would throw.
      timeline.steps.forEach(({ command, events }, index) =>
        expect(rules.decide(timeline.stateAt(index), command)).toEqual(events),
      );
    }),
    { numRuns: 30 },
  );
});

test('states are frozen, and neighbours share what did not change, across checkpoints too', () => {
  const { timeline } = documentOf(`rules pivot board |XX........| queue T left max ${'left '.repeat(200)} right`);
  const first = timeline.stateAt(3);
  for (let count = 4; count < timeline.length; count++) expect(timeline.stateAt(count)).toBe(first);
  expect(timeline.stateAt(timeline.length).stack).toBe(first.stack);
  expect([first, first.stack, first.active].map(Object.isFrozen)).toEqual([true, true, true]);
});

test('checkpoints, and states far apart, share what no step between them changed', () => {
  const { timeline, entries } = documentOf(`rules pivot board |XX........| queue T ${'left right '.repeat(500)}`);
  const checkpoints = [...new Set(entries.map(({ checkpoint }) => checkpoint))].slice(1);
  expect(checkpoints.length).toBeGreaterThan(3);
  const states = [...checkpoints.map(({ state }) => state), timeline.stateAt(900), timeline.stateAt(333)];
  expect(new Set(states.map(({ stack }) => stack)).size).toBe(1);
  expect(states.slice(-2).every(Object.isFrozen)).toBe(true);
});

test.each([-1, 2, 0.5])('there is no state after %d steps of one', (count) => {
  expect(() => documentOf('1 1 1').timeline.stateAt(count)).toThrow(RangeError);
});

test('a tile is traced through shifts, falls and clears to the step that placed it', () => {
  const origin = (text: string, grid: string, column: number, row: number) => {
    const { timeline } = documentOf(text);
    return originOf(timeline, timeline.length, { grid, column, row });
  };
  expect(origin('2 0 1, 3 0 0, 1 0 3', 'green', 0, 5)).toBe(1);
  expect(origin('rules boj-19235 2 0 0, 1 1 1, 1 2 1, 2 3 2', 'green', 1, 4)).toBe(2);
  expect(origin('rules pivot board |XXXXXXXX..| place T north 1 1 place O north 8 0', 'board', 1, 1)).toBe(1);
  expect(origin('rules pivot board |XXXXXXXX..| place T north 1 1 place O north 8 0', 'board', 8, 0)).toBe(2);
});
