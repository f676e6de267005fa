// Mistakes in which block comes onto a board, and in which lane.
import { msg, type Blocks, type Shape } from '../../../core';
import { greenShape } from '../../../game';
import { firstCell, GROUPS, laneOf, moved, OUTSIDES, SHAPE_CELLS, shapeOf, SHAPES } from './blocks';
import { mistake, type Change, type Mistake } from './mistake';

function entersAs(blocks: Blocks, instead: (block: number, otherLane: number) => number | undefined): Change {
  return ({ enter }) => ({
    enter(side, drop) {
      const block = enter(side, drop);
      return block && blocks.includes(shapeOf(block)) ? instead(block, side === 'green' ? drop.x : drop.y) : block;
    },
  });
}

type Swap = { readonly from: Shape; readonly to: Shape | undefined };

/** What the shapes are taken for, where a wrong test of `t` sends two or all of them down other branches. */
const MIX_UPS = SHAPES.reduce<Swap[][]>(
  (sofar, from) =>
    sofar.flatMap((swaps) => [...SHAPES, undefined].map((to) => (to === from ? swaps : [...swaps, { from, to }]))),
  [[]],
).filter((swaps) => swaps.length > 1 && swaps.some(({ to }) => to));

const laneOfBlock = (block: number): number => laneOf(firstCell(block));

export const ENTERING: readonly Mistake[] = [
  ...(['x', 'y'] as const).map((lane) =>
    mistake(
      'not-turned',
      () => msg('landing.notTurned'),
      () => ({ enter: (_, drop) => moved(greenShape(drop.t, 0), 0, drop[lane]) }),
      'blue',
    ),
  ),
  ...GROUPS.flatMap((blocks) => [
    mistake(
      'block-lost',
      (on) => msg('landing.lost', { on, blocks, half: 'whole' }),
      entersAs(blocks, () => 0),
    ),
    mistake(
      'wrong-coordinate',
      (on) => msg('landing.wrongCoordinate', { on, blocks }),
      entersAs(blocks, (block, otherLane) => moved(block, 0, otherLane - laneOfBlock(block))),
    ),
    ...SHAPES.filter((shape) => !blocks.includes(shape)).map((shape) =>
      mistake(
        'wrong-shape',
        (on) => msg('landing.wrongShape', { on, blocks, shape }),
        entersAs(blocks, (block) => moved(SHAPE_CELLS[shape], 0, laneOfBlock(block))),
      ),
    ),
    ...[1, -1].map((by) =>
      mistake(
        'wrong-lane',
        (on) => msg('landing.wrongLane', { on, blocks, by }),
        entersAs(blocks, (block) => moved(block, 0, by)),
      ),
    ),
  ]),
  ...MIX_UPS.flatMap((swaps) =>
    OUTSIDES.map((outside) =>
      mistake(
        'wrong-shape',
        (on) => msg('landing.mixedUp', { on, swaps }),
        entersAs(SHAPES, (block) => {
          const swap = swaps.find(({ from }) => from === shapeOf(block));
          return !swap ? block : swap.to ? moved(SHAPE_CELLS[swap.to], 0, laneOfBlock(block), outside) : 0;
        }),
      ),
    ),
  ),
];
