import type { Language } from '../../engine/core';
import type { Gesture, Update } from '../../engine/editor';
import { Panel } from './panel/panel';
import { setLanguage } from './words';

// The panel inside VS Code.
declare function acquireVsCodeApi(): { postMessage(gesture: Gesture): void };

const editor = acquireVsCodeApi();
const panel = new Panel((gesture) => editor.postMessage(gesture));
document.body.append(panel.root);

window.addEventListener('message', ({ data }: MessageEvent<{ update: Update; language: Language }>) => {
  setLanguage(data.language);
  panel.update(data.update);
});

// VS Code gives the focus back to the page, and not to what had it.
window.addEventListener('focus', () =>
  setTimeout(() => document.activeElement === document.body && document.hasFocus() && panel.focus()),
);

document.addEventListener('keydown', (event) => {
  const isPlainF5 = event.key === 'F5' && !event.shiftKey && !event.ctrlKey && !event.metaKey;
  // Once the debugger has started, F5 is its own.
  if (!isPlainF5 || panel.view?.kind !== 'game' || panel.view.pause) return;
  event.preventDefault();
  event.stopPropagation();
  editor.postMessage({ type: 'act', action: 'debug' });
});

// Posting does not prove receipt, so a new page asks for its first view.
editor.postMessage({ type: 'ready' });
