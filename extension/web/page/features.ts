// The language's features, in the editor's terms.
import { setDiagnostics, type Diagnostic as Squiggle } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { hoverTooltip, type EditorView } from '@codemirror/view';
import { hoverAt, problemsOf, rewritingsIn } from '../../../engine/editor';
import { THEMES, type GameDocument } from '../../../engine/game';
import { button, create } from '../dom';
import { say } from '../words';
import { positionOf, rangeOf } from './convert';

export function showDiagnostics(view: EditorView, document: GameDocument): void {
  const squiggles = problemsOf(document).map(({ span, message, fix }): Squiggle => {
    const range = rangeOf(view.state.doc, span);
    const actions = fix && [
      { name: say(fix.title), apply: () => view.dispatch({ changes: { ...range, insert: fix.text } }) },
    ];
    return { ...range, severity: 'error', message: say(message), actions };
  });
  view.dispatch(setDiagnostics(view.state, squiggles));
}

export function boardOnHover(through: (line: number) => Promise<GameDocument>): Extension {
  return hoverTooltip(
    async (view, offset) => {
      const { state } = view;
      const position = positionOf(state.doc, offset);
      const theme = matchMedia('(prefers-color-scheme: dark)').matches ? THEMES.dark : THEMES.light;
      const document = await through(position.line);
      const hover = hoverAt(document, position, theme, say);
      if (!hover) return null;
      const dom = create('div', '.hover');
      // The service has escaped every word in it, as it must for VS Code.
      dom.innerHTML = hover.html;
      for (const { title, edits } of rewritingsIn(document, hover.span)) {
        const changes = edits.map(({ span, text }) => ({ ...rangeOf(state.doc, span), insert: text }));
        dom.append(button('.link', () => view.dispatch({ changes }), say(title)));
      }
      const { from, to } = rangeOf(state.doc, hover.span);
      return { pos: from, end: to, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );
}
