// An example as pictures: before the wrong move, what the game showed after it, and what it should have shown.
import { msg, type CellMarkKind, type Fold, type Message, type Scene } from '../../core';
import { FIELD, moved, placeOf, tileOf, type TetrominoState, type XY } from '../../game';
import type { Figure, Picture } from '../shared';
import { actionIn, type Example } from './judge/lead';
import { wallCrossingIn, type WallCrossing } from './judge/wall-crossing';
import { eventIn, Model } from './model';
import type { Snapshot } from './protocol';
import { isSameCell, isSamePlace, range, rotationsOf } from './shapes';

type Cells = readonly XY[];

const MIN_ROWS = 4;
/** Folding fewer rows than this saves too little to be worth it. */
const MIN_FOLD = 3;

/** One picture, before it is cropped. Only the falling piece is coloured, since a picture does not say what else a tile was. */
interface View {
  readonly title: Message;
  readonly board: Picture;
  readonly piece?: { readonly letter: string; readonly cells: Cells };
  readonly marks?: { readonly kind: CellMarkKind; readonly cells: Cells };
  readonly facts?: Scene['facts'];
}

/** The runs of rows, below `rows`, that are more than one row away from every cell of `focus`. */
function unimportantRuns(focus: Cells, rows: number): Fold[] {
  const kept = range(-1, rows).filter(
    (row) => row === -1 || row === rows || focus.some(([, y]) => Math.abs(y - row) <= 1),
  );
  const runs = kept.map((row, index) => ({ first: row + 1, count: (kept[index + 1] ?? 0) - row - 1 }));
  return runs.filter(({ count }) => count >= MIN_FOLD);
}

/** Draws each view with only the rows near `focus`. Higher rows are cut off, and other rows are folded. */
function cropped({ frame, variant }: Model, views: readonly View[], focus: Cells): Figure[] {
  const rows = Math.min(frame.height, Math.max(MIN_ROWS, ...focus.map(([, y]) => y + 2)));
  const isIn = ({ first, count }: Fold, y: number): boolean => y >= first && y < first + count;
  const allTiles = views.flatMap(({ board }) => frame.minus(board));
  const folds = unimportantRuns(focus, rows).map((fold) => ({
    ...fold,
    hidesTiles: allTiles.some(([, y]) => isIn(fold, y)),
  }));
  const grid = { name: FIELD, left: 0, top: 0, columns: frame.width, rows, upward: true, folds };
  const shown = (cells: Cells): Cells => cells.filter(([, y]) => y < rows && !folds.some((fold) => isIn(fold, y)));
  return views.map(({ title, board, piece, marks, facts = [] }) => {
    const tiles = shown(frame.minus(board)).map((cell) => {
      const letter = piece?.cells.some((own) => isSameCell(own, cell)) ? piece.letter : undefined;
      return tileOf(variant, letter ?? 'X', placeOf(cell), letter ? 'active' : 'stack');
    });
    const marked = marks ? shown(marks.cells).map((cell) => ({ kind: marks.kind, ...placeOf(cell) })) : [];
    return { title, scene: { grids: [grid], tiles, marks: marked, facts } };
  });
}

/** Pictures that hold one piece and nothing else. */
export function pieceFigures(model: Model, views: readonly Pick<View, 'title' | 'board'>[]): Figure[] {
  return cropped(
    model,
    views,
    views.flatMap(({ board }) => model.frame.minus(board)),
  );
}

/** A rotation through a wall has two usual cures, so both are shown. */
function wallFigures(example: Example, { stack, from, to, push }: WallCrossing): Figure[] {
  const { model, playback, step } = example;
  const { frame } = model;
  const { key, piece: letter } = actionIn(example);
  const withPiece = (title: Message, cells: Cells): View => ({
    title,
    board: frame.with(stack, cells),
    piece: { letter, cells },
  });
  const pushed = moved(to, ...push);
  const yours: View = {
    ...withPiece(msg('probe.yourGame'), to),
    board: playback.pictures[step]?.board ?? stack,
    marks: { kind: 'obstacle', cells: to.filter((cell) => frame.isPastEdge(cell)) },
  };
  const cures = [
    withPiece(msg('probe.refused'), from),
    ...(frame.fits(stack, pushed) ? [withPiece(msg('probe.pushedBack', { push }), pushed)] : []),
  ];
  return cropped(model, [withPiece(msg('probe.before', { key }), from), yours, ...cures], [...from, ...pushed]);
}

