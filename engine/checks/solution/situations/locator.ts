import { msg, type Message } from '../../../core';
import { SIDES, type Side } from '../../../game';
import type { Random } from '../../shared';
import type { Where } from '../diagnosis';
import { errorOf, type Evidence } from '../evidence';
import type { Boards, Input, JudgeProblem } from '../judge';
import { randomDrops } from '../random-drops';
import { rightProgram, type Simulation } from '../space/program';
import { anyOf, variationOf, withOtherLanes } from '../variations';
import { hypothesesFrom, MOST_TAGGED, tagged, type Hypothesis, type Tagged } from './hypothesis';
import { tagsFor, type Tag } from './tags';

const CANDIDATES = 16;
const RIVALS = 40;

/** The share of belief that must agree on a place. */
const SURE = 0.95;
const MOST_LUCK = 1e-6;
const LEAST = { failures: 8, others: 15 };

const isSamePlace = (a: Where | undefined, b: Where | undefined): boolean =>
  a?.drop === b?.drop && a?.board === b?.board;

/** Finds the situation in which a program goes wrong, from which inputs fail and which pass. */
export class Locator {
  private readonly right: Simulation;
  private readonly tags: readonly Tag[];
  private hypotheses: Hypothesis[];
  private readonly twins = new Map<string, { input: Tagged; error: number }[]>();
  private learnt = 0;

  /** The true situation is in every failing input, so one is enough to list all that it might be. */
  constructor(
    problem: JudgeProblem,
    private readonly evidence: Evidence,
    private readonly random: Random,
    failing: Input,
    private readonly mixesBoards = false,
  ) {
    this.right = rightProgram(problem);
    this.tags = tagsFor(problem);
    this.hypotheses = hypothesesFrom(this.tags, this.tagged(failing));
  }

  /** Keeps to the boards that are known to be at fault. */
  narrowTo(boards: Boards): void {
    this.hypotheses = this.hypotheses.filter(({ on }) => on === boards);
  }

  private tagged(drops: Input): Tagged {
    return tagged(this.right, this.tags, drops);
  }

  /** Those that no failure has refuted, the likeliest first. */
  private get standing(): Hypothesis[] {
    // Failures refute the most, so they go first.
    const fresh = this.evidence.observations.slice(this.learnt).sort((a, b) => Number(b.fails) - Number(a.fails));
    for (const observation of fresh) {
      const { drops, fails } = observation;
      if (drops.length > MOST_TAGGED) continue;
      const input = this.tagged(drops);
      if (fails) this.hypotheses = this.hypotheses.filter((hypothesis) => hypothesis.firstIn(input) > 0);
      for (const hypothesis of this.hypotheses) hypothesis.learn(input, fails);
      for (const side of this.mixesBoards ? [] : SIDES) this.compare(side, input, errorOf(observation));
    }
    this.learnt = this.evidence.observations.length;
    return this.hypotheses.sort((a, b) => b.weight - a.weight);
  }

  /** If two inputs differ only for this board and are off by different amounts, it goes wrong in one of them. */
  private compare(side: Side, input: Tagged, error: number): void {
    const key = `${side} ${input.drops.map(({ t, x, y }) => `${t}${side === 'green' ? x : y}`).join('')}`;
    const twins = this.twins.get(key) ?? [];
    for (const twin of twins.filter((other) => other.error !== error)) {
      this.hypotheses = this.hypotheses.filter((each) => each.isMetOn(side, input) || each.isMetOn(side, twin.input));
    }
    this.twins.set(key, [...twins, { input, error }]);
  }

  /** A failing input with the lanes of one board changed, where the leader holds that board to be right. */
  private twinsFor(leader: Hypothesis): Input | undefined {
    const failure = anyOf(
      this.evidence.failures.filter(({ drops }) => drops.length <= MOST_TAGGED),
      this.random,
    );
    return SIDES.flatMap((side) => {
      const isInnocent = (input: Tagged): boolean => !leader.isMetOn(side, input);
      if (!failure || !isInnocent(this.tagged(failure.drops))) return [];
      return this.candidates(() => withOtherLanes(failure.drops, side === 'green' ? 'y' : 'x', this.random)).filter(
        isInnocent,
      );
    })[0]?.drops;
  }

  private candidates(make: () => Input): Tagged[] {
    return Array.from({ length: CANDIDATES }, make)
      .filter((drops) => drops.length <= MOST_TAGGED && this.evidence.isNew(drops))
      .map((drops) => this.tagged(drops));
  }

