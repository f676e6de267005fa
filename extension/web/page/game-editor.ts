import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from '@codemirror/view';
import { msg } from '../../../engine/core';
import {
  defaultRulesOn,
  kindOfText,
  LiveGame,
  loaderOn,
  type Edit,
  type PageFile,
  type PanelFile,
  type Position,
} from '../../../engine/editor';
import { GameDocument, type FileKind } from '../../../engine/game';
import { say } from '../words';
import { offsetOf, positionOf, rangeOf, spanOf } from './convert';
import { boardOnHover, showDiagnostics } from './features';
import { highlighting } from './highlight';

/** The game in the editor's text. A new one is made when the text's kind or default rules change. */
export interface PageGame extends PanelFile {
  readonly live: LiveGame;
}

export interface EditorListener {
  moved(game: PageGame, position: Position, isByUser: boolean): void;
  edited(game: PageGame, edits: readonly Edit[]): void;
  read(): void;
  /** Returns true if the listener handled the text, so the editor must not insert it. */
  pasted(text: string): boolean;
}

/** A text editor, and the game in it. */
export class GameEditor {
  readonly view = new EditorView();
  game: PageGame;
  private file: PageFile;
  private readonly playhead = new Compartment();
  private readonly extensions: Extension = [
    lineNumbers(),
    lintGutter(),
    history(),
    drawSelection(),
    highlightActiveLine(),
    this.playhead.of([]),
    highlighting(() => this.game.live.game),
    boardOnHover((line) => this.game.through(line)),
    keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
    EditorView.contentAttributes.of(() => ({ 'aria-label': say(msg('page.editor')) })),
    EditorView.updateListener.of((update) => this.updated(update)),
    EditorView.domEventHandlers({
      paste: ({ clipboardData }) => this.listener.pasted(clipboardData?.getData('text/plain') ?? ''),
      // A dropped file is opened, and not inserted where it fell.
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    }),
  ];

  constructor(
    file: PageFile,
    private readonly listener: EditorListener,
  ) {
    this.file = file;
    this.game = this.newGame();
  }

  get cursor(): Position {
    return positionOf(this.view.state.doc, this.view.state.selection.main.head);
  }

  /** The file as it is now. */
  get current(): PageFile {
    return { ...this.file, text: this.view.state.doc.toString(), line: this.cursor.line };
  }

  /** Starts on another file, with no history. */
  open(file: PageFile): void {
    this.view.setState(EditorState.create({ doc: file.text, extensions: this.extensions }));
    this.file = file;
    this.change({});
    this.moveCursor({ line: file.line ?? Infinity, column: 0 });
  }

  change(details: Partial<PageFile>): void {
    this.file = { ...this.file, ...details };
    this.game.live.dispose();
    this.game = this.newGame();
    this.listener.moved(this.game, this.cursor, false);
  }

  edit(edits: readonly Edit[]): void {
    const changes = edits.map(({ span, text }) => ({ ...rangeOf(this.view.state.doc, span), insert: text }));
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  moveCursor(position: Position): void {
    this.view.dispatch({ selection: { anchor: offsetOf(this.view.state.doc, position) }, scrollIntoView: true });
  }

  markLine(line: number | undefined): void {
    const at = line === undefined ? [] : [offsetOf(this.view.state.doc, { line, column: 0 })];
    const marks = Decoration.set(at.map((offset) => Decoration.line({ class: 'playhead' }).range(offset)));
    const effects = [
      this.playhead.reconfigure(EditorView.decorations.of(marks)),
      ...at.map((offset) => EditorView.scrollIntoView(offset)),
    ];
    // An edit stops playback, which calls this during an update. CodeMirror does not allow a nested update.
    queueMicrotask(() => this.view.dispatch({ effects }));
  }

  private get kind(): FileKind {
    return kindOfText(this.view.state.sliceDoc(0, 100));
  }

  private newGame(): PageGame {
    const { view, file } = this;
    const lines = {
      get lineCount(): number {
        return view.state.doc.lines;
      },
      lineAt: (line: number): string => view.state.doc.line(line + 1).text,
    };
    const live: LiveGame = new LiveGame(
      new GameDocument(lines, this.kind, defaultRulesOn(file), loaderOn(file)),
      () => {
        showDiagnostics(view, live.game);
        this.listener.read();
      },
    );
    return { id: file.name, name: file.name, live, through: (line) => live.through(line) };
  }

  private updated({ docChanged, selectionSet, changes, startState, transactions }: ViewUpdate): void {
    if (this.kind !== this.game.live.game.kind) return this.change({});
    if (docChanged) {
      const edits: Edit[] = [];
      // Last first, so that each span still holds once those before it in the list are made.
      changes.iterChanges((from, to, _from, _to, text) =>
        edits.unshift({ span: spanOf(startState.doc, from, to), text: text.toString() }),
      );
      this.game.live.edited(edits.at(-1)?.span.line ?? 0);
      this.listener.edited(this.game, edits);
    }
    const isByUser = transactions.some((each) => each.isUserEvent('select'));
    if (docChanged || selectionSet) this.listener.moved(this.game, this.cursor, isByUser);
  }
}
