// A recording as pictures: the program's boards as they lie in its variables, beside the right ones.
import { keyOf, msg, type Band, type Grid, type Paint, type Place, type Scene } from '../../../core';
import { colourOf, LIGHT_LINES, LINES } from '../../../game';
import {
  columnCountOf,
  columnOf,
  differingCells,
  isSideways,
  markDifferences,
  rowCountOf,
  rowOf,
  tilesIn,
  withLines,
  type Figure,
  type Page,
  type Pages,
  type Picture,
} from '../../shared';
import { stateAfterDrops } from '../judge';
import { pictureOfSide } from './find-boards';
import type { FoundBoard } from './found-board';
import { dropAt, type BoardChange, type RecordedDrop, type Recording } from './recording';

/** The variable up to the board's far corner, so that its cells keep the program's own indices. */
function gridOf({ side, placement }: FoundBoard, tint: Paint): Grid {
  const { top, left, floor, lines } = placement;
  const [rows, columns] = [top + rowCountOf(placement), left + columnCountOf(placement)];
  const patches = [placement, withLines(placement, LINES - LIGHT_LINES)].map((part, index) => ({
    top: part.top,
    left: part.left,
    rows: rowCountOf(part),
    columns: columnCountOf(part),
    tint,
    isZone: index === 0,
  }));
  const first = { bottom: top, right: left, top: rows - LIGHT_LINES, left: columns - LIGHT_LINES }[floor];
  const zone: Band = { axis: isSideways(floor) ? 'column' : 'row', first, last: first + LIGHT_LINES - 1 };
  const look = top + left > 0 ? { patches } : { tint, zone: lines === LINES ? zone : undefined };
  return { name: side, left: 0, top: 0, rows, columns, ...look };
}

/** A cell of a picture, by the program's own indices. */
export function placeOfCell({ side, placement }: FoundBoard, index: number): Place {
  return {
    grid: side,
    row: placement.top + rowOf(placement, index),
    column: placement.left + columnOf(placement, index),
  };
}

function boardScene(board: FoundBoard, paint: Paint, picture: Picture, changed: readonly number[] = []): Scene {
  return {
    grids: [gridOf(board, paint)],
    tiles: tilesIn(picture).map((index) => ({ ...placeOfCell(board, index), paint, role: 'stack' })),
    marks: changed.map((index) => ({ kind: 'changed', ...placeOfCell(board, index) })),
    facts: [],
  };
}

function figuresAt(recording: Recording, drop: RecordedDrop, step: number, board: FoundBoard): Figure[] {
  const own = recording.drops.flatMap(({ changes }) => changes).filter(({ side }) => side === board.side);
  const last = own.findLast((change) => change.step <= step);
  const yours = last?.after ?? own[0]?.before ?? '';
  const right = pictureOfSide(stateAfterDrops(recording.problem, recording.input.slice(0, drop.number)), board.side);
  const isDone = drop.changes.every((change) => change.side !== board.side || change.step <= step);
  const changed = last?.step === step && !isDone ? differingCells(last.before, last.after) : [];
  const paint = colourOf(recording.problem.rules, board.side);
  const scenes = [boardScene(board, paint, yours, changed), boardScene(board, paint, right)] as const;
  // Half-way through a drop, a right board differs too.
  const [yoursScene, rightScene] =
    isDone && recording.where && drop.number >= recording.where.drop ? markDifferences(...scenes) : scenes;
  return [
    { title: msg('recording.yours', { name: board.name }), scene: yoursScene },
    { title: msg('recording.right', { drop: drop.number }), scene: rightScene },
  ];
}

/** The boards after one step of the recording. `boards` are those to draw. */
export function pageAtStep(
  recording: Recording,
  step: number,
  boards = recording.boards,
  drop = dropAt(recording, step),
): Page {
  const { line } = recording.trace.steps[step] ?? {};
  const command = recording.input[(drop?.number ?? 0) - 1];
  const block = command ? recording.problem.rules.vocabulary.write(command) : '';
  return {
    heading: msg('recording.heading', { drop: drop?.number ?? 0, block, line: line ?? 0 }),
    figures: drop ? boards.flatMap((board) => figuresAt(recording, drop, step, board)) : [],
    line,
  };
}

/** One page for each change of a board, up to the end of the first wrong drop. It opens at the last. */
export function recordedPages(recording: Recording): Pages {
  const { where, source } = recording;
  const boards = recording.boards.filter(({ side }) => !where || where.board === 'both' || where.board === side);
  const moments = recording.drops
    .filter(({ number }) => number <= (where?.drop ?? Infinity))
    .flatMap((drop) => {
      const steps = drop.changes
        .filter(({ side }) => boards.some((board) => board.side === side))
        .map(({ step }) => step);
      return [...new Set(steps.length > 0 ? steps : [drop.start])].map((step) => ({ drop, step }));
    });
  const at = (index: number): Page => pageAtStep(recording, moments[index]?.step ?? 0, boards, moments[index]?.drop);
  return {
    kind: 'pages',
    count: moments.length,
    highlights: where ? [moments.length - 1] : [],
    at,
    source: source.text,
  };
}

/** The last step, up to `step`, that changed a cell. */
export function lastWriteOf(recording: Recording, place: Place, step: number): number | undefined {
  const board = recording.boards.find(({ side }) => side === place.grid);
  const isOfPlace = ({ side, before, after }: BoardChange): boolean =>
    side === board?.side &&
    differingCells(before, after).some((index) => keyOf(placeOfCell(board, index)) === keyOf(place));
  return recording.drops
    .flatMap(({ changes }) => changes)
    .findLast((change) => change.step <= step && isOfPlace(change))?.step;
}
