// A watched program as the panel shows it.
import { MOST_STEPS } from '../../checks/prints';
import { onePage, paragraph, smallPrint, type Figure } from '../../checks/shared';
import {
  gameOf,
  isAtRest,
  isByColumns,
  rightScene,
  yoursScene,
  type Game,
  type Shown,
  type Sight,
  type Standing,
  type WatchView,
} from '../../checks/watch';
import { msg, verbatim, type Failure, type Message } from '../../core';
import { headingOf, type GameDocument } from '../../game';
import { doubtIn } from './game-view';
import type { ReportTab } from './report';

export const WATCH_SUBJECT = 'watch';

export type WatchActions = Readonly<Record<'seek' | 'stopSeeking' | 'choose' | 'lookInside', () => unknown>>;

type Words = Pick<ReportTab, 'title' | 'outcome'> & { readonly paragraphs: readonly Message[] };

/** Against a game with a line missing, a right program would be blamed. */
export function gameToWatch(name: string, document: GameDocument): Game | Failure {
  const doubt = doubtIn(document);
  if (doubt)
    return { code: 'usage', message: msg('watch.badGame', { name, cause: headingOf(doubt.span, doubt.message) }) };
  if (document.timeline.length > MOST_STEPS)
    return { code: 'limit', message: msg('watch.longGame', { most: MOST_STEPS }) };
  return gameOf(name, document.rules, document.timeline.steps.slice());
}

const boardOf = ({ reading }: Standing): string => reading.course.shape.grid.name;
const whenOf = ({ moment: { drop, phase } }: Standing): Message => msg('watch.moment', { drop, phase });

function figuresOf(shown: Shown, all: readonly Standing[]): Figure[] {
  const own = all.filter(({ reading }) => reading.name === shown.name);
  const yours = {
    title: verbatim(isByColumns(own) ? `${shown.name}[x][y]` : shown.name),
    scene: yoursScene(shown, own),
  };
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) return [yours];
  const isOneMoment = first.moment.drop === last.moment.drop && first.moment.phase === last.moment.phase;
  const moments = isOneMoment
    ? [whenOf(first)]
    : own.map((one) => msg('watch.boardAt', { board: boardOf(one), when: whenOf(one) }));
  return [yours, { title: msg('watch.right', { moments }), scene: rightScene(shown, own) }];
}

/** Green before blue, and those that are no board of the game last, so that each pair stays together. */
function allFigures({ shown, standings }: Sight): Figure[] {
  const order = ({ name }: Shown): number =>
    standings.findIndex(({ reading }) => reading.name === name) + 1 || Infinity;
  const isBlue = ({ name }: Shown): number => Number(/blue/i.test(name));
  return shown
    .toSorted((a, b) => order(a) - order(b) || isBlue(a) - isBlue(b))
    .flatMap((one) => figuresOf(one, standings));
}

function faultWords(standings: readonly Standing[]): Words | undefined {
  const faults = standings.flatMap((one) => (one.fault ? [{ ...one.fault, board: boardOf(one) }] : []));
  const [first, second] = faults.sort((a, b) => a.drop - b.drop);
  if (!first) return undefined;
  const { drop, lastRight, isUnfinished } = first;
  const board = second?.drop === drop ? 'both' : first.board;
  const isWatched = lastRight && (lastRight.drop === drop || (lastRight.drop === drop - 1 && isAtRest(lastRight)));
  const cause = isUnfinished
    ? msg('watch.unfinished', { drop })
    : isWatched || drop === 1
      ? msg('watch.mayBePartWay')
      : msg('watch.mayBeEarlier', {
          lastRight: lastRight && msg('watch.moment', { drop: lastRight.drop, phase: lastRight.phase }),
        });
  return { title: msg('watch.differs', { board, drop }), outcome: 'failed', paragraphs: [cause] };
}

function pausedWords({ shown, standings, game, isAmbiguous }: Sight): Words {
  if (shown.length === 0) return { title: msg('watch.noBoard'), paragraphs: [msg('watch.lookedFor')] };
  const [furthest] = standings.toSorted(
    (a, b) => b.moment.drop - a.moment.drop || Number(isAtRest(a.moment)) - Number(isAtRest(b.moment)),
  );
  if (!game || !furthest) {
    const paragraphs = [game ? msg('watch.notFollowing', { game: game.name }) : msg('watch.openGame')];
    return { title: isAmbiguous ? msg('watch.several') : msg('watch.yours', { count: shown.length }), paragraphs };
  }
  const { drop, phase } = furthest.moment;
  const boards = standings.map(boardOf);
  const areApart = standings.some(({ moment }) => moment.drop !== drop);
  return (
    faultWords(standings) ?? {
      title: areApart
        ? msg('watch.matchesApart', { board: boardOf(furthest), when: whenOf(furthest) })
        : msg('watch.matches', { boards, drop, drops: game.drops, phase }),
      outcome: boards.length === game.shapes.length ? 'passed' : undefined,
      paragraphs: standings
        .filter(({ moment }) => !isAtRest(moment) && moment.phase !== 'moving')
        .map((one) => msg('watch.moreToCome', { board: boardOf(one), drop: one.moment.drop })),
    }
  );
}

