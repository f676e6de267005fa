import { SIDES, type MonominoState } from '../../game';
import { seededRandom, shrink, type Random } from '../shared';
import type { DiagnoseOptions, Diagnosis, NamedMistake, Where } from './diagnosis';
import { Evidence } from './evidence';
import type { Answer, Boards, Input, JudgeProblem } from './judge';
import { randomDrops } from './random-drops';
import { culprits } from './situations/culprits';
import { MOST_TAGGED } from './situations/hypothesis';
import { Locator } from './situations/locator';
import { shorterExample } from './space/games';
import { isSameBoard, playsOf, predict, START, type Programs } from './space/program';
import { Search } from './space/search';
import { nameOf, type Suspect } from './space/space';
import { convict, rightPrograms, type Conviction } from './space/trial';
import { variationOf } from './variations';

/** How many runs each stage may make. A named mistake needs fewer experiments, since they only find `when`. */
const ASKS = { variations: 30, random: 16, first: 24, named: 40, unnamed: 120, shorter: 24 };

/** A user's own input is kept, rather than swapped for another, if it shrinks to this. */
const SMALL = 12;

/** A failure that needs more drops than this comes from a size or a counter, and not from a mistake in the rules. */
const LONGEST_DIAGNOSED = 400;

interface Parting {
  readonly where: Where;
  readonly state: MonominoState;
}

/** The first drop after which a suspect's board or score is not the right one. */
function partingOf({ programs }: Suspect, right: Programs, drops: Input): Parting | undefined {
  const rightPlays = playsOf(right, drops);
  for (const [index, play] of playsOf(programs, drops).entries()) {
    const theirs = rightPlays[index];
    const [board, second] = SIDES.filter((side) => theirs && !isSameBoard(play[side], theirs[side]));
    const state = { score: play.green.score + play.blue.score, green: play.green.board, blue: play.blue.board };
    // A score that starts off belongs to neither board.
    const isShared = second !== undefined || programs.green.firstScore !== 0;
    if (board) return { where: { drop: index + 1, board: isShared ? 'both' : board }, state };
  }
  return undefined;
}

/** The value, if all give the same. */
function agreed<Value>(values: readonly Value[], key: (value: Value) => unknown = (value) => value): Value | undefined {
  return new Set(values.map((value) => JSON.stringify(key(value)))).size === 1 ? values[0] : undefined;
}

class Examination {
  private readonly evidence: Evidence;
  private readonly random: Random;
  private readonly right: Programs;

  constructor(
    private readonly problem: JudgeProblem,
    private readonly options: DiagnoseOptions,
  ) {
    this.evidence = new Evidence(problem, options.ask);
    this.random = seededRandom(options.seed);
    this.right = rightPrograms(problem);
  }

  async of(failing: Input): Promise<Diagnosis> {
    if (failing.length > LONGEST_DIAGNOSED || !(await this.evidence.fails(failing))) return { drops: failing };
    const start = await shrink(failing, this.evidence.fails);
    const isKept = this.options.isGiven === true && start.length <= SMALL;
    for (let count = 0; count < ASKS.variations; count++) await this.evidence.observe(variationOf(start, this.random));
    for (let count = 0; count < ASKS.random; count++) await this.evidence.observe(randomDrops(this.random, 1 + count));

    const shortest = this.shortest(start);
    const locatorFor = (mixesBoards: boolean): Locator | undefined =>
      shortest.length > MOST_TAGGED
        ? undefined
        : new Locator(this.problem, this.evidence, this.random, shortest, mixesBoards);
    let locator = locatorFor(false);
    await locator?.experiment(ASKS.first);
    const conviction = await convict(this.problem, this.evidence, this.random);
    if (conviction) {
      const drops = isKept ? start : await this.example(conviction.suspect, start);
      const named = this.explain(conviction, drops);
      if (named) {
        const { faults } = conviction.suspect;
        locator?.narrowTo(agreed(faults.map(({ on }) => on)) ?? 'both');
        await locator?.experiment(ASKS.named);
        return { drops, ...named, when: named.where && locator?.when(drops, named.where) };
      }
    }

    const boards = await culprits(this.evidence, this.random);
    if (boards === 'mixed') locator = locatorFor(true);
    else if (boards) locator?.narrowTo(boards);
    await locator?.experiment(ASKS.unnamed);
    if (!isKept) await locator?.tryShorter(start.length, ASKS.shorter);
    const [least] = this.evidence.failures;
    const asShort = this.evidence.failures.filter(({ drops }) => drops.length === least?.drops.length);
    const clearest = asShort.find(({ drops }) => locator?.whereIn(drops)) ?? least;
    const drops = isKept || !clearest ? start : await shrink(clearest.drops, this.evidence.fails);
    const where = await this.locate(drops, boards, locator?.whereIn(drops));
    return { drops, where, when: locator?.when(drops, where) };
  }

