// An example as pictures.
import { msg, type CellMarkKind, type Mark, type Message, type Tile } from '../../core';
import { FIELD, moved, placeOf, tileOf, type TetrominoState, type XY } from '../../game';
import type { Figure, Picture } from '../shared';
import type { Example } from './judge/lead';
import { eventIn, type Model } from './model';
import type { Snapshot } from './protocol';
import { isSamePlace, rotationsOf } from './shapes';

const LEAST_ROWS = 6;

/** Where the piece of `state` is in a picture with the same stack, if only one place explains it. It may be on tiles. */
function pieceIn(model: Model, board: Picture, state: TetrominoState): XY[] | undefined {
  const { frame } = model;
  const stack = model.stackOf(state);
  const [seen] = frame.minus(board, stack);
  if (!seen) return undefined;
  const places = rotationsOf(model.cellsOf(state))
    .flatMap((shape) => shape.map(([x, y]) => moved(shape, seen[0] - x, seen[1] - y)))
    .filter((cells) => frame.with(stack, cells) === board);
  // What is not seen may as well be above the picture, or past a wall.
  const [place = []] = places;
  const isSettled = places.every((cells) => isSamePlace(cells, place) && cells.every((cell) => frame.shows(cell)));
  return isSettled ? places[0] : undefined;
}

function marksOn(cells: readonly XY[], kind: CellMarkKind): Mark[] {
  return cells.map((cell) => ({ kind, ...placeOf(cell) }));
}

/** A picture does not say which tiles are the piece. Unless `piece` does, those that the rules have too are painted as there. */
function tilesOf(model: Model, board: Picture, state: TetrominoState | undefined, piece?: readonly XY[]): Tile[] {
  const active = model.frame.with(model.frame.empty, piece ?? (state ? model.cellsOf(state) : []));
  return model.frame.minus(board).map(([x, y]) => {
    const settled = state?.stack[y]?.[x]?.replace('.', '');
    const isActive = model.frame.has(active, [x, y]);
    return tileOf(
      model.variant,
      (!isActive && settled) || (state?.active?.piece ?? 'X'),
      placeOf([x, y]),
      isActive ? 'active' : 'stack',
    );
  });
}

/**
 * The game after the wrong move, the rules after it, and the board before it. The two that differ come first, since a
 * panel often has room for only two in a row. A game that crashed or hung has no picture.
 */
export function figuresOf({ playback: { trial, pictures }, step, model }: Example): Figure[] {
  const { frame } = model;
  const moments = model.run(trial);
  const [earlier, state] = [moments[step - 1]?.state, moments[step]?.state];
  const [before, yours] = [pictures[step - 1], pictures[step]];
  const start = pictures[0]?.score;
  const right: Snapshot | undefined = state && {
    board: model.boardOf(state),
    score: start === undefined ? undefined : start + state.score,
    isOver: state.over !== null,
  };
  const hasEnded = yours?.isOver === true || right?.isOver === true;
  const differing: XY[] = yours && right && !hasEnded ? frame.differences(yours.board, right.board) : [];
  // Where only the piece is elsewhere, it is drawn whole, and what it lies on is marked.
  const isMove = state && yours && differing.length > 0 && !eventIn(moments[step], 'locked');
  const piece = isMove ? pieceIn(model, yours.board, state) : undefined;
  const covered = piece?.filter((cell) => state && frame.has(model.stackOf(state), cell));
  const marks = covered ? [] : marksOn(differing, 'differs');
  const hasPoints = [before, yours, right].some((picture) => picture?.score);
  // A new piece at the top that both agree on would only make the pictures tall.
  const heights = (before && !hasEnded ? [before] : [before, yours, right]).map((picture) =>
    picture ? frame.heightOf(picture.board) : 0,
  );
  const highest = Math.max(...heights, ...differing.map(([, y]) => y + 1));
  const grid = {
    name: FIELD,
    left: 0,
    top: 0,
    columns: frame.width,
    rows: Math.min(frame.height, Math.max(LEAST_ROWS, highest + 1)),
    upward: true,
  };

  const figure = (
    title: Message,
    picture: Snapshot | undefined,
    known: TetrominoState | undefined,
    shown: Mark[],
    cells?: readonly XY[],
  ): Figure[] => {
    if (!picture) return [];
    const facts = [
      ...(picture.score === undefined || !(hasPoints || eventIn(moments[step], 'cleared'))
        ? []
        : [{ label: msg('scene.score'), value: String(picture.score) }]),
      ...(picture.isOver ? [{ label: msg('scene.over'), value: 'over' }] : []),
    ];
    return [
      { title, scene: { grids: [grid], tiles: tilesOf(model, picture.board, known, cells), marks: shown, facts } },
    ];
  };
  const isSame = differing.length === 0 && yours?.score === right?.score && yours?.isOver === right?.isOver;
  return [
    ...figure(msg('probe.yourGame'), yours, state, covered ? marksOn(covered, 'obstacle') : marks, piece),
    ...(isSame ? [] : figure(msg('probe.theRules'), right, state, marks)),
    ...figure(msg('probe.before', { key: trial.keys[step - 1] ?? 'new' }), before, earlier, []),
  ];
}