function endedWords(sight: Sight | undefined): Words {
  if (!sight) return { title: msg('watch.ended'), paragraphs: [msg('watch.neverPaused')] };
  const { game, standings } = sight;
  const fault = faultWords(standings);
  const unseen = standings
    .filter(({ moment, reading }) => moment !== reading.course.moments.at(-1))
    .map((one) => msg('watch.boardAt', { board: boardOf(one), when: whenOf(one) }));
  const last = !game
    ? []
    : standings.length === 0
      ? [msg('watch.notCompared')]
      : [
          fault?.title ??
            (unseen.length > 0 ? msg('watch.unseen', { unseen, drops: game.drops }) : msg('watch.rightAtEnd')),
        ];
  return { title: msg('watch.ended'), paragraphs: last };
}

function wordsOf({ status, sight, isSeeking, trouble }: WatchView): Words {
  if (status === 'ended') return endedWords(sight);
  if (status === 'waiting') return { title: msg('watch.waiting'), paragraphs: [msg('watch.howToStart')] };
  if (isSeeking) return { title: msg('watch.seeking'), paragraphs: [] };
  if (status === 'reading') return { title: msg('watch.looking'), paragraphs: [] };
  if (status === 'running' || !sight) return { title: msg('watch.running'), paragraphs: [] };
  const words = pausedWords(sight);
  return trouble ? { ...words, paragraphs: [trouble.message] } : words;
}

function isMissingBoards({ shown, game, standings }: Sight): boolean {
  return game ? standings.length < game.shapes.length : shown.length === 0;
}

function notesOf(sight: Sight): Message[] {
  const { game, standings, unopened, isCutShort } = sight;
  const readings = standings.map(({ reading: { name, placement, values, course } }) =>
    msg('watch.reading', {
      board: course.shape.grid.name,
      name,
      floor: placement.floor,
      values: msg('prints.values', values),
    }),
  );
  const missing =
    standings.length === 0
      ? []
      : (game?.shapes ?? []).filter((shape) => !standings.some(({ reading }) => reading.course.shape === shape));
  return [
    ...missing.map(({ grid }) => msg('watch.notFound', { board: grid.name })),
    ...(unopened.length > 0 && isMissingBoards(sight) ? [msg('watch.unopened', { names: unopened.slice(0, 4) })] : []),
    ...(isCutShort ? [msg('watch.cutShort')] : []),
    ...(game && readings.length > 0
      ? [msg('common.sentences', { sentences: [msg('watch.comparedWith', { game: game.name }), ...readings] })]
      : []),
  ];
}

function actionsOf({ status, sight, isSeeking }: WatchView, act: WatchActions): ReportTab['actions'] {
  if (isSeeking) return [{ label: msg('watch.stopSeeking'), run: act.stopSeeking }];
  if (!sight || status === 'ended') return [];
  const seek = sight.game ? [{ label: msg('watch.seek'), run: act.seek }] : [];
  const choose = sight.hasCandidates ? [{ label: msg('watch.choose'), run: act.choose }] : [];
  const mayBeInside = sight.unopened.length > 0 && isMissingBoards(sight);
  return [...seek, ...choose, ...(mayBeInside ? [{ label: msg('watch.lookInside'), run: act.lookInside }] : [])];
}

function needsAction({ game, standings, isAmbiguous, shown }: Sight): boolean {
  return game ? !standings.some(({ fault }) => fault) : isAmbiguous || shown.length === 0;
}

export function watchTab(view: WatchView, act: WatchActions): ReportTab {
  const { status, sight, isSeeking } = view;
  const file = sight?.path.replace(/.*[\\/]/, '') ?? '';
  const heading = msg('watch.place', { file, line: sight?.line ?? 0, isPast: status !== 'paused' });
  const { paragraphs, ...words } = wordsOf(view);
  return {
    ...words,
    subject: WATCH_SUBJECT,
    tab: msg('watch.tab'),
    isLive: true,
    isStale: status !== 'paused',
    isQuiet: isSeeking || (sight && !needsAction(sight)),
    actions: actionsOf(view, act),
    body: [
      ...(sight && file ? [onePage({ heading, figures: allFigures(sight) })] : []),
      ...paragraphs.map(paragraph),
      ...(sight ? notesOf(sight).map(smallPrint) : []),
    ],
  };
}
