// What the panel shows of a fumen page.
import { msg, printable, verbatim, type Message } from '../../core';
import { pictureOf, splitLines, statementViewAt, type FilePage } from '../../game';
import { pageOfEntry, type Leaf } from './leaf';
import { shownAt } from './shown';
import type { GameView, Sentence, Shown } from './view';

const MOST_ROOM = 300;

function roomFor(pages: readonly FilePage[]): string {
  const comments = [...new Set(pages.map(({ comment }) => comment.slice(0, MOST_ROOM)))];
  const longest = comments.reduce((most, comment) => (comment.length > most.length ? comment : most));
  const lines = Math.max(...comments.map((comment) => splitLines(comment).length));
  return printable(longest) + '\n.'.repeat(lines - splitLines(longest).length);
}

function extrasOf({ flags, garbage, pose, skippedComment }: FilePage): Sentence[] {
  const locks = !flags.includes('no lock');
  const told: (Message | false | undefined)[] = [
    !locks && pose && msg('leaf.noLock', { piece: pose.piece }),
    garbage !== undefined && msg('leaf.garbage', { row: garbage }),
    locks && flags.includes('rise') && msg('leaf.rise'),
    locks && flags.includes('mirror') && msg('leaf.mirror'),
    skippedComment !== undefined && msg('fumen.commentSkipped', { text: skippedComment }),
  ];
  return told.flatMap((text) => (text ? { text, weight: 'notable' } : []));
}

/** The page itself, unless the leaf is at one of its statements, or a phase was picked. */
export function shownOn({ page, point, isWhole }: Leaf, picked?: number): Shown {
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

function stepsAt({ document, index }: Leaf['point']): number {
  return document.entries[index]?.steps ?? 0;
}

/** True for a last page that has a piece in play, from which the user may want to play on. */
function hasPieceWaiting({ pages, page, point: { document, index } }: Leaf): boolean {
  const summary = document.rules.summarize(document.stateAfter(index));
  return page === pages.at(-1) && !page.pose && 'active' in summary && summary.active !== null;
}

/** The view of a statement, with what its page adds. */
export function withPage(view: GameView, leaf: Leaf): GameView {
  const { pages, page, at, isLeafing, isWhole, point } = leaf;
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
    ...(isLeafing && { marks: [...marks.values()] }),
    ...(isLeafing &&
      isWhole && {
        controls: undefined,
        story: hasPieceWaiting(leaf) ? [...view.story, { text: msg('leaf.playOn'), weight: 'plain' }] : view.story,
      }),
    page: {
      number: at + 1,
      count: pages.length,
      comment: printable(page.comment),
      room: roomFor(pages),
      isLeafing,
    },
  };
}
