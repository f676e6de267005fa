import { Decoration, ViewPlugin, type DecorationSet, type EditorView, type ViewUpdate } from '@codemirror/view';
import type { Extension, Range } from '@codemirror/state';
import { tokensOf, type Token } from '../../../engine/editor';
import type { GameDocument } from '../../../engine/game';

/** As in VS Code, a very long line is left plain. */
const LONGEST_LINE = 20_000;

/** A log's lines are long and alike, so only the command in each stands out. */
function logTokens(line: string): Token[] {
  const { index, 0: command } = /(?<=^\{"command":)\{.*?\}/.exec(line) ?? {};
  return index === undefined || !command
    ? []
    : [{ column: index, endColumn: index + command.length, kind: 'statement' }];
}

function decorationsOf({ state, visibleRanges }: EditorView, { kind, rules }: GameDocument): DecorationSet {
  const marks: Range<Decoration>[] = [];
  for (const { from, to } of visibleRanges) {
    for (let number = state.doc.lineAt(from).number; number <= state.doc.lineAt(to).number; number++) {
      const line = state.doc.line(number);
      if (line.length > LONGEST_LINE) continue;
      for (const token of kind === 'log' ? logTokens(line.text) : tokensOf(line.text, rules))
        marks.push(
          Decoration.mark({ class: `token-${token.kind}` }).range(
            line.from + token.column,
            line.from + token.endColumn,
          ),
        );
    }
  }
  return Decoration.set(marks, true);
}

export function highlighting(game: () => GameDocument | undefined): Extension {
  class Highlighter {
    decorations = Decoration.none;

    // The rules may change without the text, so every update highlights again.
    update({ view }: ViewUpdate): void {
      const document = game();
      this.decorations = document ? decorationsOf(view, document) : Decoration.none;
    }
  }
  return ViewPlugin.fromClass(Highlighter, { decorations: ({ decorations }) => decorations });
}
