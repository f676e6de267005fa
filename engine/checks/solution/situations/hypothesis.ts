import { SIDES, type Side } from '../../../game';
import type { Where } from '../diagnosis';
import type { Boards, Input } from '../judge';
import type { Simulation } from '../space/program';
import { factsOn } from './facts';
import type { Tag } from './tags';

/** A set of drops is one number, so a longer input cannot be tagged. */
export const MOST_TAGGED = 30;

/** For each board and each tag, the drops of an input of which the tag holds. */
export interface Tagged extends Readonly<Record<Side, readonly number[]>> {
  readonly drops: Input;
}

export function tagged(right: Simulation, tags: readonly Tag[], drops: Input): Tagged {
  const on = (side: Side): number[] => {
    const facts = factsOn(right, side, drops);
    return tags.map(({ holds }) => facts.reduce((set, each, index) => (holds(each) ? set | (1 << index) : set), 0));
  };
  return { drops, green: on('green'), blue: on('blue') };
}

interface Tally {
  fails: number;
  passes: number;
}

/** A wrong board may take a few drops to reach the answer, so inputs are told apart by how many follow. */
const groupOf = (following: number): number => (following === 0 ? 0 : following < 3 ? 1 : 2);

/** That the board goes wrong at the first drop of which all these tags hold, on this board or on either. */
export class Hypothesis {
  /** The log of its probability, but for a constant. */
  weight: number;
  readonly others: Tally = { fails: 0, passes: 0 };
  private readonly groups: readonly Tally[] = [0, 1, 2].map(() => ({ fails: 0, passes: 0 }));

  constructor(
    readonly tags: readonly number[],
    readonly on: Boards,
    cost: number,
  ) {
    this.weight = -cost;
  }

  get such(): Tally {
    return this.groups.reduce((a, b) => ({ fails: a.fails + b.fails, passes: a.passes + b.passes }));
  }

  private dropsOn(side: Side, input: Tagged): number {
    if (this.on !== side && this.on !== 'both') return 0;
    let drops = (1 << input.drops.length) - 1;
    const sets = side === 'green' ? input.green : input.blue;
    for (const tag of this.tags) drops &= sets[tag] ?? 0;
    return drops;
  }

  isMetOn(side: Side, input: Tagged): boolean {
    return this.dropsOn(side, input) !== 0;
  }

  /** The first drop in the situation, from 1, or 0 if there is none. */
  firstIn(input: Tagged): number {
    const drops = this.dropsOn('green', input) | this.dropsOn('blue', input);
    return 32 - Math.clz32(drops & -drops);
  }

  whereIn(input: Tagged): Where | undefined {
    const drop = this.firstIn(input);
    const [board, second] = SIDES.filter((side) => drop > 0 && (this.dropsOn(side, input) >> (drop - 1)) & 1);
    return board && { drop, board: second ? 'both' : board };
  }

  private tallyFor(input: Tagged): Tally | undefined {
    const drop = this.firstIn(input);
    return drop === 0 ? undefined : this.groups[groupOf(input.drops.length - drop)];
  }

  /** By the Krichevsky–Trofimov estimate, which makes `weight` a marginal likelihood. */
  chanceOfFailing(input: Tagged): number {
    const tally = this.tallyFor(input);
    return tally ? (tally.fails + 0.5) / (tally.fails + tally.passes + 1) : 0;
  }

  learn(input: Tagged, fails: boolean): void {
    const chance = this.chanceOfFailing(input);
    this.weight += fails ? Math.log(chance) : Math.log(1 - chance);
    (this.tallyFor(input) ?? this.others)[fails ? 'fails' : 'passes']++;
  }
}

/** Every situation of up to three tags that the input meets. */
export function hypothesesFrom(tags: readonly Tag[], input: Tagged): Hypothesis[] {
  const found = new Map<string, Hypothesis>();
  for (const side of SIDES) {
    const extend = (chosen: readonly number[], drops: number, cost: number): void => {
      for (const on of [side, 'both'] as const) found.set(`${on} ${chosen.join()}`, new Hypothesis(chosen, on, cost));
      if (chosen.length === 3) return;
      tags.forEach((tag, index) => {
        const left = drops & (input[side][index] ?? 0);
        if (index > (chosen.at(-1) ?? -1) && left !== 0) extend([...chosen, index], left, cost + tag.cost);
      });
    };
    extend([], -1, 0);
  }
  return [...found.values()];
}