  private nearFailures(): Tagged[] {
    const failures = this.evidence.failures.slice(0, 30);
    return this.candidates(() => {
      const failure = anyOf(failures, this.random);
      const drops =
        failure && this.random(4) > 0
          ? variationOf(failure.drops, this.random)
          : randomDrops(this.random, 2 + this.random(12));
      return this.random(3) > 0 ? drops : drops.slice(0, 1 + this.random(drops.length));
    });
  }

  /** Asks in turn where the likeliest hypotheses disagree, just outside the leader's situation, and at it. */
  async experiment(asks: number): Promise<void> {
    for (let count = 0; count < asks; count++) {
      const rivals = this.standing.slice(0, RIVALS);
      const [leader] = rivals;
      if (!leader) return;
      const disagreement = (input: Tagged): number => {
        const ours = leader.chanceOfFailing(input);
        return rivals.reduce(
          (total, rival, rank) => total + (rival.chanceOfFailing(input) - ours) ** 2 / (rank + 3),
          0,
        );
      };
      const inputs = this.nearFailures();
      const mostDisputed = (): Input | undefined =>
        inputs.map((input) => ({ input, by: disagreement(input) })).sort((a, b) => b.by - a.by)[0]?.input.drops;
      const upTo = (input: Tagged): Input => input.drops.slice(0, leader.firstIn(input));
      const choices = [
        mostDisputed,
        () =>
          inputs.filter((input) => leader.firstIn(input) === 0).sort((a, b) => b.drops.length - a.drops.length)[0]
            ?.drops,
        mostDisputed,
        () => inputs.map(upTo).find((drops) => this.evidence.isNew(drops)),
        () => this.twinsFor(leader),
      ];
      await this.evidence.observe(choices[count % choices.length]?.() ?? inputs[0]?.drops ?? []);
    }
  }

  /** Asks about inputs of fewer drops than `below` that the leader expects to fail. */
  async tryShorter(below: number, asks: number): Promise<void> {
    for (let count = 0; count < asks; count++) {
      const [leader] = this.standing;
      const shortest = Math.min(below, this.evidence.failures[0]?.drops.length ?? below);
      if (!leader || shortest === 1) return;
      const sources = this.evidence.failures.slice(0, 10);
      const shortened = (): Input => {
        let drops = variationOf(anyOf(sources, this.random)?.drops ?? [], this.random);
        while (drops.length >= shortest) drops = drops.toSpliced(this.random(drops.length), 1);
        return drops;
      };
      const inputs = Array.from({ length: 6 }, () => this.candidates(shortened)).flat();
      const [best] = inputs.sort((a, b) => leader.chanceOfFailing(b) - leader.chanceOfFailing(a));
      if (best && leader.chanceOfFailing(best) > 0) await this.evidence.observe(best.drops);
    }
  }

  /** The place that nearly all the belief agrees on. */
  whereIn(drops: Input): Where | undefined {
    const { standing } = this;
    const [leader] = standing;
    if (!leader || drops.length > MOST_TAGGED) return undefined;
    const input = this.tagged(drops);
    const where = leader.whereIn(input);
    const belief = (some: readonly Hypothesis[]): number =>
      some.reduce((total, { weight }) => total + Math.exp(weight - leader.weight), 0);
    const agreeing = standing.filter((hypothesis) => isSamePlace(hypothesis.whereIn(input), where));
    return belief(agreeing) >= SURE * belief(standing) && isTelling(leader) ? where : undefined;
  }

  /** The likeliest situation, if it is well supported, and is first met at `where`. */
  when(drops: Input, where: Where | undefined): Message | undefined {
    const input = drops.length > MOST_TAGGED ? undefined : this.tagged(drops);
    const { standing } = this;
    const floor = (standing[0]?.weight ?? 0) - 5;
    const best = standing.find(
      (each) => each.weight >= floor && (!where || (input && isSamePlace(each.whereIn(input), where))),
    );
    if (!best || !isTelling(best)) return undefined;
    const { on, such, others } = best;
    const conditions = best.tags.flatMap((tag) => this.tags[tag]?.says(on) ?? []);
    const counts = { on, fails: such.fails, such: such.fails + such.passes };
    return conditions.length === 0
      ? msg('situation.always', counts)
      : msg('situation.when', { ...counts, conditions, others: others.passes });
  }
}

/** A situation says nothing if it seldom fails, or if the other inputs are so few that they may have passed by luck. */
function isTelling({ tags, such, others }: Hypothesis): boolean {
  if (such.fails < LEAST.failures) return false;
  if (tags.length === 0) return such.passes * 10 <= such.fails;
  const luck = (such.passes / (such.fails + such.passes)) ** others.passes;
  return others.passes >= LEAST.others && such.fails * 3 >= such.passes && luck < MOST_LUCK;
}
