import { msg, spanOn, type Span } from '../../core';
import type { Command, RuleSet, RulesLoader, State } from '../rules/contract';
import { RULE_SETS } from '../rules/registry';
import { NONE, writePairs, type BoardSyntax, type Measure } from '../rules/vocabulary';
import { LineArguments } from './arguments';
import { KnownLines, type KnownLine } from './known-lines';
import { RETURN, type Cursor } from './lines';
import { readRow } from './rows';
import { loadNamedFile, namesFile, NO_FILES } from './rules-path';
import { Scanner } from './scanner';
import type { Count, StatementListener } from './statement';
import { StatementError } from './syntax-error';
import { invisibleCharacterError, shortDropError, statementWords, unexpectedToken } from './unexpected';

/** A statement whose rows may go on to the next line. */
interface OpenBoard {
  readonly board: BoardSyntax<State, Command>;
  readonly isExpected: boolean;
  readonly rows: readonly string[];
  readonly span: Span;
  readonly quote: string;
  /** True after a bad row. The statement is dropped, and its remaining rows are skipped without further errors. */
  readonly hasBadRow: boolean;
}

/** Everything that the parser needs to know about the preceding lines. */
export interface ParserState {
  rules: RuleSet;
  load: RulesLoader;
  hasBegun: boolean;
  /** True after a `rules` statement that could not be read. `rules` is then not what the file was written for. */
  hasUnknownRules: boolean;
  count: Count | undefined;
  drops: number;
  /** True if a line with an error was skipped. It may have had drops, so the count is not checked. */
  hasSkipped: boolean;
  open: OpenBoard | undefined;
}

export function startOfFile(rules: RuleSet, load = NO_FILES): ParserState {
  return {
    rules,
    load,
    hasBegun: false,
    hasUnknownRules: false,
    count: undefined,
    drops: 0,
    hasSkipped: false,
    open: undefined,
  };
}

/** Parses one line at a time, in constant memory, and never throws. After an error it skips the rest of the line. */
export class Parser {
  private readonly scanner = new Scanner();
  private readonly rest = new LineArguments(this.scanner, () => statementWords(this.state.rules));
  private readonly state: ParserState;
  private readonly knownLines = new KnownLines();
  private text = '';
  private lineNumber = 0;

  constructor(
    private readonly listener: StatementListener,
    state: Readonly<ParserState>,
  ) {
    this.state = { ...state };
  }

  save(): Readonly<ParserState> {
    return { ...this.state };
  }

  /** The first line of the statement that is being passed to the listener. */
  get quote(): string {
    return this.state.open?.quote ?? this.text;
  }

  line(text: string, lineNumber: number): void {
    const { scanner, state } = this;
    const known = state.open ? undefined : this.knownLines.get(text);
    if (known) return this.repeat(known, lineNumber);
    this.text = text;
    this.lineNumber = lineNumber;
    scanner.open(text);
    try {
      while (!scanner.is('end')) this.statement();
    } catch (error) {
      if (!(error instanceof StatementError)) throw error;
      const { code, message, column, endColumn, fix } = invisibleCharacterError(text) ?? error;
      const span = spanOn(lineNumber, column, endColumn);
      this.listener.diagnostic({ severity: 'error', code, message, span, quote: this.text, fix });
      this.state.hasSkipped = true;
    }
  }

  /** Consumes the line at the cursor if it is in the cache of known lines. Returns false otherwise. */
  takeKnown(cursor: Cursor): boolean {
    const known = this.state.open ? undefined : this.knownLines.within(cursor.chunk, cursor.offset);
    if (!known) return false;
    const end = cursor.offset + known.text.length;
    cursor.offset = end + (cursor.chunk.charCodeAt(end) === RETURN ? 2 : 1);
    this.repeat(known, cursor.lineNumber++);
    return true;
  }

  end(): void {
    this.begin();
    this.closeBoard();
    const { count, drops, hasSkipped } = this.state;
    if (!count || count.value === drops || hasSkipped) return;
    this.listener.diagnostic({
      severity: 'error',
      code: 'count',
      message: msg('syntax.count', { count: count.value, drops }),
      span: count.span,
      quote: count.quote,
      fix: { title: msg('syntax.changeCount', { drops }), text: String(drops) },
    });
  }

  private repeat({ text, command, endColumn, isDrop }: KnownLine, lineNumber: number): void {
    this.text = text;
    if (isDrop) this.state.drops++;
    this.listener.command(command, spanOn(lineNumber, 0, endColumn));
  }

  private statement(): void {
    const { scanner, state } = this;
    if (state.open) {
      if (scanner.is('row')) return this.row(state.open);
      this.closeBoard();
    }
    this.listener.start?.(scanner.column);
    const { triple } = state.rules.vocabulary;
    if (triple && scanner.is('number')) this.numbers(triple);
    else this.words(scanner.token.toLowerCase(), scanner.column);
  }

