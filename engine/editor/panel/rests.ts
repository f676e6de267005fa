// Where the active piece can rest, and which of those places the pointer or a key means.
import type { Command, GamePoint, Rest } from '../../game';

export interface RestView extends Pick<Rest<Command>, 'tiles' | 'facing' | 'spin'> {
  readonly statement: string;
  readonly moves: readonly string[];
}

/** A position on the field, in cells. A whole number is the centre of a cell. */
export interface Aim {
  readonly column: number;
  readonly row: number;
}

function restsAt({ document, index }: GamePoint): Rest<Command>[] {
  return document.rules.presenter.finder?.restsOf(document.stateAfter(index)) ?? [];
}

export function restViewsAt(point: GamePoint): RestView[] {
  const { write } = point.document.rules.vocabulary;
  return restsAt(point).map(({ command, moves, ...rest }) => ({
    ...rest,
    statement: write(command),
    moves: moves.map(write),
  }));
}

/** Undefined if the game has changed since the place was drawn, and the piece can no longer rest there. */
export function commandToRest(point: GamePoint, statement: string): Command | undefined {
  return restsAt(point).find(({ command }) => point.document.rules.vocabulary.write(command) === statement)?.command;
}

export function middleOf({ tiles }: Pick<RestView, 'tiles'>): Aim {
  const mean = (axis: keyof Aim): number => tiles.reduce((sum, tile) => sum + tile[axis], 0) / tiles.length;
  return { column: mean('column'), row: mean('row') };
}

function nearest(rests: readonly RestView[], { column, row }: Aim): RestView | undefined {
  const distances = rests.map(middleOf).map((middle) => Math.hypot(middle.column - column, middle.row - row));
  return rests[distances.indexOf(Math.min(...distances))];
}

export function covers({ tiles }: RestView, aim: Aim): boolean {
  return tiles.some(({ column, row }) => column === Math.round(aim.column) && row === Math.round(aim.row));
}

/** Many places share a cell, so where in the cell the pointer is chooses among them. */
export function restUnder(rests: readonly RestView[], aim: Aim): RestView | undefined {
  return nearest(
    rests.filter((rest) => covers(rest, aim)),
    aim,
  );
}

function cycled<Item>(items: readonly Item[], from: Item, by: number): Item | undefined {
  return items.at((items.indexOf(from) + by) % items.length);
}

/** The next place that faces the same way, to the right or the left. It wraps around at the ends. */
export function restBeside(rests: readonly RestView[], from: RestView, by: 1 | -1): RestView | undefined {
  const alike = rests.filter(({ facing }) => facing === from.facing);
  const inOrder = alike.sort((a, b) => middleOf(a).column - middleOf(b).column || middleOf(a).row - middleOf(b).row);
  return cycled(inOrder, from, by);
}

/** The nearest place of the next facing, clockwise or back. */
export function restTurned(rests: readonly RestView[], from: RestView, by: 1 | -1): RestView | undefined {
  const next = cycled([...new Set(rests.map(({ facing }) => facing))], from.facing, by);
  return nearest(
    rests.filter(({ facing }) => facing === next),
    middleOf(from),
  );
}

export function nextSpin(rests: readonly RestView[], from: RestView): RestView | undefined {
  const spins = rests.filter(({ spin }) => spin);
  return cycled(spins, from, 1);
}