/** Where the piece of `state` is in a picture with the same stack, if only one place explains it. It may overlap tiles. */
function pieceIn(model: Model, board: Picture, state: TetrominoState): Cells | undefined {
  const { frame } = model;
  const stack = model.stackOf(state);
  const [seen] = frame.minus(board, stack);
  if (!seen) return undefined;
  const places = rotationsOf(model.cellsOf(state))
    .flatMap((shape) => shape.map(([x, y]) => moved(shape, seen[0] - x, seen[1] - y)))
    .filter((cells) => frame.with(stack, cells) === board);
  // A cell that is not seen could also be above the picture, or past a wall.
  const [place = []] = places;
  return places.every((cells) => isSamePlace(cells, place) && cells.every((cell) => frame.shows(cell)))
    ? places[0]
    : undefined;
}

function factsOf({ score, badScore, isOver }: Snapshot, showsScore: boolean): Scene['facts'] {
  const value = badScore ?? score;
  return [
    ...(showsScore && value !== undefined ? [{ label: msg('scene.score'), value: String(value) }] : []),
    ...(isOver ? [{ label: msg('scene.over'), value: 'over' }] : []),
  ];
}

/** A game that crashed or hung has no picture after the move. */
export function figuresOf(example: Example): Figure[] {
  const crossing = wallCrossingIn(example);
  if (crossing) return wallFigures(example, crossing);
  const {
    playback: { trial, pictures },
    step,
    model,
  } = example;
  const { frame } = model;
  const { key, piece: letter } = actionIn(example);
  const results = model.run(trial);
  const [before, yours, earlier] = [pictures[step - 1], pictures[step], results[step - 1]?.state];
  // Rules that went another way before this step cannot say what is right after it.
  const state = !before || (earlier && model.boardOf(earlier) === before.board) ? results[step]?.state : undefined;
  const locked = eventIn(results[step], 'locked');
  const points = (state?.score ?? 0) - (earlier?.score ?? 0);
  const right: Snapshot | undefined = state && {
    board: model.boardOf(state),
    score: before?.score === undefined || yours?.badScore ? undefined : before.score + points,
    isOver: state.over !== null,
  };
  const hasEnded = yours?.isOver === true || right?.isOver === true;
  const stack = earlier ? model.stackOf(earlier) : frame.empty;
  const everywhere = yours && right && !hasEnded ? frame.differences(yours.board, right.board) : [];
  // When a lock leaves the stack wrong, where the next piece spawned is beside the point.
  const inStack = everywhere.filter(([, y]) => locked && y < frame.heightOf(frame.with(stack, locked.cells)));
  const differing = inStack.length > 0 ? inStack : everywhere;
  const isAboutScore = right !== undefined && differing.length === 0 && !hasEnded;
  const marks = { kind: 'differs', cells: differing } as const;
  const next = { letter: state?.active?.piece ?? letter, cells: state ? model.cellsOf(state) : [] };

  const views: View[] = [];
  // A hard drop starts far above the rows that matter, so the piece is drawn where it lands.
  const landing = key === 'drop' && state ? locked?.cells : undefined;
  const start = landing ?? (before ? frame.minus(before.board, stack) : []);
  if (before) {
    const title = landing ? msg('probe.landing') : msg('probe.before', { key });
    const board = landing ? frame.with(stack, landing) : before.board;
    views.push({ title, board, piece: { letter, cells: start }, facts: factsOf(before, isAboutScore) });
  }
  if (yours) {
    const found = state && !locked && differing.length > 0 ? pieceIn(model, yours.board, state) : undefined;
    const isNextShown = next.cells.every((cell) => !frame.shows(cell) || frame.has(yours.board, cell));
    const cells = locked ? (isNextShown ? next.cells : []) : (found ?? frame.minus(yours.board, stack));
    const overlap = found?.filter((cell) => frame.has(stack, cell)) ?? [];
    const own = overlap.length > 0 ? ({ kind: 'obstacle', cells: overlap } as const) : marks;
    views.push({
      title: msg('probe.yourGame'),
      board: yours.board,
      piece: { ...next, cells },
      marks: own,
      facts: factsOf(yours, isAboutScore),
    });
  }
  const isSame = differing.length === 0 && yours?.score === right?.score && yours?.isOver === right?.isOver;
  if (right && !isSame) {
    const own = views.at(-1)?.marks === marks ? marks : undefined;
    views.push({
      title: msg('probe.right'),
      board: right.board,
      piece: next,
      marks: own,
      facts: factsOf(right, isAboutScore),
    });
  }
  const changed = before && yours && !right ? frame.differences(before.board, yours.board) : [];
  return cropped(model, views, [...start, ...differing, ...changed, ...(hasEnded || !locked ? next.cells : [])]);
}
