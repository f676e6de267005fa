// What the editor and the panel make of the search.
import { isRefusal, msg, type CellMark, type Scene } from '../../../../core';
import type { Finder, Rest, Rewrite } from '../../presenter';
import { decideAll } from '../decide';
import { placeOf, tileOf } from '../draw';
import type { Pose, TetrominoCommand, TetrominoState } from '../model';
import { fits } from '../stack';
import { cellsAt, placedCells, placingOn, type Variant } from '../variant';
import { layoutOf, posesOn } from './layout';
import { whyNoRest } from './unreachable';
import { Ways } from './ways';

function restsOf(variant: Variant, state: TetrominoState): Rest<TetrominoCommand>[] {
  const { active } = state;
  if (!active || !fits(variant.field, state.stack, cellsAt(variant, active), 0, 0)) return [];
  const ways = new Ways(variant, state, active);
  return ways.flood.rests().flatMap((cells) => {
    const way = ways.to(cells);
    const pose = placingOn(variant, { piece: active.piece, facing: 'north' }, cells);
    const tiles = cells.map((cell) => tileOf(variant, active.piece, placeOf(cell), 'active'));
    return way ? { ...way, tiles, facing: pose.facing, command: { type: 'reach', ...pose } } : [];
  });
}

/** `place` needs no active piece, so one may have to be queued first. */
function asReach(variant: Variant, state: TetrominoState, { piece, facing, x, y }: Pose): Rewrite<TetrominoCommand> {
  const reach: TetrominoCommand = { type: 'reach', piece, facing, x, y };
  const queue: TetrominoCommand[] = state.active ? [] : [{ type: 'queue', pieces: piece }];
  const commands = [...queue, reach];
  return {
    commands,
    isPlayable: !isRefusal(decideAll(variant, state, commands)),
    title: (count) => msg('reach.fromPlace', { count }),
  };
}

function asMoves(variant: Variant, state: TetrominoState, pose: Pose): Rewrite<TetrominoCommand> | undefined {
  const way = state.active && new Ways(variant, state, state.active).to(placedCells(variant, pose));
  return way ? { commands: way.moves, isPlayable: true, title: (count) => msg('reach.toMoves', { count }) } : undefined;
}

export function finderOf(
  variant: Variant,
  draw: (state: TetrominoState) => Scene,
): Finder<TetrominoState, TetrominoCommand> {
  return {
    restsOf: (state) => restsOf(variant, state),
    whyNoRest: ({ stack, active }, { column, row }) =>
      active && fits(variant.field, stack, [[column, row]], 0, 0)
        ? whyNoRest(variant, stack, active.piece, [column, row])
        : undefined,
    rewrite(state, command) {
      if (command.type === 'place') return asReach(variant, state, command);
      return command.type === 'reach' ? asMoves(variant, state, command) : undefined;
    },
    drawMiss(state, wanted, nearest) {
      if (wanted.type !== 'reach' || nearest.type !== 'reach') return undefined;
      const [active = null] = posesOn(layoutOf(variant, nearest.piece), placedCells(variant, nearest));
      const marks = placedCells(variant, wanted).map((cell): CellMark => ({ kind: 'wanted', ...placeOf(cell) }));
      return { ...draw({ ...state, active }), marks };
    },
  };
}
