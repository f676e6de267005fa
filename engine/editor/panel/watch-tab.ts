// The panel's tab for a watched program.
import { onePage, paragraph, smallPrint, type Block } from '../../checks/shared';
import { sceneOfVariable, type Snapshot, type WatchView } from '../../checks/watch';
import { msg, verbatim, type Message } from '../../core';
import type { Action, ReportTab } from './report';

export const WATCH_SUBJECT = 'watch';
const MAX_CLASSES_NAMED = 4;

export type WatchActions = Readonly<Record<'choose' | 'lookInside', () => unknown>>;

function textOf({ status, snapshot }: WatchView): { title: Message; advice?: Message } {
  if (status === 'waiting') return { title: msg('watch.waiting'), advice: msg('watch.howToStart') };
  if (status === 'ended') return { title: msg('watch.ended'), advice: snapshot ? undefined : msg('watch.neverPaused') };
  if (status === 'reading') return { title: msg('watch.reading') };
  if (status === 'running' || !snapshot) return { title: msg('watch.running') };
  const { shown, isAmbiguous } = snapshot;
  if (shown.length === 0) return { title: msg('watch.noBoard'), advice: msg('watch.lookedFor') };
  return { title: isAmbiguous ? msg('watch.several') : msg('watch.yours', { count: shown.length }) };
}

function figuresOf({ path, line, shown }: Snapshot, isPast: boolean): Block {
  // Green goes before blue, as in the problem's statement.
  const figures = shown
    .toSorted((a, b) => Number(/blue/i.test(a.name)) - Number(/blue/i.test(b.name)))
    .map((variable) => ({ title: verbatim(variable.name), scene: sceneOfVariable(variable) }));
  return onePage({ heading: msg('watch.place', { file: path.replace(/.*[\\/]/, ''), line, isPast }), figures });
}

function notesOf({ shown, unopenedClasses, isCutShort }: Snapshot): Message[] {
  const classes = shown.length === 0 ? unopenedClasses.slice(0, MAX_CLASSES_NAMED) : [];
  return [
    ...(classes.length > 0 ? [msg('watch.unopened', { classes })] : []),
    ...(isCutShort ? [msg('watch.cutShort')] : []),
  ];
}

function buttonsOf({ shown, unopenedClasses }: Snapshot, actions: WatchActions): Action[] {
  return [
    ...(shown.length > 0 ? [{ label: msg('watch.choose'), run: actions.choose }] : []),
    ...(unopenedClasses.length > 0 ? [{ label: msg('watch.lookInside'), run: actions.lookInside }] : []),
  ];
}

export function watchTab(view: WatchView, actions: WatchActions): ReportTab {
  const { status, snapshot } = view;
  const { title, advice } = textOf(view);
  return {
    title,
    subject: WATCH_SUBJECT,
    tab: msg('watch.tab'),
    isLive: true,
    isStale: status !== 'paused',
    isQuiet: snapshot && snapshot.shown.length > 0 && !snapshot.isAmbiguous,
    actions: snapshot && status !== 'ended' ? buttonsOf(snapshot, actions) : [],
    body: [
      ...(snapshot?.path ? [figuresOf(snapshot, status !== 'paused')] : []),
      ...(advice ? [paragraph(advice)] : []),
      ...(snapshot ? notesOf(snapshot).map(smallPrint) : []),
    ],
  };
}
