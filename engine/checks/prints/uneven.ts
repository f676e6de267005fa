// Boards that are printed more often in some drops than in others, or in some drops only.
import {
  cropped,
  placementsIn,
  rowCountOf,
  similarity,
  valueAt,
  withLines,
  type Picture,
  type Placement,
  type Values,
} from '../shared';
import { isQuiet, lastOf, type Expected } from './expected';
import type { Strip } from './text/rows';
import {
  cellsOf,
  ENOUGH_PROOF,
  firstInZone,
  isOneBlock,
  momentShown,
  printOf,
  proofIn,
  type ComparedPrint,
  type Judgement,
  type PrintedAnswer,
  type Track,
} from './track';

/** How many prints in a row may show no moment of the rules, as those of a block on its way down do. */
const PATIENCE = 48;
/** How many prints are read to tell placements apart. */
const SAMPLE = 120;
const TALLEST = 48;

type Filter = (placement: Placement) => boolean;

interface Alignment {
  readonly track: Track;
  readonly sightings: readonly ComparedPrint[];
  /** The prints after the last that was right. */
  readonly rest: readonly Picture[];
  readonly prints: number;
}

/** Goes through the drops in order, leaving none out unless `maySkip`. Then every print must be right instead. */
function align(track: Track, maySkip: boolean, most = Infinity): Alignment {
  const { turns } = track.expected;
  const sightings: ComparedPrint[] = [];
  let rest: Picture[] = [];
  let [turn, moment, print] = [-1, 0, 0];
  for (; print < most && rest.length < (maySkip ? 1 : turn < 0 ? PATIENCE / 4 : PATIENCE); print++) {
    const yours = printOf(track, print);
    if (yours === undefined) break;
    if (turn < 0 && yours === '') continue;
    const last = sightings.at(-1)?.yours ?? '';
    let [next, shown] = [Math.max(turn, 0), -1];
    for (let at = turns[next]; at; at = turns[++next]) {
      shown = momentShown(track, at, yours, next === turn ? moment : 0);
      // A drop that leaves the board as it was cannot be told from the one before.
      if (shown >= 0 || (!maySkip && next > turn && cropped(lastOf(at), cellsOf(track)) !== last)) break;
    }
    if (shown < 0) rest.push(yours);
    else {
      [turn, moment, rest] = [next, shown, []];
      sightings.push({ print, turn, yours, right: yours });
    }
  }
  return { track, sightings, rest, prints: print };
}

function tracksIn({ rows, blockHeight }: Strip, expected: Expected, isLikely: Filter): Track[] {
  const { lanes, coreLines } = expected.shape;
  // Boards with nothing between them make one tall block.
  const divisors = Array.from({ length: TALLEST }, (_, at) => at + 1).filter((height) => rows.length % height === 0);
  const heights = blockHeight !== undefined && blockHeight <= TALLEST ? [blockHeight, 2 * blockHeight] : divisors;
  return heights.flatMap((period) =>
    placementsIn(rows, { lanes, lines: coreLines }, 0, period)
      .filter(
        (placement) =>
          placement.top + rowCountOf(placement) <= period && isLikely(placement) && isOneBlock(rows, placement),
      )
      .flatMap((placement) => {
        const farthest = Array.from({ length: lanes }, (_, lane) =>
          valueAt(rows, placement, (coreLines - 1) * lanes + lane),
        );
        const empties = [...new Set(farthest)].slice(0, 2).filter((value) => value !== undefined);
        return empties
          .map((empty): Values => ({ listed: [empty], are: 'empty' }))
          .map((values) => ({ expected, rows, placement, values, period }));
      }),
  );
}

function reachOf({ sightings }: Alignment): number {
  return new Set(sightings.map(({ turn }) => turn)).size;
}

/** The best by its first prints, read to the end, and with as many light lines as keep it right. */
function bestOf(tracks: readonly Track[], maySkip: boolean): Alignment | undefined {
  const isAtEnd = ({ track, sightings }: Alignment): number => {
    const final = track.expected.turns.at(-1);
    return Number(maySkip && final !== undefined && momentShown(track, final, sightings.at(-1)?.yours ?? '?') >= 0);
  };
  const byWorth = (a: Alignment, b: Alignment): number =>
    isAtEnd(b) - isAtEnd(a) ||
    reachOf(b) - reachOf(a) ||
    b.sightings.length - a.sightings.length ||
    a.prints - b.prints;
  const sampled = tracks
    .map((track) => align(track, maySkip, SAMPLE))
    .filter(({ sightings, rest }) => sightings.length > 0 && !(maySkip && rest.length > 0));
  let [best] = sampled
    .sort(byWorth)
    .slice(0, 6)
    .map(({ track }) => align(track, maySkip))
    .sort(byWorth);
  while (best && best.track.placement.lines < best.track.expected.shape.lines) {
    const placement = withLines(best.track.placement, best.track.placement.lines + 1);
    const wider = rowCountOf(placement) <= best.track.period ? align({ ...best.track, placement }, maySkip) : undefined;
    // A program that goes wrong anyway may do so in the light lines first.
    const isEarlier =
      best.rest.length > 0 &&
      wider &&
      isOneBlock(best.track.rows, placement) &&
      reachOf(wider) >= firstInZone(best.track);
    if (!wider || (reachOf(wider) < reachOf(best) && !isEarlier)) break;
    best = wider;
  }
  return best;
}

