import { hasErrors, msg, type Diagnostic, type Message } from '../../core';
import { headingOf, statementTitle, type GameDocument, type GamePoint } from '../../game';
import { rulesErrorIn } from '../services/problems';
import { frameAt, framed } from './framing';
import type { Leaf } from './leaf';
import { comparedWith, type Lock } from './lock';
import { shownOn, withPage } from './page-view';
import { restViewsAt } from './rests';
import { scrubberMarks } from './scrubber';
import { shownAt } from './shown';
import type { ControlsView, EmptyView, GameView } from './view';

export interface Circumstances {
  readonly file: string;
  readonly phase?: number;
  readonly lock?: Lock;
  /** Where the debugger stands in this game. */
  readonly pause?: GamePoint;
  readonly leaf?: Leaf;
  readonly isHidden?: boolean;
  readonly isPlaying?: boolean;
}

/** The first thing that makes the boards doubtful. A failed `expect` does not: it is shown where it stands. */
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

export function gameView(point: GamePoint, circumstances: Circumstances): GameView | EmptyView {
  const { file, phase, lock, pause, leaf, isHidden = false, isPlaying = false } = circumstances;
  const { document, index, miss } = point;
  const { entries, rules, kind } = document;
  const rulesError = rulesErrorIn(document);
  if (rulesError) return { kind: 'empty', title: msg('panel.noRules', { file }), advice: rulesError };
  const warning = warningOf(document);
  // Such a log may not even name its rules.
  if (warning && kind === 'log' && entries.length === 0 && hasErrors(document.diagnostics))
    return { kind: 'empty', title: msg('panel.unreadable', { file }), advice: warning };

  const entry = entries[index];
  const span = (miss ?? entry)?.span;
  const shown = leaf ? shownOn(leaf, phase) : shownAt(point, phase);
  const frame = frameAt(point);
  const isAtPause = pause?.index === index && pause.events === point.events && phase === undefined && !leaf?.isWhole;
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
  const paged = leaf ? withPage(view, leaf) : view;
  const takesPlace = paged.controls && shown.events === undefined && !isPlaying && !lock;
  return takesPlace ? { ...paged, rests: restViewsAt(point) } : paged;
}
