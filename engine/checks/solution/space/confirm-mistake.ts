import { SIDES } from '../../../game';
import type { Random } from '../../shared';
import type { Evidence } from '../evidence';
import type { Input, JudgeProblem } from '../judge';
import { randomDrops } from '../random-drops';
import { randomGame, rareEndings, untilAnswersPart, type TestInput } from './games';
import { isSameBoard, playsOf, rightProgram, type Programs } from './program';
import { predicts, Search } from './search';
import type { Suspect } from './space';

/** A suspect that predicted the program's answers on fresh inputs too. */
export interface ConfirmedMistake {
  readonly suspect: Suspect;
  /** Others that give the same answers from other boards, so that no input can tell them from it. */
  readonly lookalikes: readonly Suspect[];
}

/** Long games meet the rare situations, in which a second fault or a near miss shows. */
const LENGTHS = [1000, 6, 8, 10, 12, 15, 20, 25, 30, 40, 60, 100, 300, 1000, 3000];
const LONG_ENOUGH = 40;
const UNSTEERED = [10, 20, 30, 50];
const SHOWING = { wanted: 16, least: 8, games: 400, drops: 50 };
const COMPARED = { games: 40, drops: 40, rivals: 200 };
const MAX_ENDINGS = 20;
const MAX_LEADERS = 12;

/** Tests suspects on inputs that played no part in choosing them. */
class SuspectTest {
  private standing: readonly Suspect[] = [];

  constructor(
    private readonly right: Programs,
    private readonly evidence: Evidence,
    private readonly random: Random,
  ) {}

  async of(suspects: readonly Suspect[]): Promise<ConfirmedMistake | undefined> {
    this.standing = suspects;
    for (let count = 0; count < MAX_LEADERS; count++) {
      const [suspect] = this.standing;
      if (!suspect) break;
      const lookalikes = (await this.passesFreshInputs(suspect)) && (await this.outlastsRivals(suspect));
      if (lookalikes) return { suspect, lookalikes };
      this.standing = this.standing.filter((other) => other !== suspect);
    }
    return undefined;
  }

  /** Whether the suspect predicted the answer. Undefined if the program gave none. */
  private async test(suspect: Suspect, drops: Input): Promise<boolean | undefined> {
    const observation = await this.evidence.observe(drops);
    if (!observation) return undefined;
    this.standing = this.standing.filter((other) => predicts(other, observation) !== false);
    return predicts(suspect, observation);
  }

  /** Adds a shorter start of this input to the evidence, since thousands of other suspects will be played on it. */
  private async refuteSooner(suspect: Suspect, drops: Input): Promise<false> {
    for (let length = 2 * LONG_ENOUGH; length < drops.length; length = Math.ceil(1.5 * length))
      if ((await this.test(suspect, drops.slice(0, length))) === false) break;
    return false;
  }

  private async passesFreshInputs(suspect: Suspect): Promise<boolean> {
    const { programs } = suspect;
    let [answered, shown] = [0, 0];
    for (const length of LENGTHS) {
      const { drops } = randomGame(programs, length, this.random);
      const verdict = await this.test(suspect, drops);
      if (verdict === false) return this.refuteSooner(suspect, drops);
      // A suspect that cannot say how a long game goes would escape most of the test.
      if (drops.length < Math.min(length, LONG_ENOUGH)) return false;
      if (verdict) answered++;
    }
    // These are not steered by the suspect, so they also go where it expects a loop without end.
    for (const length of UNSTEERED)
      if ((await this.test(suspect, randomDrops(this.random, length))) === false) return false;
    for (let games = 0, asked = 0; games < SHOWING.games && asked < SHOWING.wanted; games++) {
      const game = randomGame(programs, SHOWING.drops, this.random);
      // A mistake that shows at once has few such inputs, so a later end stands in for one that is known.
      const first = untilAnswersPart(programs, game, this.right);
      const drops =
        first &&
        [first, game.drops.slice(0, first.length + 1 + this.random(4))].find((input) => this.evidence.isNew(input));
      if (!drops) continue;
      asked++;
      const verdict = await this.test(suspect, drops);
      if (verdict === false) return false;
      if (verdict) shown++;
    }
    if (shown < SHOWING.least || answered <= LENGTHS.length / 2) return false;
    for (const drops of rareEndings(programs, this.random).slice(0, MAX_ENDINGS))
      if ((await this.test(suspect, drops)) === false) return false;
    return true;
  }

  /** Asks wherever a rival would answer otherwise, and gives the lookalikes that are left. */
  private async outlastsRivals(suspect: Suspect): Promise<Suspect[] | undefined> {
    const games = Array.from({ length: COMPARED.games }, () =>
      randomGame(suspect.programs, COMPARED.drops, this.random),
    );
    const lookalikes: Suspect[] = [];
    for (const rival of this.standing.slice(1, COMPARED.rivals)) {
      if (!this.standing.includes(rival)) continue;
      const unlike = games.filter((game) => !hasSameBoards(game, rival));
      const telling = (unlike.length > 0 ? unlike : games).flatMap((game) => {
        const drops = untilAnswersPart(suspect.programs, game, rival.programs);
        return drops ? [drops] : [];
      });
      for (const drops of telling.slice(0, 3)) {
        if (this.standing.includes(rival) && (await this.test(suspect, drops)) === false) return undefined;
      }
      if (unlike.length + telling.length > 0) lookalikes.push(rival);
    }
    return lookalikes.filter((rival) => this.standing.includes(rival));
  }
}

function hasSameBoards({ drops, plays }: TestInput, { programs }: Suspect): boolean {
  return playsOf(programs, drops).every((theirs, index) => {
    const ours = plays[index];
    return !ours || SIDES.every((side) => isSameBoard(ours[side], theirs[side]));
  });
}

export function rightPrograms(problem: JudgeProblem): Programs {
  const program = rightProgram(problem);
  return { green: program, blue: program };
}

/** The simplest suspect that predicts every answer, on the evidence so far and on fresh inputs. */
export async function confirmMistake(
  problem: JudgeProblem,
  evidence: Evidence,
  random: Random,
): Promise<ConfirmedMistake | undefined> {
  const test = new SuspectTest(rightPrograms(problem), evidence, random);
  for await (const suspects of new Search(problem, evidence).rounds()) {
    const confirmed = await test.of(suspects);
    if (confirmed) return confirmed;
  }
  return undefined;
}
