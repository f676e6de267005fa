// Finds one situation that parts the inputs on which a program fails from those on which it is right.
import { msg, type Message } from '../../../core';
import { SIDES } from '../../../game';
import type { AnsweredInput } from '../evidence';
import type { JudgeProblem } from '../judge';
import { rightProgram } from '../space/program';
import { factsOn } from './facts';
import { tagsFor } from './tags';

const LONGEST_INPUT = 30;
/** Fewer inputs than this could be parted by luck. */
const LEAST = { failures: 10, passes: 15 };

export function situationOf(problem: JudgeProblem, answered: readonly AnsweredInput[]): Message | undefined {
  const right = rightProgram(problem);
  const inputs = answered
    .filter(({ drops }) => drops.length <= LONGEST_INPUT)
    .map(({ drops, fails }) => ({ fails, green: factsOn(right, 'green', drops), blue: factsOn(right, 'blue', drops) }));
  const failures = inputs.filter(({ fails }) => fails).length;
  const passes = inputs.length - failures;
  if (failures < LEAST.failures || passes < LEAST.passes) return undefined;
  for (const { holds, says } of tagsFor(problem))
    for (const on of [...SIDES, 'both'] as const) {
      const isMet = (input: (typeof inputs)[number]): boolean =>
        SIDES.some((side) => (on === 'both' || on === side) && input[side].some(holds));
      if (inputs.every((input) => isMet(input) === input.fails))
        return msg('situation.when', { on, condition: says(on), failures, passes });
    }
  return undefined;
}
