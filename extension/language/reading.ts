import * as vscode from 'vscode';
import { foldsOf, hintsBetween, hoverAt, outlineOf, STRUCTURE_LINES, type OutlineItem } from '../../engine/editor';
import { THEMES, type Theme } from '../../engine/game';
import { fromPosition, toPosition, toRange } from '../convert';
import { LOG, SOURCE, type Games } from '../games';
import { onDidChangeLanguage, say } from '../words';

const SYMBOL_KINDS = {
  section: vscode.SymbolKind.Namespace,
  board: vscode.SymbolKind.Array,
  expectation: vscode.SymbolKind.Boolean,
};

function currentTheme(): Theme {
  const { kind } = vscode.window.activeColorTheme;
  return kind === vscode.ColorThemeKind.Light || kind === vscode.ColorThemeKind.HighContrastLight
    ? THEMES.light
    : THEMES.dark;
}

function toSymbol({ name, kind, span, children }: OutlineItem): vscode.DocumentSymbol {
  const range = toRange(span);
  return Object.assign(
    new vscode.DocumentSymbol(say(name), '', SYMBOL_KINDS[kind], range, new vscode.Range(range.start, range.start)),
    {
      children: children.map(toSymbol),
    },
  );
}

/** What helps to read a file: hovers, hints, folds and the outline. */
export function registerReading(games: Games): vscode.Disposable[] {
  const reworded = new vscode.EventEmitter<void>();
  return [
    reworded,
    onDidChangeLanguage(() => reworded.fire()),
    vscode.languages.registerHoverProvider([SOURCE, LOG], {
      async provideHover(document, position) {
        const game = await games.get(document)?.through(position.line);
        const hover = game && hoverAt(game, fromPosition(position), currentTheme(), say);
        return (
          hover &&
          new vscode.Hover(
            Object.assign(new vscode.MarkdownString(hover.html), { supportHtml: true }),
            toRange(hover.span),
          )
        );
      },
    }),
    vscode.languages.registerInlayHintsProvider(SOURCE, {
      onDidChangeInlayHints: reworded.event,
      async provideInlayHints(document, { start, end }) {
        const game = await games.get(document)?.through(end.line);
        return (game ? hintsBetween(game, start.line, end.line) : []).map((hint) =>
          Object.assign(new vscode.InlayHint(toPosition(hint), hint.parts.map(say).join(' ')), {
            paddingLeft: true,
            tooltip: say(hint.tooltip),
          }),
        );
      },
    }),
    vscode.languages.registerFoldingRangeProvider(SOURCE, {
      async provideFoldingRanges(document) {
        const game = await games.get(document)?.through(STRUCTURE_LINES);
        return game && foldsOf(game).map(({ line, endLine }) => new vscode.FoldingRange(line, endLine));
      },
    }),
    vscode.languages.registerDocumentSymbolProvider(SOURCE, {
      async provideDocumentSymbols(document) {
        const game = await games.get(document)?.through(STRUCTURE_LINES);
        return game && outlineOf(game).map(toSymbol);
      },
    }),
  ];
}
