import type { ParserState } from '../language/parser';
import type { Checkpoint, Lead } from '../timeline/projector';
import type { Marks } from './landmarks';
import type { Entry } from './played';
import type { Bookmark } from './player';
import type { PlayProgress } from './playthrough';

export const STRETCH_LINES = 32;

/** A few lines of a file, and what came of them. */
export interface Stretch {
  readonly line: number;
  readonly texts: readonly string[];
  readonly entries: readonly Entry[];
  /** Counted from its first entry. */
  readonly marks: Marks;
  readonly start: Bookmark;
  readonly end: Bookmark;
}

/**
 * The parser's state, if it cannot bear on what the next line means. It can in a board, and before the first step,
 * where `rules` or a judge's count may still come.
 */
function settledParser({ game, file }: Bookmark): Readonly<ParserState> | undefined {
  return 'stage' in file || !game.last || file.open ? undefined : file;
}

/** Whether it had no problem. A problem's words can name a line or a step, so it is found afresh. */
function wasClean({ start, end }: Stretch): boolean {
  // Each problem makes a new tally, until the file is hopeless.
  return start.game.tally === end.game.tally && !end.game.tally.isHopeless;
}

/** One with a problem cannot be moved. The one that it replaced can, once the edit that spoilt the game is undone. */
export function worthKeeping(stretch: Stretch, former: Stretch | undefined): Stretch {
  return former?.texts.length === stretch.texts.length && wasClean(former) && !wasClean(stretch) ? former : stretch;
}

function movedEntries(entries: readonly Entry[], lines: number, lead: Lead, first: Checkpoint): Entry[] {
  let checkpoint = first;
  return entries.map((entry) => {
    const { line, column, endLine, endColumn } = entry.span;
    const span = lines === 0 ? entry.span : { line: line + lines, column, endLine: endLine + lines, endColumn };
    const steps = entry.steps + lead.steps;
    if (entry.kind === 'check') return { ...entry, span, steps };
    if (entry.checkpoint.steps + lead.steps > checkpoint.steps) checkpoint = entry.checkpoint.ledBy(lead);
    return { kind: 'step', span, steps, command: entry.command, events: entry.events, checkpoint };
  });
}

/** The game after entries that start from a checkpoint of their own, and lead to `latest`. */
function progressAfter(before: PlayProgress, entries: readonly Entry[], latest: Checkpoint): PlayProgress {
  const steps = entries.filter((entry) => entry.kind === 'step');
  const last = steps.at(-1);
  if (!last) return before;
  const { checkpoint, command, span } = last;
  const countSince = last.steps - checkpoint.steps;
  const since = steps.slice(-countSince).map(({ events }) => events);
  return { ...before, standing: { checkpoint, since }, latest, last: { command, line: span.line } };
}

/**
 * What the same lines would give at `line`, played from `start`, where that follows without playing them: the game
 * is as it was but for its score, so each command has the same events. Lines, steps and scores move by a constant.
 */
export function movedStretch(old: Stretch, line: number, start: Bookmark): Stretch | undefined {
  const [parser, oldFirst, oldLast] = [start, old.start, old.end].map(settledParser);
  if (!parser || !oldFirst || !oldLast || !wasClean(old)) return undefined;
  const lead = start.game.latest.leadOver(old.start.game.latest);
  // An `expect` may be of the score.
  if (!lead || (lead.score !== 0 && old.entries.some(({ kind }) => kind === 'check'))) return undefined;

  const entries = movedEntries(old.entries, line - old.line, lead, start.game.latest);
  const game = progressAfter(start.game, entries, old.end.game.latest.ledBy(lead));
  const file = { ...parser, drops: parser.drops + oldLast.drops - oldFirst.drops };
  return { line, texts: old.texts, entries, marks: old.marks, start, end: { game, file } };
}