  /** For a mistake that has no name. `supposed` is where its situation is first met. */
  private async locate(
    drops: Input,
    boards: Boards | 'mixed' | undefined,
    supposed?: Where,
  ): Promise<Where | undefined> {
    // A wrong board soon changes both numbers. If long games never change one, the boards are right.
    if (await this.isAlwaysRight('score')) return undefined;
    if (await this.isAlwaysRight('tiles')) return this.firstWrongScore(drops);
    if (boards === 'mixed') return undefined;
    if (drops.length === 1 && boards && boards !== 'both') return { drop: 1, board: boards };
    const nearest = new Search(this.problem, this.evidence).nearest(drops);
    const suspected = agreed(nearest.map((suspect) => partingOf(suspect, this.right, drops)?.where));
    return agreed([supposed, suspected].filter((where) => where !== undefined));
  }

  /** The input is shrunk, so the answers part at its last drop. The board at fault is the one that scores there. */
  private firstWrongScore(drops: Input): Where {
    const [before = START, after = START] = [START, ...playsOf(this.right, drops)].slice(-2);
    const [board, second] = SIDES.filter((side) => before[side].score !== after[side].score);
    return { drop: drops.length, board: board && !second ? board : 'both' };
  }

  private shortest(start: Input): Input {
    const drops = this.evidence.failures[0]?.drops;
    return drops && drops.length < start.length ? drops : start;
  }

  /** The shortest failing input that can be found for which the suspect accounts. */
  private async example({ programs }: Suspect, start: Input): Promise<Input> {
    const isDefined = (drops: Input): boolean => predict(programs, drops) !== undefined;
    const failsAsForetold = async (drops: Input): Promise<boolean> => isDefined(drops) && this.evidence.fails(drops);
    const known = this.evidence.failures.find(({ drops }) => isDefined(drops))?.drops ?? start;
    const shorter = shorterExample(programs, this.right, Math.min(known.length, SMALL), this.random);
    return shrink(shorter && (await failsAsForetold(shorter)) ? shorter : known, failsAsForetold);
  }

  /** Only what the suspect and its lookalikes agree on is said. */
  private explain(
    { suspect, lookalikes }: Conviction,
    drops: Input,
  ): { where?: Where; mistake?: NamedMistake } | undefined {
    const suspects = [suspect, ...lookalikes];
    const partings = suspects.map((each) => partingOf(each, this.right, drops));
    const isDefined = predict(suspect.programs, drops) !== undefined;
    const where = isDefined ? agreed(partings.map((parting) => parting?.where)) : undefined;
    const name = isDefined ? agreed(suspects.map(nameOf)) : undefined;
    const state =
      where &&
      agreed(
        partings.map((parting) => parting?.state),
        (each) => [each?.score, each?.green.tiles, each?.blue.tiles],
      );
    return (name ?? where) && { where, mistake: name && { ...name, state, suspect } };
  }

  private async isAlwaysRight(part: keyof Answer): Promise<boolean> {
    const isSo = (): boolean =>
      this.evidence.observations.every(({ answer, expected }) => answer[part] === expected?.[part]);
    let answered = 0;
    for (let count = 0; count < 3 && isSo(); count++)
      if (await this.evidence.observe(randomDrops(this.random, 2000))) answered++;
    return answered > 0 && isSo();
  }
}

/** Says where and when a program goes wrong, and how, from its answers alone. `failing` gets a wrong answer. */
export function diagnose(problem: JudgeProblem, failing: Input, options: DiagnoseOptions): Promise<Diagnosis> {
  return new Examination(problem, options).of(failing);
}
