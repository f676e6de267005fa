import type { Side } from '../../../game';
import { sum, type AnsweredInput, type Evidence } from '../evidence';
import { isSameAnswer, type Answer, type JudgeProblem } from '../judge';
import { shareOf, type Simulation } from './program';
import { boardsFor, mistakesFor, suspectOf, type Fault, type Suspect } from './space';
import { stylesFor } from './styles';

/** How many answers rank the faults, and how many of the best are tried in every style, and paired with any other. */
const MOST = { failures: 16, passes: 16, styled: 400, paired: 4, seconds: 120 };

/** A suspect that leaves more of the failures open than this is no explanation. */
const MAX_OPEN = 0.85;

/** Undefined where the suspect leaves the outcome open. */
export function predicts({ style, programs }: Suspect, { drops, shares, answer }: AnsweredInput): boolean | undefined {
  const share = (side: Side): Answer | undefined =>
    programs[side] === style ? shares[side] : shareOf(programs[side], side, drops);
  const green = share('green');
  const predicted = green && sum(green, share('blue'));
  return predicted && isSameAnswer(predicted, answer);
}

/** The search takes seconds at most, during which an editor must still hear of a cancellation. */
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Finds the suspects that predict every answer so far. */
export class Search {
  private readonly styles: Simulation[];
  /** The real rules, and the style that differs from them the most. */
  private readonly plain: Simulation[];
  private readonly faults: Fault[];

  constructor(
    problem: JudgeProblem,
    private readonly evidence: Evidence,
  ) {
    this.styles = stylesFor(problem);
    this.plain = this.styles.filter((_, index) => index === 0 || index === 3);
    this.faults = mistakesFor(problem).flatMap((mistake) => boardsFor(mistake).map((on) => ({ mistake, on })));
  }

  /** One fault and then two. Each round is made only if those before have come to nothing. */
  async *rounds(): AsyncGenerator<Suspect[]> {
    const [plain, others] = [this.plain, this.styles.filter((style) => !this.plain.includes(style))];
    yield await this.fitting(plain, [], this.faults);
    // Style tells only on a board that is wrong already, so the true fault explains some failures in any style.
    const ranked = this.ranked(plain);
    const likely = new Set(ranked.slice(0, MOST.styled).map(({ fault }) => fault));
    const partial = this.faults.filter((fault) => likely.has(fault));
    yield await this.fitting(others, [], partial);
    const firsts = new Map<string, Fault>();
    for (const { key, fault } of ranked) if (firsts.size < MOST.paired && !firsts.has(key)) firsts.set(key, fault);
    // Where a second fault hides it on one board, the best mistake fits the other board alone better than both.
    const onBoth = this.faults.filter(({ mistake, on }) => mistake === ranked[0]?.fault.mistake && on === 'both');
    for (const first of new Set([...firsts.values(), ...onBoth])) {
      const seconds = this.completing(first);
      yield await this.fitting(plain, [first], seconds);
      yield await this.fitting(others, [first], seconds.slice(0, MOST.seconds));
    }
  }

  /** The faults that, along with `first`, explain the shortest answers that it does not explain alone. */
  private completing(first: Fault): Fault[] {
    const observations = this.evidence.observations.toSorted((a, b) => a.drops.length - b.drops.length);
    const tests = this.plain.map((style) => {
      const alone = suspectOf(style, [first]);
      const left = observations.filter((observation) => predicts(alone, observation) === false).slice(0, 4);
      return (second: Fault): boolean => {
        const suspect = suspectOf(style, [first, second]);
        return left.length > 0 && left.every((observation) => predicts(suspect, observation));
      };
    });
    return this.faults.filter((second) => tests.some((test) => test(second)));
  }

  /** Those that leave the fewest failures open come first. */
  private async fitting(
    styles: readonly Simulation[],
    given: readonly Fault[],
    faults: readonly Fault[],
  ): Promise<Suspect[]> {
    const { failures, observations } = this.evidence;
    const passes = observations.filter(({ fails }) => !fails);
    const found: { suspect: Suspect; open: number; order: number }[] = [];
    await pause();
    for (const style of styles) {
      faults.forEach((fault, order) => {
        const suspect = suspectOf(style, [...given, fault]);
        let open = 0;
        for (const failure of failures) {
          const verdict = predicts(suspect, failure);
          if (verdict === false || (verdict === undefined && ++open > failures.length * MAX_OPEN)) return;
        }
        if (passes.every((pass) => predicts(suspect, pass) !== false)) found.push({ suspect, open, order });
      });
    }
    return found.sort((a, b) => a.open - b.open || a.order - b.order).map(({ suspect }) => suspect);
  }

  /** The faults that explain the most by themselves. Those that explain the same answers have the same key. */
  private ranked(styles: readonly Simulation[]): { fault: Fault; key: string }[] {
    const short = this.evidence.observations.filter(({ drops }) => drops.length <= 12);
    const all = this.evidence.failures.filter(({ drops }, index) => index < MOST.failures || drops.length <= 8);
    const failures = all
      .filter((_, index) => index % Math.ceil(all.length / (2 * MOST.failures)) === 0)
      .slice(0, MOST.failures);
    const passes = short.filter(({ fails }) => !fails).slice(0, MOST.passes);
    const ranks = styles.flatMap((style) =>
      this.faults.flatMap((fault) => {
        const suspect = suspectOf(style, [fault]);
        // A fault that explains none of the first few is not worth the rest.
        if (!failures.slice(0, MOST.failures / 3).some((failure) => predicts(suspect, failure))) return [];
        const explained = failures.map((failure) => predicts(suspect, failure) === true);

        const refuted = passes.filter((pass) => predicts(suspect, pass) === false).length;
        return [
          { fault, key: `${explained.join()} ${refuted}`, worth: explained.filter(Boolean).length - 2 * refuted },
        ];
      }),
    );
    return ranks.sort((a, b) => b.worth - a.worth);
  }
}
