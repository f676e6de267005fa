// Compares a program's prints with a game. See docs/prints.md for what it reads, and for when it blames a program.
import { msg, type Message } from '../../core';
import type { RuleSet, Step } from '../../game';
import type { PrintedPair, PrintsComparison, Same, Unreadable } from './comparison';
import { describeBoard } from './describe';
import { expectedOf, type BoardShape } from './expected';
import { firstLeftOut } from './left-out';
import { pairOf } from './pairs';
import { readPrints } from './read';
import { answerIn, linesOf } from './text/lines';
import { endsShownBy, topRowOf, type Judgement } from './track';

/** The longest output that is read, in characters. A caller may stop collecting output just past this length. */
export const MAX_PRINTS = 32 * 2 ** 20;
export const MAX_STEPS = 100_000;

function unreadable(...sentences: Message[]): Unreadable {
  return { verdict: 'unreadable', message: msg('common.sentences', { sentences }) };
}

function adviceFor(shapes: readonly BoardShape[]): Message {
  return msg('prints.advice', { boards: shapes.map(({ grid }) => grid.name) });
}

function dropOf({ track }: Judgement, interval: number): number {
  return track.expected.intervals[interval]?.drop ?? 0;
}

function lineOf({ track }: Judgement, print: number): number {
  return (topRowOf(track, print) ?? track.rows.at(-1))?.line ?? 0;
}

/**
 * One judgement for each board that is wrong at the earliest wrong drop. If a board has several, the last one printed
 * is used.
 */
function firstWrongOf(judgements: readonly Judgement[]): Judgement[] {
  const wrongAt = (judgement: Judgement): number =>
    judgement.wrong ? dropOf(judgement, judgement.wrong.interval) : Infinity;
  const drop = Math.min(...judgements.map(wrongAt));
  const lateness = ({ wrong, track }: Judgement): number =>
    track.placement.top - (wrong?.shown.interval ?? 0) * track.rows.length;
  const earliest = judgements.filter((judgement) => judgement.wrong && wrongAt(judgement) === drop);
  const byBoard = new Map(
    earliest.sort((a, b) => lateness(a) - lateness(b)).map((one) => [one.track.expected.shape, one]),
  );
  return judgements.filter((judgement) => byBoard.get(judgement.track.expected.shape) === judgement);
}

/**
 * Finds the boards in what a program printed while it played `steps`, and compares them with the right ones. If it
 * wrote to both streams, pass standard error and then standard output, so that its answer comes last.
 */
export function comparePrints(rules: RuleSet, steps: readonly Step[], text: string): PrintsComparison {
  if (text.length > MAX_PRINTS) return unreadable(msg('prints.tooLarge', { most: MAX_PRINTS }));
  if (steps.length > MAX_STEPS) return unreadable(msg('prints.tooLong', { most: MAX_STEPS }));
  const game = expectedOf(rules, steps);
  if (game.boards.every(({ intervals }) => intervals.length === 0)) return unreadable(msg('prints.noDrops'));
  const shapes = [...new Set(game.boards.map(({ shape }) => shape))];
  const lines = linesOf(text);
  const printed = game.answer && answerIn(lines, game.answer);
  const numbers = printed?.numbers;
  const [given, due] = [numbers?.join(' '), game.answer?.join(' ') ?? ''];
  const surplus = numbers ? Number(numbers.at(-1)) - Number(game.answer?.at(-1)) : 0;
  // If each row is printed as one number, the answer's two numbers would be read as rows, so they are left out.
  const boardLines = printed && given === due ? lines.slice(0, printed.line - 1) : lines;
  const reading = readPrints(boardLines, game.boards, {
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

  const { judgements } = reading;
  const wrong = firstWrongOf(judgements);
  const doubts = judgements.flatMap((judgement) => {
    const { doubt, track } = judgement;
    const board = track.expected.shape.grid.name;
    return doubt ? [{ board, drop: dropOf(judgement, doubt.interval), line: lineOf(judgement, doubt.print) }] : [];
  });
  const [doubt] = doubts.sort((a, b) => a.drop - b.drop);
  if (doubt && wrong.length === 0) return unreadable(msg('prints.doubt', doubt), adviceFor(shapes));

  const pairs = judgements
    .flatMap((judgement) =>
      judgement.comparedPrints.map((comparedPrint) => ({
        judgement,
        comparedPrint,
        drop: dropOf(judgement, comparedPrint.interval),
        line: lineOf(judgement, comparedPrint.print),
      })),
    )
    .sort((a, b) => a.drop - b.drop || a.line - b.line);
  const pairAt = (index: number): PrintedPair => {
    const pair = pairs[index];
    if (!pair) throw new RangeError(`There is no pair ${index}: ${pairs.length} boards were compared.`);
    return pairOf(pair.judgement.track, pair.comparedPrint);
  };
  const notes = shapes.map((shape) => describeBoard(shape, reading, game.drops));
  const compared = { boards: pairs.length, pairAt, reading: notes };
  const [first] = wrong;
  if (!first?.wrong) {
    const line = firstLeftOut(shapes, reading);
    if (line !== undefined) return unreadable(msg('prints.leftOut', { boards: pairs.length, line }), adviceFor(shapes));
    const same: Same = { verdict: 'same', message: msg('prints.same', { boards: pairs.length }), ...compared };
    // Rows of bit masks are numbers too.
    if (given === undefined || given === due || (reading.rows.at(-1)?.line ?? 0) >= (printed?.line ?? 0)) return same;
    const wrongAnswer = msg('prints.wrongAnswer', { given, due });
    return { ...same, wrongAnswer, reading: [...notes, wrongAnswer] };
  }

  const drop = dropOf(first, first.wrong.interval);
  const board = wrong.length > 1 ? 'both' : first.track.expected.shape.grid.name;
  if (dropOf(first, first.wrong.shown.interval) > drop) notes.push(msg('prints.showsLater', { drop }));
  const before = first.wrong.interval - 1;
  const showsEndBefore = ({ track }: Judgement): boolean =>
    judgements.some((one) => one.track.expected === track.expected && endsShownBy(one).includes(before));
  const isEndSeen = before < 0 || wrong.every(showsEndBefore);
  if (!isEndSeen) notes.push(msg('prints.mayBeEarlier', { drop: dropOf(first, before) }));
  // Where prints are matched to drops by their content, the skipped ones may be wrong boards.
  const isFirst = isEndSeen && (first.isSteady || first.skippedCount === 0) && !(doubt && doubt.drop < drop);
  if (doubt && doubt.drop < drop) notes.push(msg('prints.doubt', doubt));
  const firstWrong = pairs.flatMap(({ judgement, comparedPrint }, at) =>
    wrong.includes(judgement) && comparedPrint === judgement.wrong?.shown ? [at] : [],
  );
  const message = msg(given === due ? 'prints.differsYetRight' : isFirst ? 'prints.differs' : 'prints.differsBy', {
    drop,
    board,
  });
  return { verdict: 'differs', message, drop, board, firstWrong, ...compared };
}
