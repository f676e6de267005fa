// Compares a program's prints with a game. See docs/prints.md for what it reads, and for when it blames a program.
import { msg, type Message } from '../../core';
import type { RuleSet, Step } from '../../game';
import type { PrintedPair, PrintsComparison, Unreadable } from './comparison';
import { describeBoard } from './describe';
import { expectedOf, type BoardShape } from './expected';
import { firstLeftOut } from './left-out';
import { pairOf } from './pairs';
import { readPrints } from './read';
import { answerIn, linesOf } from './text/lines';
import { topRowOf, type Judgement } from './track';

/** In characters. A caller that collects a program's output can stop just past it. */
export const MOST_PRINTS = 32 * 2 ** 20;
export const MOST_STEPS = 100_000;

function unreadable(...sentences: Message[]): Unreadable {
  return { verdict: 'unreadable', message: msg('common.sentences', { sentences }) };
}

function adviceFor(shapes: readonly BoardShape[]): Message {
  return msg('prints.advice', { boards: shapes.map(({ grid }) => grid.name) });
}

function dropOf({ track }: Judgement, turn: number): number {
  return track.expected.turns[turn]?.drop ?? 0;
}

function lineOf({ track }: Judgement, print: number): number {
  return (topRowOf(track, print) ?? track.rows.at(-1))?.line ?? 0;
}

/** For each board that is wrong at the earliest drop, the last of its prints in that drop, as the most settled. */
function firstWrongOf(findings: readonly Judgement[]): Judgement[] {
  const wrongAt = (finding: Judgement): number => (finding.wrong ? dropOf(finding, finding.wrong.turn) : Infinity);
  const drop = Math.min(...findings.map(wrongAt));
  const lateness = ({ wrong, track }: Judgement): number =>
    track.placement.top - (wrong?.shown.turn ?? 0) * track.rows.length;
  const earliest = findings.filter((finding) => finding.wrong && wrongAt(finding) === drop);
  const byBoard = new Map(
    earliest.sort((a, b) => lateness(a) - lateness(b)).map((one) => [one.track.expected.shape, one]),
  );
  return findings.filter((finding) => byBoard.get(finding.track.expected.shape) === finding);
}

/**
 * Finds the boards in what a program printed while it played `steps`, and compares them with the right ones. If it
 * wrote to both streams, pass standard error and then standard output, so that its answer comes last.
 */
export function comparePrints(rules: RuleSet, steps: readonly Step[], text: string): PrintsComparison {
  if (text.length > MOST_PRINTS) return unreadable(msg('prints.tooLarge', { most: MOST_PRINTS }));
  if (steps.length > MOST_STEPS) return unreadable(msg('prints.tooLong', { most: MOST_STEPS }));
  const game = expectedOf(rules, steps);
  if (game.boards.every(({ turns }) => turns.length === 0)) return unreadable(msg('prints.noDrops'));
  const shapes = [...new Set(game.boards.map(({ shape }) => shape))];
  const lines = linesOf(text);
  const numbers = game.answer && answerIn(lines, game.answer.length);
  const [given, due] = [numbers?.join(' '), game.answer?.join(' ') ?? ''];
  const surplus = numbers ? Number(numbers.at(-1)) - Number(game.answer?.at(-1)) : 0;
  const reading = readPrints(lines, game.boards, {
    is: given === undefined ? 'absent' : given === due ? 'right' : 'wrong',
    surplus,
  });
  if (!reading) {
    const sizes = shapes.map(({ grid, lanes, lines, coreLines }) => ({
      board: grid.name,
      lanes,
      lines: grid.hasHiddenRows ? coreLines : lines,
    }));
    return unreadable(msg('prints.lookedFor', { sizes }), adviceFor(shapes));
  }

  const { findings } = reading;
  const wrong = firstWrongOf(findings);
  const doubts = findings.flatMap((finding) => {
    const { doubt, track } = finding;
    const board = track.expected.shape.grid.name;
    return doubt ? [{ board, drop: dropOf(finding, doubt.turn), line: lineOf(finding, doubt.print) }] : [];
  });
  const [doubt] = doubts.sort((a, b) => a.drop - b.drop);
  if (doubt && wrong.length === 0) return unreadable(msg('prints.doubt', doubt), adviceFor(shapes));

  const pairs = findings
    .flatMap((finding) =>
      finding.sightings.map((sighting) => ({
        finding,
        sighting,
        drop: dropOf(finding, sighting.turn),
        line: lineOf(finding, sighting.print),
      })),
    )
    .sort((a, b) => a.drop - b.drop || a.line - b.line);
  const pairAt = (index: number): PrintedPair => {
    const pair = pairs[index];
    if (!pair) throw new RangeError(`There is no pair ${index}: ${pairs.length} boards were compared.`);
    return pairOf(pair.finding.track, pair.sighting);
  };
  const notes = shapes.map((shape) => describeBoard(shape, reading, game.drops));
  const compared = { boards: pairs.length, pairAt, reading: notes };
  const [first] = wrong;
  if (!first?.wrong) {
    const line = firstLeftOut(shapes, reading);
    if (line !== undefined) return unreadable(msg('prints.leftOut', { boards: pairs.length, line }), adviceFor(shapes));
    if (given !== undefined && given !== due) notes.push(msg('prints.wrongAnswer', { given, due }));
    return { verdict: 'same', message: msg('prints.same', { boards: pairs.length }), ...compared };
  }

  const drop = dropOf(first, first.wrong.turn);
  const board = wrong.length > 1 ? 'both' : first.track.expected.shape.grid.name;
  if (dropOf(first, first.wrong.shown.turn) > drop) notes.push(msg('prints.showsLater', { drop }));
  if (first.wrong.mayBeEarlier) notes.push(msg('prints.mayBeEarlier', { drop }));
  if (doubt && doubt.drop < drop) notes.push(msg('prints.doubt', doubt));
  const firstWrong = pairs.flatMap(({ finding, sighting }, at) =>
    wrong.includes(finding) && sighting === finding.wrong?.shown ? [at] : [],
  );
  const message = msg(given === due ? 'prints.differsYetRight' : 'prints.differs', { drop, board });
  return { verdict: 'differs', message, drop, board, firstWrong, ...compared };
}
