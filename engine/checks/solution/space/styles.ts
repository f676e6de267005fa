// Ways to write a right program. All give the right boards, but each goes its own way once a mistake has made a
// board that the rules never do.
import { LANES } from '../../../game';
import type { JudgeProblem } from '../judge';
import { lineOf } from './blocks';
import { scanning } from './clearing';
import { counts } from './counting';
import { fallingBy } from './falling';
import { ALL_LINES, changed, type Change } from './mistake';
import { pushes, pushesForEach, pushesWhile } from './overflowing';
import { ENDLESS, keepCells, LIGHT, rightProgram, type Simulation } from './program';

const AS_IT_IS: Change = () => ({});

const FAR_FIRST_AGAIN: Change = () => ({
  scan(turn, phases) {
    for (let last = ALL_LINES.length - 1; turn.events.length < ENDLESS;) {
      const full = phases.full(turn.board.tiles) & ~LIGHT & ((2 << (last * LANES)) - 1);
      if (full === 0) return;
      last = lineOf(full);
      phases.clear(turn, [last], phases);
    }
  },
});

const WIPES_LIGHT: Change = ({ overflow }) => ({
  overflow(turn, phases) {
    overflow(turn, phases);
    keepCells(turn.board, ~LIGHT);
  },
});

/** One function finds where a block stops, whether it is dropped or falls. Tiles fall alone unless they lie across. */
const FALLS_AS_IT_SLIDES: Change = () => ({
  gravityOf: ({ slide }) => {
    const gravity = fallingBy((others, block) => slide(others | block, block, 0) ?? 0);
    return (board, side, cleared) => {
      board.lengthways = 0;
      return gravity(board, side, cleared);
    };
  },
});

/** The first is the real rules, and the first four differ only in where a block starts and in what is counted. */
export function stylesFor(problem: JudgeProblem): Simulation[] {
  const choices: readonly (readonly Change[])[] = [
    [AS_IT_IS, () => ({ start: 'inner' })],
    [AS_IT_IS, counts((tiles) => tiles & ~LIGHT)],
    problem.cascades
      ? [AS_IT_IS, FALLS_AS_IT_SLIDES]
      : [AS_IT_IS, () => ({ scan: scanning(ALL_LINES.slice(2)) }), FAR_FIRST_AGAIN],
    [
      AS_IT_IS,
      pushesWhile([1]),
      pushesForEach([0, 1]),
      pushesForEach([1, 1]),
      pushes((isUsed) => (isUsed(0) ? 2 : Number(isUsed(1)))),
      WIPES_LIGHT,
    ],
  ];
  const styles = choices.reduce(
    (sofar, changes) => changes.flatMap((change) => sofar.map((style) => changed(style, change, 'green'))),
    [rightProgram(problem)],
  );
  return [
    ...styles,
    ...styles.filter(({ start }) => start === 'outer').map((style): Simulation => ({ ...style, start: 'unknown' })),
  ];
}