function everyDrop({ track, sightings, rest, prints }: Alignment, answer: PrintedAnswer): Judgement | undefined {
  const { turns } = track.expected;
  const last = sightings.at(-1);
  const turn = last && turns[last.turn];
  if (!last || !turn || proofIn(track, sightings) < ENOUGH_PROOF) return undefined;
  // A drop that ends in a print with no moment was not seen to end well, though the next one is right.
  const unseen = sightings.find(({ print, turn: at, yours }, index) => {
    const [next, whole] = [sightings[index + 1], turns[at]];
    return (
      next && whole && next.turn > at && next.print > print + 1 && yours !== cropped(lastOf(whole), cellsOf(track))
    );
  });
  const earlier = unseen && answer.is === 'wrong' ? { turn: unseen.turn, print: unseen.print + 1 } : undefined;
  const finding = {
    track,
    isSteady: false,
    sightings,
    doubt: earlier,
    passedOver: prints - rest.length - sightings.length,
  };
  const isSettled = last.yours === cropped(lastOf(turn), cellsOf(track));
  const suspect = isSettled ? last.turn + 1 : last.turn;
  const due = turns[suspect];
  if (rest.length === 0 || !due) return finding;

  const doubt = { turn: suspect, print: last.print + 1 };
  const near = rest.slice(0, 6);
  const goesOn = turns
    .slice(suspect + 1, suspect + 12)
    .some((later) => near.some((print) => print !== '' && momentShown(track, later, print) >= 0));
  if (goesOn || answer.is === 'right' || (answer.is === 'absent' && rest.length < near.length + 1))
    return { ...finding, doubt };
  const right = cropped(lastOf(due), cellsOf(track));
  const likeness = near.map((print) => similarity(print, right));
  const closest = likeness.indexOf(Math.max(...likeness));
  const shown = { print: doubt.print + closest, turn: suspect, yours: near[closest] ?? '', right };
  return { ...finding, sightings: [...sightings, shown], wrong: { turn: suspect, shown } };
}

/** In a long game most boards come up at some time, so the prints must be at times that make sense. */
function someDrops({ track, sightings, rest }: Alignment): Judgement | undefined {
  const { turns, shape } = track.expected;
  const final = turns.at(-1);
  const last = sightings.at(-1);
  if (!final || !last || rest.length > 0) return undefined;
  const isAtEnd = momentShown(track, final, last.yours) >= 0;
  const isAtClears = sightings.every(({ turn, yours }) =>
    turns.slice(turn, turn + 2).some((at) => !isQuiet(at) && momentShown(track, at, yours) >= 0),
  );
  const isWhole = track.placement.lines > shape.coreLines || cellsOf(track) >= ENOUGH_PROOF;
  const hasProof = proofIn(track, sightings) >= ENOUGH_PROOF;
  if (!(isAtEnd ? hasProof || (isWhole && last.yours.length > shape.lanes) : isAtClears && hasProof)) return undefined;
  const dated = isAtEnd ? [...sightings.slice(0, -1), { ...last, turn: turns.length - 1 }] : sightings;
  return { track, isSteady: false, sightings: dated, passedOver: 0 };
}

export function judgeUneven(
  strips: readonly Strip[],
  kinds: readonly Expected[],
  answer: PrintedAnswer,
  isLikely: Filter,
): Judgement | undefined {
  const tracks = kinds
    .filter(({ every }) => every === 'drop')
    .flatMap((expected) => strips.flatMap((strip) => tracksIn(strip, expected, isLikely)));
  const inOrder = bestOf(tracks, false);
  const finding = inOrder && everyDrop(inOrder, answer);
  if (
    finding &&
    !finding.wrong &&
    !finding.doubt &&
    finding.sightings.at(-1)?.turn === finding.track.expected.turns.length - 1
  )
    return finding;
  const skipping = bestOf(tracks, true);
  const sparse = skipping && someDrops(skipping);
  // A few right prints under a label of their own say nothing against the others.
  return sparse && sparse.sightings.length >= (finding?.sightings.length ?? 0) ? sparse : finding;
}
