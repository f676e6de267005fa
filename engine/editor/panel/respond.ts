// What each gesture does.
import { isFailure, msg, type Message } from '../../core';
import { fitted, fittedWithoutTrays, sceneLines, THEMES, toSvg, type Command, type GamePoint } from '../../game';
import { playInto } from '../services/insert';
import { rulesErrorIn } from '../services/problems';
import { doubtIn, headingAt } from './game-view';
import type { Gesture } from './gesture';
import type { FileAction, PanelFile } from './host';
import { targetOfPage } from './page-position';
import { shownOn } from './page-view';
import { actionsOf } from './report';
import { commandToRest } from './rests';
import { firstFrom } from './scrubber';
import { entryThatPlaced, shownAt } from './shown';
import type { PanelState } from './state';
import { targetAt, type Target } from './target';

async function write<File extends PanelFile>(
  state: PanelState<File>,
  { file, position }: Target<File>,
  { index }: GamePoint,
  command: Command | undefined,
): Promise<Message | undefined> {
  const document = await file.through();
  if (!command || document.kind !== 'source' || rulesErrorIn(document)) return undefined;
  if (!state.host.isVisible(file)) return msg('panel.hidden', { file: file.name });
  // During playback the board on the screen is about to change, so the key only stops it.
  if (state.isPlaying) return void state.moveTo({ file, position });
  const insertion = playInto(document, index, position.line, command);
  if (isFailure(insertion)) return insertion.message;
  if (!(await state.moves.play(document, position, insertion, (edits) => state.host.edit(file, edits))))
    return msg('panel.readOnly');
  // After a move, show the next piece rather than the fumen page that the move completed.
  state.byStatementsIn = file;
  return void state.moveTo({ file, position: insertion.cursor });
}

async function act<File extends PanelFile>(
  state: PanelState<File>,
  file: File,
  action: FileAction,
): Promise<undefined> {
  const { host, moves } = state;
  const document = await file.through(0);
  if ((action !== 'undo' && action !== 'redo') || !moves.isCurrentIn(document))
    return void (await host.act(action, file));
  const position = host.isVisible(file) && (await moves[action]((edits) => host.edit(file, edits)));
  if (position) state.moveTo({ file, position });
}

async function respondInGame<File extends PanelFile>(
  state: PanelState<File>,
  target: Target<File>,
  gesture: Gesture,
): Promise<Message | undefined> {
  const { host } = state;
  const { file } = target;
  const { point, onPage } = await state.locate(target);
  const { document } = point;
  const { controls } = document.rules.presenter;
  const shown = (): ReturnType<typeof shownAt> => (onPage ? shownOn(onPage, state.phase) : shownAt(point, state.phase));
  const seek = (index: number): undefined =>
    void state.moveTo(targetAt(file, { document, index: Math.max(-1, Math.min(index, document.entries.length - 1)) }));
  // The scrubber and its buttons are over pages, if the file has any.
  const at = onPage?.isByPages ? onPage.at : point.index;
  const scrubTo = (index: number): undefined =>
    onPage?.isByPages ? void state.moveTo(targetOfPage(file, document, onPage.pages, index)) : seek(index);

  // eslint-disable-next-line @typescript-eslint/switch-exhaustiveness-check -- `respond` takes the rest
  switch (gesture.type) {
    case 'seek':
      return scrubTo(gesture.index);
    case 'step':
      return scrubTo(at + gesture.by);
    case 'togglePlay':
      return state.isPlaying ? scrubTo(at) : void state.play(file, point, onPage);
    case 'togglePages':
      state.byStatementsIn = onPage?.isByPages ? file : undefined;
      // A page with no statement has only its marker for the cursor to stand on.
      return onPage && (!onPage.isByPages || onPage.page.last < onPage.page.first)
        ? void state.moveTo(targetOfPage(file, document, onPage.pages, onPage.at))
        : seek(point.index);
    case 'nextClear': {
      const index = firstFrom((await file.through()).landmarks.cleared, point.index + 1);
      return index === undefined ? msg('panel.noClear') : seek(index);
    }
    case 'toPause':
      return state.pause && void state.moveTo(state.pause);
    case 'toWarning':
      return void state.moveTo({ file, position: doubtIn(document)?.span ?? target.position });
    case 'phase':
      state.stop();
      return void (state.phase = gesture.index);
    case 'key':
      if (onPage?.isByPages && onPage.isWhole) return undefined;
      return write(state, target, point, controls.keys.find(({ code }) => code === gesture.code)?.command);
    case 'point':
      return write(state, target, point, controls.pointer?.blocks[gesture.block]?.commandAt(gesture.place));
    case 'rest':
      return write(state, target, point, commandToRest(point, gesture.statement));
    case 'act':
      return act(state, file, gesture.action);
    case 'toggleLock':
      state.lock = state.lock
        ? undefined
        : { file: { id: file.id, name: file.name }, heading: headingAt(point), scene: shown().scene };
      return void host.keepLock(state.lock);
    case 'copy':
      return (await host.copy(`${sceneLines(fittedWithoutTrays(shown().scene), host.say).join('\n')}\n`))
        ? msg('panel.copiedText')
        : undefined;
    case 'saveSvg':
      return host.saveSvg(
        file,
        toSvg(fitted(shown().scene), { theme: THEMES.file, title: host.say(headingAt(point)), say: host.say }),
      );
    case 'askNoRest': {
      const noRest = document.rules.presenter.finder?.whyNoRest(document.stateAfter(point.index), gesture.place);
      return noRest && void host.post({ type: 'noRest', place: gesture.place, ...noRest });
    }
    case 'askOrigin':
    case 'goToOrigin': {
      const index = entryThatPlaced({ ...point, events: shown().events }, gesture.place);
      if (index === undefined) return undefined;
      if (gesture.type === 'goToOrigin') return seek(index);
      return void host.post({ type: 'origin', place: gesture.place, text: headingAt({ document, index }) });
    }
  }
  return undefined;
}

/** Does what the user asked, and returns a notice for them, if there is one. */
export async function respond<File extends PanelFile>(
  state: PanelState<File>,
  gesture: Gesture,
): Promise<Message | undefined> {
  const { report, target } = state;
  if (gesture.type === 'newGame') state.host.newGame();
  else if (gesture.type === 'blur') state.stop();
  else if (gesture.type === 'closeReport') state.report = undefined;
  else if (gesture.type === 'tab') state.report = report && { ...report, isInFront: gesture.isReport };
  else if (gesture.type === 'reportPage') state.report = report && { ...report, page: gesture.index };
  // An action may take minutes, and other gestures must not wait for it.
  else if (gesture.type === 'reportAction') void (report && actionsOf(report.content)[gesture.index]?.run());
  else if (gesture.type === 'reportTile') report?.content.onTile?.(gesture.place);
  else if (target) return respondInGame(state, target, gesture);
  return undefined;
}
