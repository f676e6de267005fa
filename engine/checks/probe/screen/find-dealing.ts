// Finds out whether the pieces can be chosen through the game's random numbers. A shuffled bag cannot be.
import { boundsOf, moved } from '../../../game';
import { DIGITS } from '../protocol';
import { range } from '../shapes';
import type { GameDriver } from './driver';
import { randomFor } from './experiments';
import type { Dealing, Reading } from './reading';
import { ScreenPlayer, type Setup } from './screen-player';

/** Where the pieces of one experiment go, so that the stack stays low. Previews of up to four pieces are covered. */
const COLUMNS = [-4, 4, 0, -4, 4];
const MAX_DRAWS_TRIED = 30;
const MIXED_ORDERS = ['0123456', '642', '5531'];

/** The random numbers that deal `digits` in order, and then again. */
export function setupFor({ positions }: Dealing, digits: string): Setup {
  const at = (position: number): number => randomFor(Number(digits.charAt(position % digits.length)));
  const dealtAtStart = Math.max(0, ...positions) + 1;
  return {
    seed: 0,
    first: positions.map((position) => at(Math.max(0, position))),
    randomAt: (piece) => at(piece + dealtAtStart),
  };
}

/** A text for each of the first pieces, which is the same for the same shape in the same columns. */
async function piecesDealt(
  driver: GameDriver,
  reading: Reading,
  setup: Setup,
): Promise<{ pieces: string[]; draws: number }> {
  const player = await ScreenPlayer.start(driver, reading, setup);
  const { draws } = player.controls.run;
  const pieces: string[] = [];
  for (const columns of COLUMNS) {
    for (let falls = 0; falls < 3 && player.piece.length < reading.mostCells; falls++) await player.press('fall');
    pieces.push(moved(player.piece, 0, -boundsOf(player.piece).bottom).join(' '));
    if (pieces.length < COLUMNS.length) await player.place(columns);
  }
  return { pieces, draws };
}

export async function findDealing(driver: GameDriver, reading: Reading): Promise<Dealing | undefined> {
  const constant = (digit: number, first: number[] = []): ReturnType<typeof piecesDealt> =>
    piecesDealt(driver, reading, { seed: 0, first, randomAt: () => randomFor(digit) });
  const byDigit: string[] = [];
  let startDraws = 0;
  for (const digit of range(0, DIGITS.length - 1)) {
    const { pieces, draws } = await constant(digit);
    if (new Set(pieces).size > 1 || !pieces[0]) return undefined;
    byDigit.push(pieces[0]);
    startDraws = Math.max(startDraws, draws);
  }
  const other = byDigit.findIndex((piece) => piece !== byDigit[0]);
  if (other === -1) return undefined;

  const positions = Array<number>(startDraws).fill(-1);
  // Of very many draws, such as for a starry background, only the first and the last are tried.
  for (const draw of range(0, startDraws - 1)) {
    if (Math.min(draw, startDraws - 1 - draw) >= MAX_DRAWS_TRIED / 2) continue;
    const { pieces } = await constant(
      0,
      range(0, draw).map((index) => randomFor(index === draw ? other : 0)),
    );
    positions[draw] = pieces.findIndex((piece) => piece !== byDigit[0]);
  }
  for (const digits of MIXED_ORDERS) {
    const { pieces } = await piecesDealt(driver, reading, setupFor({ positions }, digits));
    if (pieces.some((piece, position) => piece !== byDigit[Number(digits.charAt(position % digits.length))]))
      return undefined;
  }
  return { positions };
}
