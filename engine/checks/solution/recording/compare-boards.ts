// Compares a program's own boards with the right ones in long inputs, since a wrong board may heal before the answer.
//
// Tracing every statement would take minutes. So Mino finds a line that runs once before each drop, and reads the
// boards only there. A difference is no verdict yet: it gives inputs on which the program itself is then judged.
import { Ahead, isRefusal } from '../../../core';
import { foldInto, LANES, type Board, type MonominoState, type Side } from '../../../game';
import type { Picture } from '../../shared';
import { boardKey } from '../graph';
import { stateAfterDrops, type Input, type JudgeProblem } from '../judge';
import type { OpenSource } from '../program';
import { boardOfPicture, pictureIn, pictureOfSide } from './find-boards';
import type { FoundBoard } from './found-board';
import { tellingDrops } from './first-wrong';
import { nameInKey, writtenSteps } from './trace';
import { TracedCopy, type TracedRun, type TraceOptions } from './traced-copy';

/** `unseen` if the boards could not be read. Otherwise a board was wrong, and these inputs should end in a wrong answer. */
export type BoardComparison = 'same' | 'unseen' | { readonly suspects: readonly Input[] };

/** A line at which both boards are right just before each drop of this run. The head of a loop may run once more. */
function lineBeforeDrops(
  problem: JudgeProblem,
  boards: readonly FoundBoard[],
  { drops, trace }: TracedRun,
): number | undefined {
  const rights = drops.map((_, count) => stateAfterDrops(problem, drops.slice(0, count)));
  const isBeforeEachDrop = (line: number): boolean => {
    const indices = trace.steps.flatMap((step, index) => (step.line === line ? index : []));
    if (indices.length !== drops.length && indices.length !== drops.length + 1) return false;
    return rights.every((right, drop) => {
      const values = trace.stateAfter(indices[drop] ?? -1);
      return boards.every(
        (board) => pictureIn(board, board.view.read(values[board.key])) === pictureOfSide(right, board.side),
      );
    });
  };
  return [...new Set(trace.steps.map(({ line }) => line))].find(isBeforeEachDrop);
}

/** Reading a board costs far more than playing. So it is read only if its text is new, and its transition is too. */
class BoardReader {
  private readonly readTransitions: Record<Side, Set<number>> = { green: new Set(), blue: new Set() };
  /** For each set of tiles, the latest text that was read as those tiles. */
  private readonly rightTexts: Record<Side, Map<number, string>> = { green: new Map(), blue: new Map() };

  constructor(
    private readonly problem: JudgeProblem,
    private readonly boards: readonly FoundBoard[],
  ) {}

  compare(drops: Input, trace: string): BoardComparison {
    const { problem, boards } = this;
    const { rules } = problem;
    const state = rules.copy(rules.initial);
    const values = new Map<string, string | undefined>();
    let played = -1;
    for (const { changes } of writtenSteps(trace)) {
      for (const [key, json] of changes) values.set(key, json);
      // The first step comes before any drop.
      const drop = drops[played++];
      if (!drop) continue;
      const transitions = {
        green: this.keyOf(state.green, drop.t, drop.y),
        blue: this.keyOf(state.blue, drop.t, drop.x),
      };
      const events = rules.decide(state, drop);
      if (!isRefusal(events)) foldInto(rules, state, events);
      for (const board of boards) {
        const picture = this.wrongPicture(board, values.get(board.key) ?? 'null', state, transitions[board.side]);
        if (picture === undefined) continue;
        const endings = [[], ...tellingDrops(problem, state, { ...state, [board.side]: boardOfPicture(picture) })];
        return { suspects: endings.map((ending) => [...drops.slice(0, played), ...ending]) };
      }
    }
    return played >= drops.length - 1 ? 'same' : 'unseen';
  }

  private keyOf(board: Board, block: number, lane: number): number {
    return (boardKey(this.problem, board) * LANES + lane) * 4 + block;
  }

  /** Undefined if the board is right, or was right after this transition before. */
  private wrongPicture(board: FoundBoard, text: string, right: MonominoState, transition: number): Picture | undefined {
    const { side } = board;
    const { tiles } = right[side];
    if (this.rightTexts[side].get(tiles) === text || this.readTransitions[side].has(transition)) return undefined;
    this.readTransitions[side].add(transition);
    const picture = pictureIn(board, board.view.read(JSON.parse(text)));
    if (picture !== pictureOfSide(right, side)) return picture;
    this.rightTexts[side].set(tiles, text);
    return undefined;
  }
}

export async function compareBoards(
  problem: JudgeProblem,
  source: OpenSource,
  inputs: readonly Input[],
  options: TraceOptions,
): Promise<BoardComparison> {
  const copy = await TracedCopy.of(source, options);
  const { boards, runs } = (await copy?.experiment(problem)) ?? {};
  const longest = runs?.at(-1);
  const line = boards && longest && lineBeforeDrops(problem, boards, longest);
  if (!copy || !boards || line === undefined) return 'unseen';
  const only = { line, names: [...new Set(boards.map(({ key }) => nameInKey(key)))] };
  const reader = new BoardReader(problem, boards);
  const { jobs } = options;
  const traces = new Ahead(inputs, (drops) => copy.traceOnly(drops, only), { jobs, most: 2 * jobs });
  for await (const [drops, trace] of traces) {
    const comparison = reader.compare(drops, trace);
    if (comparison !== 'same') return comparison;
  }
  return 'same';
}