  private begin(): void {
    if (this.state.hasBegun) return;
    this.state.hasBegun = true;
    this.listener.rules(this.state.rules);
  }

  private spanFrom(column: number): Span {
    return spanOn(this.lineNumber, column, this.scanner.lastEndColumn);
  }

  private numbers(triple: (t: number, x: number, y: number) => Command): void {
    const { scanner, state } = this;
    const { column, value: t } = scanner;
    this.begin();
    if (state.drops === 0 && !state.count && scanner.countNumbers() % 3 === 1) {
      scanner.advance();
      state.count = { value: t, span: this.spanFrom(column), quote: this.text };
      return;
    }
    const x = this.nextNumber(1, column);
    const y = this.nextNumber(2, column);
    scanner.advance();
    state.drops++;
    this.command(triple(t, x, y), column, true);
  }

  private command(command: Command, column: number, isDrop: boolean): void {
    const span = this.spanFrom(column);
    if (column === 0 && this.scanner.is('end'))
      this.knownLines.add({ text: this.text, command, endColumn: span.endColumn, isDrop });
    this.listener.command(command, span);
  }

  private nextNumber(numbersSoFar: number, column: number): number {
    const { scanner, state } = this;
    scanner.advance();
    if (scanner.is('number')) return scanner.value;
    if (scanner.is('word') && /^\P{L}/u.test(scanner.token)) throw unexpectedToken(scanner, state.rules);
    const followsDrops = state.count ? state.drops >= state.count.value : state.drops > 0;
    throw shortDropError(numbersSoFar, column, scanner.lastEndColumn, followsDrops);
  }

  private words(word: string, column: number): void {
    const { scanner, state } = this;
    if (word === 'rules') return this.rules(column);
    const { phrases, boards } = state.rules.vocabulary;
    const phrase = phrases.find((candidate) => candidate.word === word);
    const board = phrase ? undefined : boards.find((candidate) => candidate.word === word && 'set' in candidate);
    if (!phrase && !board && word !== 'expect') throw unexpectedToken(scanner, state.rules);

    this.begin();
    scanner.advance();
    if (phrase) this.command(phrase.read(this.rest), column, false);
    else if (board) this.openBoard(board, false, column);
    else this.expectation(column);
  }

  private rules(column: number): void {
    if (this.state.hasBegun) {
      throw new StatementError('late-rules', msg('syntax.lateRules'), column, this.scanner.endColumn);
    }
    this.scanner.advance();
    // This stays true if reading the name or the file throws.
    this.state.hasUnknownRules = true;
    this.state.rules = namesFile(this.scanner)
      ? loadNamedFile(this.scanner, this.state.load)
      : this.rest.oneOf(msg('syntax.rulesName'), RULE_SETS, ({ name }) => name);
    this.state.hasUnknownRules = false;
    this.begin();
  }

  private expectation(column: number): void {
    const { measures, boards } = this.state.rules.vocabulary;
    const subject = this.rest.oneOf(msg('syntax.subject'), [...measures, ...boards], ({ word }) => word);
    if ('width' in subject) this.openBoard(subject, true, column);
    else this.listener.expectation({ measures: { [subject.word]: this.valueOf(subject) } }, this.spanFrom(column));
  }

  private valueOf({ word, options, alphabet, isPairs, least = 0 }: Measure<State>): number | string {
    const { rest } = this;
    if (rest.takes(NONE) || rest.takes('null')) return NONE;
    if (isPairs) return writePairs(rest.pairs());
    const what = msg('syntax.value', { word });
    if (options) return rest.choice(what, [...options, NONE]);
    return alphabet
      ? rest.letters(msg('vocabulary.pieces'), alphabet)
      : rest.integer(what, least, Number.MAX_SAFE_INTEGER);
  }

  private openBoard(board: BoardSyntax<State, Command>, isExpected: boolean, column: number): void {
    const span = this.spanFrom(column);
    this.state.open = { board, isExpected, rows: [], span, quote: this.text, hasBadRow: false };
  }

  private row(open: OpenBoard): void {
    const { scanner, state } = this;
    if (!open.hasBadRow) {
      // The flag stays set if reading the row throws.
      state.open = { ...open, hasBadRow: true };
      const rows = [...open.rows, readRow(scanner, open.board, open.rows.length)];
      state.open = { ...open, rows, span: { ...open.span, endLine: this.lineNumber, endColumn: scanner.endColumn } };
    }
    scanner.advance();
  }

  private closeBoard(): void {
    const { open } = this.state;
    if (open && !open.hasBadRow) {
      const { board, rows, span } = open;
      if (open.isExpected) this.listener.expectation({ boards: { [board.word]: rows } }, span);
      else if (board.set) this.listener.command(board.set(rows), span);
    }
    this.state.open = undefined;
  }
}
