import type { Side } from '../rules/monomino/model';
import type { Flaws } from './flawed';
import type { JudgeProblem } from './judge';

/** One precise way of being wrong. */
export interface Suspect {
  readonly sentence: string;
  readonly flaws: Readonly<Record<Side, Flaws>>;
}

interface Mistake {
  readonly sentence: string;
  /** The forms that it takes in real programs. */
  readonly forms: readonly Flaws[];
  /** Set if it can be made only where blocks fall by themselves, or only where they do not. */
  readonly cascades?: boolean;
}

const MISTAKES: readonly Mistake[] = [
  {
    sentence:
      'Blocks land in covered holes: the search for a free place starts from the far end, not from where the block comes in',
    forms: [{ landsInHoles: true }],
  },
  {
    sentence:
      'The second of two full lines is missed: the scan goes from the far end, and does not look at a line again after a shift',
    forms: [{ scan: 'far-end-once' }],
  },
  {
    sentence: 'Only one line is checked for a clear, but a domino can fill two at once',
    forms: [{ scan: 'block-far' }, { scan: 'block-near' }, { scan: 'farthest-full' }, { scan: 'nearest-full' }],
  },
  {
    sentence: 'The light zone is handled before the clears, but it must come after them',
    forms: [{ zoneFirst: true }],
  },
  {
    sentence: 'Only one line is dropped when both light lines are used, but two must go',
    forms: [{ overflowsOne: true }],
  },
  {
    sentence: 'The light lines are not shifted after a clear, but they move along with the rest',
    forms: [3, 2].flatMap((line) => [true, false].map((empties) => ({ shiftsInto: { line, empties } }))),
    cascades: false,
  },
  {
    sentence: 'Dominoes break apart as they fall, but they must stay rigid',
    forms: [{ breaksDominoes: true }],
    cascades: true,
  },
  {
    sentence: 'Only one wave is cleared, but blocks that fall can fill lines again',
    forms: [{ oneWave: true }],
    cascades: true,
  },
  {
    sentence:
      'This solves the other problem, 19235: in 20061 all behind a cleared line shifts as one, and nothing falls by itself',
    forms: [{ otherProblem: true }],
    cascades: false,
  },
  {
    sentence: 'This solves the other problem, 20061: in 19235 every block falls by itself after a clear',
    forms: [{ otherProblem: true }],
    cascades: true,
  },
];

const UNTURNED = 'Blocks are not turned for blue: a domino that lies across green lies along blue, and the reverse.';

/** People write green and blue apart, so most mistakes can be on both boards or on either. */
export function suspectsFor({ cascades }: JudgeProblem): Suspect[] {
  const forms = MISTAKES.filter((mistake) => (mistake.cascades ?? cascades) === cascades).flatMap(
    ({ sentence, forms }) => forms.map((flaws) => ({ sentence, flaws })),
  );
  return [
    ...forms.map(({ sentence, flaws }) => ({ sentence: `${sentence}.`, flaws: { green: flaws, blue: flaws } })),
    ...(['x', 'y'] as const).map((unturned) => ({ sentence: UNTURNED, flaws: { green: {}, blue: { unturned } } })),
    ...forms.map(({ sentence, flaws }) => ({
      sentence: `${sentence} (on green only).`,
      flaws: { green: flaws, blue: {} },
    })),
    ...forms.map(({ sentence, flaws }) => ({
      sentence: `${sentence} (on blue only).`,
      flaws: { green: {}, blue: flaws },
    })),
  ];
}
