// Tries each syntax, and weighs what is found in it.
import { cropped, withLines } from '../shared';
import { hasEveryRow, isExact, steadyFindings } from './believe';
import { choose, type Choice } from './choose';
import { lastOf, type BoardShape, type Expected } from './expected';
import { candidatesIn, withPartners } from './search';
import { stripsOf, type Row, type Strip } from './text/rows';
import { SYNTAXES, type Syntax } from './text/syntaxes';
import { cellsOf, ENOUGH_PROOF, proofIn, topRowOf, type Judgement, type PrintedAnswer } from './track';
import { judgeUneven } from './uneven';

export interface PrintsReading {
  readonly syntax: Syntax['name'];
  readonly findings: readonly Judgement[];
  /** Every row in the prints, as that syntax reads them. */
  readonly rows: readonly Row[];
}

/** A syntax that finds nothing in so many lines is not tried on the rest. */
const HEAD = 1500;

/** The last drop up to which all is right. */
function reachOf({ track, sightings, wrong, doubt }: Judgement): number {
  const turn = Math.min(wrong?.shown.turn ?? Infinity, doubt?.turn ?? Infinity, (sightings.at(-1)?.turn ?? -1) + 1);
  return track.expected.turns[turn - 1]?.drop ?? 0;
}

function isClean({ wrong, doubt }: Judgement): boolean {
  return !wrong && !doubt;
}

/** An extra print puts a track out of step for good. One that comes right again was in step, and so was wrong. */
function hasSlipped({ track, sightings, wrong }: Judgement): boolean {
  const later = sightings.filter(({ turn }) => turn > (wrong?.shown.turn ?? Infinity));
  return (
    wrong !== undefined &&
    !isExact(track) &&
    later.filter(({ yours, right }) => yours === right).length * 2 <= later.length
  );
}

/** It must account for the very print that is blamed, or show the board that the drop should end with. */
function overrules(uneven: Judgement, steady: Judgement): boolean {
  const { track, wrong } = steady;
  const turn = wrong && track.expected.turns[wrong.shown.turn];
  if (!wrong || !turn || reachOf(uneven) < turn.drop) return false;
  const row = topRowOf(track, wrong.shown.print)?.index ?? 0;
  const final = cropped(lastOf(uneven.track.expected.turns[turn.drop - 1] ?? turn), cellsOf(uneven.track));
  return uneven.sightings.some(({ print, turn: at, yours }) => {
    const after = (topRowOf(uneven.track, print)?.index ?? 0) - row;
    if (after === 0) return at !== turn.drop - 1 && hasSlipped(steady);
    return (
      after > 0 && at === turn.drop - 1 && yours === final && uneven.track.placement.lines >= track.placement.lines
    );
  });
}

function findingsOn(
  shape: BoardShape,
  choices: readonly Choice[],
  strips: readonly Strip[],
  boards: readonly Expected[],
  answer: PrintedAnswer,
  isRare: boolean,
): Judgement[] {
  const kinds = boards.filter((expected) => expected.shape === shape);
  const steady = steadyFindings(shape, choices, answer, strips[0]?.rows ?? []);
  const isComplete = ({ track, sightings, passedOver }: Judgement): boolean =>
    sightings.length + passedOver >= track.expected.turns.length - 1;
  if (steady.every(isClean) && steady.some(isComplete)) return steady;
  if (steady.some(({ wrong, track }) => wrong && isExact(track) && hasEveryRow(track))) return steady;
  // A rare syntax makes wide rows of any text. Only a placement that has been right twice running is worth the time.
  const leads = choices
    .filter(({ track }) => track.expected.shape === shape && track.score >= 2)
    .map(({ track }) => withLines(track.placement, shape.coreLines));
  if (isRare && leads.length === 0) return steady;
  const uneven = judgeUneven(
    strips,
    kinds,
    answer,
    ({ floor, left, isMirrored }) =>
      !isRare || leads.some((lead) => lead.floor === floor && lead.left === left && lead.isMirrored === isMirrored),
  );
  if (!uneven) return steady;
  const faulty = steady.filter((finding) => !isClean(finding));
  const reach = faulty.length > 0 ? Math.min(...faulty.map(reachOf)) : Math.max(0, ...steady.map(reachOf));
  if (!faulty.some(({ wrong }) => wrong))
    return reachOf(uneven) > reach || (uneven.wrong && reachOf(uneven) === reach) ? [uneven] : steady;
  return faulty.every((finding) => !finding.wrong || overrules(uneven, finding)) ? [uneven] : steady;
}

function findingsIn(
  rows: readonly Row[],
  boards: readonly Expected[],
  least: number,
  answer: PrintedAnswer,
  isRare: boolean,
): Judgement[] {
  const strips = stripsOf(rows, least);
  const choices = choose(
    withPartners(strips.flatMap((strip) => boards.flatMap((expected) => candidatesIn(strip.rows, expected)))),
  );
  const shapes = new Set(boards.map(({ shape }) => shape));
  return [...shapes].flatMap((shape) => findingsOn(shape, choices, strips, boards, answer, isRare));
}

/** How many drops are accounted for, over all the boards. */
function worthOf(findings: readonly Judgement[]): number {
  const reaches = new Map<BoardShape, number>();
  for (const finding of findings) {
    const { shape } = finding.track.expected;
    reaches.set(shape, Math.max(reaches.get(shape) ?? 0, reachOf(finding) + 0.5));
  }
  return [...reaches.values()].reduce((sum, reach) => sum + reach, 0);
}

export function readPrints(
  lines: readonly string[],
  boards: readonly Expected[],
  answer: PrintedAnswer,
): PrintsReading | undefined {
  const lanes = Math.max(...boards.map(({ shape }) => shape.lanes));
  const least = Math.min(...boards.flatMap(({ shape }) => [shape.lanes, shape.coreLines]));
  let best: PrintsReading | undefined;
  for (const [index, { name, rowsOf }] of SYNTAXES.entries()) {
    const read = (rows: readonly Row[]): Judgement[] => findingsIn(rows, boards, least, answer, index > 0);
    if (index > 0 && lines.length > 2 * HEAD && read(rowsOf(lines.slice(0, HEAD), least, lanes)).length === 0) continue;
    const rows = rowsOf(lines, least, lanes);
    const findings = read(rows);
    // The rarer syntaxes make rows of any text, so they must show more.
    const hasProof = findings.some(
      ({ track, sightings }) => proofIn(track, sightings) >= (index === 0 ? 0 : Math.min(ENOUGH_PROOF, 32)),
    );
    if (hasProof && worthOf(findings) > worthOf(best?.findings ?? [])) best = { syntax: name, findings, rows };
    if (best?.findings.every(({ doubt }) => !doubt) && (name !== 'columns' || best.findings.every(isClean))) break;
  }
  return best;
}
