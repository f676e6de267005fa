// Inputs that are made by playing a suspect, at no cost in runs of the program.
import { SIDES, type Drop, type Side } from '../../../game';
import type { Random } from '../../shared';
import { isSameAnswer, type Input } from '../judge';
import { anyOf, DROPS } from '../variations';
import { answerOf, START, step, type BoardPlay, type Play, type Programs } from './program';

export interface TestInput {
  readonly drops: Input;
  readonly plays: readonly Play[];
}

const MAX_DEAD_ENDS = 200;

/** A random game that keeps to where the programs' outcome is defined. It ends early if it cannot. */
export function randomGame(programs: Programs, length: number, random: Random): TestInput {
  const drops: Drop[] = [];
  const plays: Play[] = [];
  for (let misses = 0, deadEnds = 0; drops.length < length && deadEnds < MAX_DEAD_ENDS;) {
    const drop = anyOf(DROPS, random);
    const play = drop && step(programs, plays.at(-1) ?? START, drop);
    if (drop && play && !Number.isNaN(play.green.score + play.blue.score)) {
      drops.push(drop);
      plays.push(play);
      misses = 0;
    } else if (++misses > DROPS.length) {
      deadEnds++;
      misses = 0;
      if (deadEnds < MAX_DEAD_ENDS) drops.length = plays.length = Math.max(0, drops.length - 1 - random(3));
    }
  }
  return { drops, plays };
}

/** The game up to the first drop after which `other` answers otherwise than the programs that played it. */
export function untilAnswersPart(programs: Programs, { drops, plays }: TestInput, other: Programs): Input | undefined {
  let theirs: Play | undefined = START;
  for (const [index, drop] of drops.entries()) {
    const ours = plays[index];
    theirs = step(other, theirs, drop);
    if (!ours || !theirs) return undefined;
    if (!isSameAnswer(answerOf(programs, ours), answerOf(other, theirs))) return drops.slice(0, index + 1);
  }
  return undefined;
}

const SURVEY = { games: 250, drops: 24 };

/**
 * For each course that a drop can take on a board, such as two waves and then an overflow, a short input that ends
 * with it. The rarest come first. A fault in one may be mended a drop later, so a long game does not show it.
 */
export function rareEndings(programs: Programs, random: Random): Input[] {
  const courses = new Map<string, { drops: Input; count: number }>();
  for (let games = 0; games < SURVEY.games; games++) {
    const { drops, plays } = randomGame(programs, SURVEY.drops, random);
    plays.forEach((play, index) => {
      for (const side of SIDES) {
        const key =
          side +
          (play[side].events ?? []).map((event) => (event.type === 'cleared' ? event.points : event.type)).join();
        const known = courses.get(key);
        const isShorter = !known || index + 1 < known.drops.length;
        courses.set(key, {
          drops: isShorter ? drops.slice(0, index + 1) : known.drops,
          count: (known?.count ?? 0) + 1,
        });
      }
    });
  }
  return [...courses.values()].sort((a, b) => a.count - b.count).map(({ drops }) => drops);
}

interface Node {
  readonly drops: Input;
  readonly wrong: Play;
  readonly right: Play;
}

const WIDTH = 1500;

/** For each block and lane of one board, the drops that it stands for. */
function movesOn(side: Side): Input[] {
  const keyOf = ({ t, x, y }: Drop): number => t * 4 + (side === 'green' ? y : x);
  return [...new Set(DROPS.map(keyOf))].map((key) => DROPS.filter((drop) => keyOf(drop) === key));
}

function shortestOn(side: Side, wrong: Programs, right: Programs, below: number, random: Random): Input | undefined {
  const moves = movesOn(side);
  const keyOf = ({ board }: BoardPlay): number => board.tiles * 2 ** 24 + (board.sideways | board.lengthways);
  let level: Node[] = [{ drops: [], wrong: START, right: START }];
  for (let length = 1; length < below; length++) {
    const next = new Map<string, Node>();
    for (const node of level) {
      for (const move of moves) {
        const drop = anyOf(move, random);
        const [ours, theirs] = [drop && step(wrong, node.wrong, drop), drop && step(right, node.right, drop)];
        if (!drop || !ours || !theirs || Number.isNaN(answerOf(wrong, ours).score)) continue;
        const drops = [...node.drops, drop];
        if (!isSameAnswer(answerOf(wrong, ours), answerOf(right, theirs))) return drops;
        next.set(`${keyOf(ours[side])} ${keyOf(theirs[side])}`, { drops, wrong: ours, right: theirs });
      }
    }
    // Boards that have gone wrong are the nearest to a wrong answer, so they are kept first.
    const isWrong = (node: Node): boolean => node.wrong[side].board.tiles !== node.right[side].board.tiles;
    level = [...next.values()]
      .map((node) => ({ node, rank: random(next.size) + (isWrong(node) ? 0 : next.size / 2) }))
      .sort((a, b) => a.rank - b.rank)
      .slice(0, WIDTH)
      .map(({ node }) => node);
  }
  return undefined;
}

/** A breadth-first search, one board at a time, for an input of fewer drops than `below` on which the two differ. */
export function shorterExample(wrong: Programs, right: Programs, below: number, random: Random): Input | undefined {
  let best: Input | undefined;
  for (const side of SIDES) best = shortestOn(side, wrong, right, best?.length ?? below, random) ?? best;
  return best;
}
