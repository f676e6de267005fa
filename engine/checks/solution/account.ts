// Joins what the answers say of a failure with what the program's prints say, for the terminal and the panel alike.
import { isRefusal, msg, type Message, type Scene } from '../../core';
import {
  diffScenes,
  eraseTypes,
  foldInto,
  sceneOf,
  SIDES,
  viewAfterSteps,
  withDifferences,
  type MonominoState,
  type State,
  type StatementView,
  type Step,
} from '../../game';
import { comparePrints, type Differs, type PrintsComparison } from '../prints';
import type { Where } from './diagnosis';
import type { Input, JudgeProblem } from './judge';
import type { Counterexample } from './reduce';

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
  /** Whether `where` rests on which inputs fail alone, with no prints or named mistake behind it. */
  readonly isLikelyOnly: boolean;
  /** The drop to draw, from 1: the first wrong one if that is known, and otherwise the last. */
  readonly drop: number;
  /** What the rules do at that drop. */
  readonly view: StatementView;
  /** What the program has after it, by its prints or by its mistake. Empty if that is not known. */
  readonly pairs: readonly Pair[];
  /** Its prints, if any boards could be read in them. */
  readonly prints?: Exclude<PrintsComparison, { verdict: 'unreadable' }>;
  /** Whether `pairs` come from those. */
  readonly isPrinted: boolean;
}

function stepsOf({ rules }: JudgeProblem, drops: Input): Step[] {
  const state = rules.copy(rules.initial);
  return drops.map((command) => {
    const decision = rules.decide(state, command);
    const events = isRefusal(decision) ? [] : decision;
    foldInto(rules, state, events);
    return { command, events };
  });
}

/** What the rules do at a drop, from 1. */
export function viewOfDrop(problem: JudgeProblem, drops: Input, drop: number): StatementView {
  return viewAfterSteps(eraseTypes(problem.rules), problem.rules.initial, stepsOf(problem, drops.slice(0, drop)));
}

/** Whether the boards have anything to do with the failure. */
export function isAboutGame({ outcomes, ignoresInput, rejection }: Counterexample): boolean {
  return !outcomes && !ignoresInput && rejection.cause !== 'extra-output';
}

function printsOf(problem: JudgeProblem, finding: Counterexample): Account['prints'] {
  if (!isAboutGame(finding)) return undefined;
  const { stderr, stdout } = finding.rejection.run;
  const comparison = comparePrints(eraseTypes(problem.rules), stepsOf(problem, finding.drops), `${stderr}\n${stdout}`);
  return comparison.verdict === 'unreadable' ? undefined : comparison;
}

/** Prints of one board cannot show that the other was right until then. */
function whereIn({ drop, board, boards, pairAt }: Differs): Where | undefined {
  const seen = new Set(Array.from({ length: Math.min(boards, 12) }, (_, index) => pairAt(index).board));
  return seen.size < SIDES.length ? undefined : { drop, board: SIDES.find((side) => side === board) ?? 'both' };
}

/** Only the boards that go wrong, in a row, so that two such scenes fit side by side. */
export function narrowed(scene: Scene, where: Where | undefined): Scene {
  const names: readonly string[] = SIDES.filter((side) => !where || where.board === 'both' || where.board === side);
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

function pairByMistake({ rules }: JudgeProblem, state: MonominoState, view: StatementView, where: Where): Pair {
  const draw = (each: State): Scene => narrowed(sceneOf(eraseTypes(rules), each), where);
  const [yours, right] = [draw(state), draw(view.state)];
  const cells = diffScenes(yours, right);
  const caption = msg('stress.byMistake', where);
  return { caption, yours: withDifferences(yours, cells), right: withDifferences(right, cells) };
}

export function accountOf(problem: JudgeProblem, finding: Counterexample): Account {
  const { drops, diagnosis } = finding;
  const prints = printsOf(problem, finding);
  // What was seen outranks what was inferred, unless that is earlier: a score is not printed, nor always every board.
  const seen =
    prints?.verdict === 'differs' && prints.drop <= (diagnosis?.where?.drop ?? Infinity) ? prints : undefined;
  const inferred = seen && diagnosis?.where?.drop !== seen.drop ? undefined : diagnosis?.where;
  const where = (seen && whereIn(seen)) ?? inferred;
  const drop = seen?.drop ?? where?.drop ?? drops.length;
  const view = viewOfDrop(problem, drops, drop);
  const state = diagnosis?.mistake?.state;
  const pairs = seen
    ? seen.firstWrong.map(seen.pairAt)
    : state && where
      ? [pairByMistake(problem, state, view, where)]
      : [];
  return {
    where,
    isLikelyOnly: !seen && !diagnosis?.mistake,
    drop,
    view,
    pairs,
    prints,
    isPrinted: seen !== undefined,
  };
}
