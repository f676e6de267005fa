import { diffBoards, type Mismatch, type Observation, type Painted } from '../../core';
import type { Command, RuleSet, State } from '../rules/contract';
import type { BoardSyntax } from '../rules/vocabulary';

type Board = BoardSyntax<State, Command>;

export function observeBoards({ vocabulary }: RuleSet, state: State): Observation {
  return { boards: Object.fromEntries(vocabulary.boards.map(({ word, read }) => [word, read(state)])) };
}

function tilesOf({ word: grid, upward }: Board, rows: readonly string[]): Painted[] {
  return rows.flatMap((text, index) => {
    const row = upward ? rows.length - 1 - index : index;
    return Array.from(text, (paint, column) => ({ grid, column, row, paint })).filter(({ paint }) => paint !== '.');
  });
}

function compareBoard(board: Board, claimed: readonly string[], state: State): Mismatch | undefined {
  const read = board.read(state);
  const height = Math.max(read.length, claimed.length);
  const padded = (rows: readonly string[]): string[] => [
    ...Array<string>(height - rows.length).fill('.'.repeat(board.width)),
    ...rows,
  ];
  const actual = padded(read);
  // An X that matches is replaced by the tile that it matched, so that a diff shows only real differences.
  const expected = padded(claimed).map((row, index) =>
    row.replace(/X/g, (_, column: number) => actual[index]?.charAt(column).replace('.', 'X') ?? 'X'),
  );
  if (expected.every((row, index) => row === actual[index])) return undefined;
  const cells = diffBoards(tilesOf(board, expected), tilesOf(board, actual)).toSorted(
    (a, b) => (board.upward ? b.row - a.row : a.row - b.row) || a.column - b.column,
  );
  return { expected: { boards: { [board.word]: expected } }, actual: { boards: { [board.word]: actual } }, cells };
}

/** Each part of the claim that does not hold in the state. A board's cells are in reading order. */
export function mismatchesOf({ vocabulary }: RuleSet, { measures, boards }: Observation, state: State): Mismatch[] {
  const found: Mismatch[] = [];
  for (const { word, read } of vocabulary.measures) {
    const claimed = measures?.[word];
    if (claimed === undefined || claimed === read(state)) continue;
    found.push({
      expected: { measures: { [word]: claimed } },
      actual: { measures: { [word]: read(state) } },
      cells: [],
    });
  }
  for (const board of vocabulary.boards) {
    const claimed = boards?.[board.word];
    const mismatch = claimed && compareBoard(board, claimed, state);
    if (mismatch) found.push(mismatch);
  }
  return found;
}
