// What the panel shows of a fumen page.
import { msg, printable, verbatim, type Message } from '../../core';
import { pictureOf, splitLines, statementViewAt, type FilePage } from '../../game';
import { pageOfEntry, type PagePosition } from './page-position';
import { shownAt } from './shown';
import type { GameView, Sentence, Shown } from './view';

const MAX_ROOM = 300;

/** A placeholder that takes as much room as the largest comment. */
function roomFor(pages: readonly FilePage[]): string {
  const comments = [...new Set(pages.map(({ comment }) => comment.slice(0, MAX_ROOM)))];
  const longest = comments.reduce((most, comment) => (comment.length > most.length ? comment : most));
  const lines = Math.max(...comments.map((comment) => splitLines(comment).length));
  return printable(longest) + '\n.'.repeat(lines - splitLines(longest).length);
}

function extrasOf({ flags, garbage, pose, skippedComment }: FilePage): Sentence[] {
  const locks = !flags.includes('no lock');
  const notes: (Message | false | undefined)[] = [
    !locks && pose && msg('leaf.noLock', { piece: pose.piece }),
    garbage !== undefined && msg('leaf.garbage', { row: garbage }),
    locks && flags.includes('rise') && msg('leaf.rise'),
    locks && flags.includes('mirror') && msg('leaf.mirror'),
    skippedComment !== undefined && msg('fumen.commentSkipped', { text: skippedComment }),
  ];
  return notes.flatMap((text) => (text ? { text, weight: 'notable' } : []));
}

/** The whole page, unless the target is one of its statements or a phase was picked. */
export function shownOn({ page, point, isWhole }: PagePosition, picked?: number): Shown {
  if (!isWhole || picked !== undefined) return shownAt(point, picked);
  const scene = pictureOf(point.document, page);
  const events = point.document.stepAt(point.index)?.events ?? [];
  if (page.last < page.first || page.flags.includes('no lock'))
    return { scene, story: extrasOf(page), phases: [], phase: 0, events: page.steps < stepsAt(point) ? 0 : undefined };
  const whole = shownAt(point);
  const story = [...whole.story, ...extrasOf(page)];
  if (!page.pose) return { ...whole, story };
  const phase = statementViewAt(point).phases.findLastIndex(({ scene: { marks } }) =>
    marks.some(({ kind }) => kind === 'landed' || kind === 'cleared'),
  );
  return { ...whole, scene, story, phase, events: events.findIndex(({ type }) => type === 'locked') + 1 };
}

function stepsAt({ document, index }: PagePosition['point']): number {
  return document.entries[index]?.steps ?? 0;
}

/** True for a last page that has a piece in play, from which the user may want to play on. */
function hasPieceWaiting({ pages, page, point: { document, index } }: PagePosition): boolean {
  const summary = document.rules.summarize(document.stateAfter(index));
  return page === pages.at(-1) && !page.pose && 'active' in summary && summary.active !== null;
}

/** The view of a statement, with what its page adds. */
export function withPage(view: GameView, onPage: PagePosition): GameView {
  const { pages, page, at, isByPages, isWhole, point } = onPage;
  const marks = new Map(
    view.marks
      .map(({ kind, index }) => ({ kind, index: pageOfEntry(pages, index) }))
      .map((mark) => [`${mark.kind}${mark.index}`, mark]),
  );
  return {
    ...view,
    ...(isWhole &&
      page.last < page.first && {
        where: msg('common.line', { line: page.line + 1 }),
        title: verbatim(printable(point.document.lines.lineAt(page.line).trim())),
      }),
    ...(isByPages && { marks: [...marks.values()] }),
    ...(isByPages &&
      isWhole && {
        controls: undefined,
        story: hasPieceWaiting(onPage) ? [...view.story, { text: msg('leaf.playOn'), weight: 'plain' }] : view.story,
      }),
    page: {
      number: at + 1,
      count: pages.length,
      comment: printable(page.comment),
      room: roomFor(pages),
      isByPages,
    },
  };
}
