// Mistakes in what is printed at the end, with boards that may be right.
import { msg } from '../../../core';
import { maskThrough, SIDES } from '../../../game';
import { laneBits, LANES_LEFT_OUT, lineCells, LINES_LEFT_OUT, mistake, type Change, type Mistake } from './mistake';
import { LIGHT, onEveryLine } from './program';

export function counts(cells: (tiles: number) => number): Change {
  return ({ report }) => ({
    report: ({ board, score }) => report({ board: { ...board, tiles: cells(board.tiles) }, score }),
  });
}

function reportsTiles(instead: (tiles: number) => number): Change {
  return ({ report }) => ({ report: (play) => ({ score: play.score, tiles: instead(report(play).tiles) }) });
}

export const COUNTING: readonly Mistake[] = [
  ...SIDES.map((twice) =>
    mistake(
      'miscount',
      () => msg('mistake.countedTwice', { side: twice }),
      (program, side) => reportsTiles((tiles) => (side === twice ? 2 * tiles : 0))(program, side),
      'both',
    ),
  ),
  ...[1, -1].map((by) =>
    mistake(
      'score-off',
      () => msg('mistake.scoreOff', { by }),
      () => ({ firstScore: by }),
      'green',
    ),
  ),
  mistake(
    'miscount',
    () => msg('mistake.countsAll'),
    counts(() => maskThrough(5)),
  ),
  mistake(
    'miscount',
    () => msg('mistake.notCounted'),
    counts(() => 0),
  ),
  ...LINES_LEFT_OUT.map((lines) => {
    const counted = ~lineCells(lines);
    return mistake(
      'miscount',
      (on) => msg('mistake.linesNotCounted', { on, lines }),
      counts((tiles) => tiles & counted),
    );
  }),
  ...LANES_LEFT_OUT.map((lanes) => {
    const counted = ~onEveryLine(laneBits(lanes));
    return mistake(
      'miscount',
      (on) => msg('mistake.lanesNotCounted', { on, lanes }),
      counts((tiles) => tiles & counted),
    );
  }),
  ...[2, -1].map((times) =>
    mistake(
      'miscount',
      () => msg('mistake.countedAs', { times }),
      reportsTiles((tiles) => tiles * times),
    ),
  ),
  ...[0, LIGHT].map((unseen) =>
    mistake(
      'miscount',
      () => msg('mistake.countsEmpty'),
      counts((tiles) => maskThrough(5) & ~tiles & ~unseen),
    ),
  ),
  ...[1, -1, 2].map((by) =>
    mistake(
      'miscount',
      () => msg('mistake.countOff', { by }),
      reportsTiles((tiles) => tiles + by),
      'green',
    ),
  ),
];
