import { hasErrors, msg, type Diagnostic, type Message } from '../../core';
import { headingOf, statementTitle, type GameDocument, type GamePoint } from '../../game';
import { rulesErrorIn } from '../services/problems';
import { frameAt, framed } from './framing';
import { comparedWith, type Lock } from './lock';
import type { PagePosition } from './page-position';
import { shownOn, withPage } from './page-view';
import { restViewsAt } from './rests';
import { scrubberMarks } from './scrubber';
import { shownAt } from './shown';
import type { ControlsView, EmptyView, GameView } from './view';

export interface GameViewOptions {
  readonly file: string;
  readonly phase?: number;
  readonly lock?: Lock;
  /** Where the debugger is paused in this game. */
  readonly pause?: GamePoint;
  readonly onPage?: PagePosition;
  readonly isHidden?: boolean;
  readonly isPlaying?: boolean;
}

/** The first problem that may make the boards wrong. A failed `expect` in a source file changes no board, so it is not one. */
export function doubtIn({ diagnostics, kind }: GameDocument): Diagnostic | undefined {
  return diagnostics.find(({ severity }) => severity === 'error' || kind === 'log');
}

function warningOf(document: GameDocument): Message | undefined {
  const doubt = doubtIn(document);
  if (!doubt) return undefined;
  const { span, code, message } = doubt;
  const isSkipped = document.kind === 'source' && code !== 'count';
  return isSkipped ? msg('panel.skipped', { line: span.line + 1, cause: message }) : headingOf(span, message);
}

function answerOf(document: GameDocument): GameView['answer'] {
  const { rules, timeline } = document;
  if (!rules.isJudged || !document.isComplete || timeline.length === 0 || doubtIn(document)) return undefined;
  const { score, tiles } = rules.summarize(timeline.stateAt(timeline.length));
  return { score, tiles };
}

function controlsOf({ document, index }: GamePoint): ControlsView {
  const { presenter, vocabulary } = document.rules;
  const { keys, pointer } = presenter.controls;
  const later = document.timeline.length - (document.entries[index]?.steps ?? 0);
  return {
    keys: keys.map(({ code, label, command }) => ({ code, label, statement: vocabulary.write(command) })),
    pointer: pointer && { grid: pointer.grid, blocks: pointer.blocks.map(({ label }) => label) },
    caution: later > 0 ? msg('panel.inTheMiddle', { later }) : undefined,
  };
}

/** "Line 7: drop", or "Start". */
export function headingAt({ document, index, miss }: GamePoint): Message {
  if (miss) return headingOf(miss.span, miss.title);
  const entry = document.entries[index];
  const title = statementTitle(document.rules, entry);
  return entry ? headingOf(entry.span, title) : title;
}

export function gameView(point: GamePoint, options: GameViewOptions): GameView | EmptyView {
  const { file, phase, lock, pause, onPage, isHidden = false, isPlaying = false } = options;
  const { document, index, miss } = point;
  const { entries, rules, kind } = document;
  const rulesError = rulesErrorIn(document);
  if (rulesError) return { kind: 'empty', title: msg('panel.noRules', { file }), advice: rulesError };
  const warning = warningOf(document);
  // A log that fails before its first step may not name any rules to draw by.
  if (warning && kind === 'log' && entries.length === 0 && hasErrors(document.diagnostics))
    return { kind: 'empty', title: msg('panel.unreadable', { file }), advice: warning };

  const entry = entries[index];
  const span = (miss ?? entry)?.span;
  const shown = onPage ? shownOn(onPage, phase) : shownAt(point, phase);
  const frame = frameAt(point);
  const isAtPause = pause?.index === index && pause.events === point.events && phase === undefined && !onPage?.isWhole;
  const view: GameView = {
    ...shown,
    scene: framed(shown.scene, frame),
    kind: 'game',
    file,
    rules: rules.name,
    where: span && msg('common.line', { line: span.line + 1 }),
    title: miss?.title ?? statementTitle(rules, entry),
    index,
    count: entries.length,
    step: entry?.steps ?? 0,
    steps: document.timeline.length,
    marks: scrubberMarks(document),
    answer: answerOf(document),
    warning: miss && miss.span === doubtIn(document)?.span ? undefined : warning,
    controls: kind === 'source' && !isHidden && !miss ? controlsOf(point) : undefined,
    isHidden,
    isPlaying,
    pause: pause && {
      isHere: isAtPause,
      text: isAtPause ? msg('panel.pausedHere') : msg('panel.pausedAt', { heading: headingAt(pause) }),
    },
    compared:
      lock &&
      comparedWith(
        lock,
        { title: msg('panel.current', { file, heading: headingAt(point) }), scene: shown.scene },
        frame.height,
      ),
  };
  const paged = onPage ? withPage(view, onPage) : view;
  const canPickPlace = paged.controls && shown.events === undefined && !isPlaying && !lock;
  return canPickPlace ? { ...paged, rests: restViewsAt(point) } : paged;
}
