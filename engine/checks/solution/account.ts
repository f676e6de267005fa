// Where a failure is, by the best evidence: a recording, else the program's prints, else a named mistake.
import { msg, type Message, type Scene } from '../../core';
import {
  colourOf,
  eraseTypes,
  inOwnColours,
  sceneOf,
  SIDES,
  viewAfterSteps,
  type MonominoState,
  type State,
  type StatementView,
} from '../../game';
import { comparePrints, type Differs, type PrintsComparison } from '../prints';
import { markDifferences } from '../shared';
import type { Where } from './diagnosis';
import type { Explanation } from './explain-failure';
import { stepsOf, type Input, type JudgeProblem } from './judge';
import { isAboutGame, type Counterexample } from './reduce';

/** Between two boards, for the second one's row numbers. */
const GAP = 2;

/** The program's board, beside the right one. */
export interface Pair {
  readonly caption: Message;
  readonly yours: Scene;
  readonly right: Scene;
}

export interface Account {
  readonly where?: Where;
  /** The drop to draw, from 1: the first wrong one if that is known, and otherwise the last. */
  readonly drop: number;
  /** What the program has after it, by its prints or by its mistake. Empty if that is not known. */
  readonly pairs: readonly Pair[];
  /** Its prints, if any boards could be read in them. */
  readonly prints?: Exclude<PrintsComparison, { verdict: 'unreadable' }>;
  /** Whether `pairs` come from those. */
  readonly isPrinted: boolean;
}

/** What the rules do at a drop, from 1. */
export function viewOfDrop(problem: JudgeProblem, drops: Input, drop: number): StatementView {
  return viewAfterSteps(eraseTypes(problem.rules), problem.rules.initial, stepsOf(problem, drops.slice(0, drop)));
}

function printsOf(problem: JudgeProblem, finding: Counterexample): Account['prints'] {
  if (!isAboutGame(finding)) return undefined;
  const { stderr, stdout } = finding.rejection.run;
  const comparison = comparePrints(eraseTypes(problem.rules), stepsOf(problem, finding.drops), `${stderr}\n${stdout}`);
  // The lines of a stack trace can pass for one board.
  const isChance = comparison.verdict === 'same' && comparison.boards === 1 && finding.rejection.verdict === 'crash';
  return comparison.verdict === 'unreadable' || isChance ? undefined : comparison;
}

/** Prints of one board cannot show that the other was right until then. */
function whereIn({ rules }: JudgeProblem, { drop, board, boards, pairAt }: Differs): Where | undefined {
  const seen = new Set(Array.from({ length: Math.min(boards, 12) }, (_, index) => pairAt(index).board));
  return seen.size < SIDES.length
    ? undefined
    : { drop, board: SIDES.find((side) => colourOf(rules, side) === board) ?? 'both' };
}

/** Only the boards that go wrong, in a row, so that two such scenes fit side by side. */
export function narrowed({ rules }: JudgeProblem, scene: Scene, where: Where | undefined): Scene {
  const names: readonly string[] = SIDES.filter((side) => !where || where.board === 'both' || where.board === side).map(
    (side) => colourOf(rules, side),
  );
  const isKept = ({ grid }: { readonly grid: string }): boolean => names.includes(grid);
  let next = 0;
  const grids = names.flatMap((name) =>
    scene.grids.flatMap((grid) => {
      if (grid.name !== name) return [];
      const left = next;
      next += grid.columns + GAP;
      return { ...grid, left, top: 0 };
    }),
  );
  return { ...scene, grids, tiles: scene.tiles.filter(isKept), marks: scene.marks.filter(isKept) };
}

function pairByMistake(problem: JudgeProblem, state: MonominoState, view: StatementView, where: Where): Pair {
  const { rules } = problem;
  const draw = (each: State): Scene => narrowed(problem, sceneOf(eraseTypes(rules), each), where);
  const [yours, right] = markDifferences(draw(state), draw(view.state));
  const caption = inOwnColours(rules, msg('stress.byMistake', where));
  return { caption, yours, right };
}

export function accountOf(
  problem: JudgeProblem,
  finding: Counterexample,
  { recording, diagnosis }: Explanation,
): Account {
  const { drops } = finding;
  const prints = printsOf(problem, finding);
  if (typeof recording === 'object')
    return { where: recording.where, drop: recording.where?.drop ?? drops.length, pairs: [], prints, isPrinted: false };
  // What was seen outranks what was inferred, unless that is earlier: a score is not printed, nor always every board.
  const seen =
    prints?.verdict === 'differs' && prints.drop <= (diagnosis?.where?.drop ?? Infinity) ? prints : undefined;
  const inferred = seen && diagnosis?.where?.drop !== seen.drop ? undefined : diagnosis?.where;
  const where = (seen && whereIn(problem, seen)) ?? inferred;
  const drop = seen?.drop ?? where?.drop ?? drops.length;
  const view = viewOfDrop(problem, drops, drop);
  const state = diagnosis?.mistake?.state;
  const pairs = seen
    ? seen.firstWrong.map(seen.pairAt)
    : state && where
      ? [pairByMistake(problem, state, view, where)]
      : [];
  return { where, drop, pairs, prints, isPrinted: seen !== undefined };
}
