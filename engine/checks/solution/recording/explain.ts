// What a recording shows, in words. No change is called the bug: the fault is often a write that never happened.
import { msg, verbatim, type Message, type Note } from '../../../core';
import { inOwnColours } from '../../../game';
import { extraTiles, paragraph, smallPrint, table, type Block, type ExampleGame, type Report } from '../../shared';
import { isSameAnswer, rightAnswer, stateAfterDrops, stepsOf } from '../judge';
import { pictureOfSide } from './find-boards';
import { placeOfCell, recordedPages } from './pages';
import { wrongChangesOf, wrongLinesOf, type BoardChange, type Recording } from './recording';

const MAX_ROWS = 16;

/** Changes in a row that one line made to one board are told as one. */
function merged(changes: readonly BoardChange[]): BoardChange[] {
  const runs: BoardChange[] = [];
  for (const change of changes) {
    const last = runs.at(-1);
    if (last?.line === change.line && last.side === change.side) runs.splice(-1, 1, { ...change, before: last.before });
    else runs.push(change);
  }
  return runs;
}

function changeRows({ boards, source }: Recording, changes: readonly BoardChange[]): Note[] {
  const lines = source.text.split('\n');
  return changes.flatMap(({ side, line, before, after }) => {
    const board = boards.find((each) => each.side === side);
    if (!board) return [];
    const cellsOf = (indices: readonly number[]): string[] =>
      indices
        .map((index) => placeOfCell(board, index))
        .map(({ row, column }) => `[${row}][${column}]`)
        .sort();
    const effect = {
      name: board.name,
      filled: cellsOf(extraTiles(after, before)),
      emptied: cellsOf(extraTiles(before, after)),
    };
    return [
      {
        label: msg('recording.line', { line }),
        text: verbatim(lines[line - 1]?.trim().slice(0, 100) ?? ''),
        isCode: true,
      },
      { text: msg('recording.effect', effect), isDetail: true },
    ];
  });
}

/** The last change after which the board looked as the rules have it at some moment of the drop. */
function lastRightOf(
  { problem, input }: Recording,
  drop: number,
  changes: readonly BoardChange[],
): BoardChange | undefined {
  const state = stateAfterDrops(problem, input.slice(0, drop - 1));
  const pictures = (stepsOf(problem, input.slice(0, drop)).at(-1)?.events ?? []).map((event) => {
    problem.rules.evolve(state, event);
    return `${event.board} ${pictureOfSide(state, event.board)}`;
  });
  return changes.findLast(({ side, after }) => pictures.includes(`${side} ${after}`));
}

/** With right boards, what is wrong is the score or the count. */
function rightBoardsMessage({ problem, input, drops }: Recording): Message {
  const wrong = drops.find(({ number, answer }) => !isSameAnswer(answer, rightAnswer(problem, input.slice(0, number))));
  const range = { first: drops[0]?.number ?? 1, last: input.length };
  if (!wrong?.answer) return msg('recording.allRight', { ...range, last: (wrong?.number ?? range.last + 1) - 1 });
  const right = rightAnswer(problem, input.slice(0, wrong.number));
  const [isScore, isCount] = [wrong.answer.score !== right.score, wrong.answer.tiles !== right.tiles];
  return msg('recording.onlyAnswer', { drop: wrong.number, isScore, isCount });
}

export function verdictOfRecording(recording: Recording): Message {
  const { where, problem } = recording;
  return where ? inOwnColours(problem.rules, msg('stress.where', where)) : rightBoardsMessage(recording);
}

export function isRightThroughout({ where, problem, input, drops }: Recording): boolean {
  return (
    !where && drops.every(({ number, answer }) => isSameAnswer(answer, rightAnswer(problem, input.slice(0, number))))
  );
}

/** What follows the verdict. */
export function recordingBlocks(recording: Recording): Block[] {
  const { where, drops } = recording;
  const [first] = drops;
  const window = first && first.number > 1 ? [smallPrint(msg('recording.window', { first: first.number }))] : [];
  if (!where) return [recordedPages(recording), ...window];
  const changes = wrongChangesOf(recording);
  const told = merged(changes);
  const lastRight = lastRightOf(recording, where.drop, changes);
  return [
    recordedPages(recording),
    paragraph(msg(told.length > 0 ? 'recording.changes' : 'recording.noChanges')),
    ...table(changeRows(recording, told.slice(0, MAX_ROWS))),
    ...(told.length > MAX_ROWS ? [smallPrint(msg('recording.moreChanges', { count: told.length - MAX_ROWS }))] : []),
    paragraph(msg('recording.lastRight', { line: lastRight?.line, drop: where.drop })),
    ...window,
  ];
}

/** The report of `mino diff` on a source. */
export function recordingReport(recording: Recording, game: ExampleGame): Report<'differs'> {
  const { source } = recording;
  const [title, body, isRight] = [
    verdictOfRecording(recording),
    recordingBlocks(recording),
    isRightThroughout(recording),
  ];
  const place = { file: source.file, line: wrongLinesOf(recording)[0] };
  const findings = isRight ? [] : [{ id: 'differs', grade: 'fault', title, body, place, game } as const];
  return { target: source.file, title, findings, body: isRight ? body : [], warnings: [] };
}
