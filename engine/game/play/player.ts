import type { Cursor } from '../language/lines';
import { Parser, startOfFile, type ParserState } from '../language/parser';
import type { RuleSet, RulesLoader, State } from '../rules/contract';
import { LogReader, startOfLog, type LogProgress } from './log-reader';
import type { Played } from './played';
import { beforeAnyLine, Playthrough, type PlayOptions, type PlayProgress } from './playthrough';
import { SourceReader } from './source-reader';

export type FileKind = 'source' | 'log';

/** Where a player stood between two lines. It is a value: any number of players can go on from it. */
export interface Bookmark {
  readonly game: PlayProgress;
  readonly file: Readonly<ParserState> | Readonly<LogProgress>;
}

export function topOf(kind: FileKind, defaultRules: RuleSet, load?: RulesLoader): Bookmark {
  return { game: beforeAnyLine(defaultRules), file: kind === 'log' ? startOfLog() : startOfFile(defaultRules, load) };
}

/**
 * Plays either kind of file, a line at a time and in constant memory, for the command, the library and the editor
 * alike. It never throws. What comes of each line is added to `out`, which the caller empties and uses again.
 */
export class Player {
  private readonly game: Playthrough;
  private readonly reader: Parser | LogReader;

  constructor({ game, file }: Bookmark, options: PlayOptions) {
    this.game = new Playthrough(game, options);
    this.reader = 'stage' in file ? new LogReader(this.game, file) : new SourceReader(this.game, file).parser;
  }

  /** Whether more lines would only give more errors. */
  get isHopeless(): boolean {
    return this.game.tally.isHopeless;
  }

  /** The game after the lines so far. */
  get outcome(): { readonly rules: RuleSet; readonly steps: number; readonly state: State } {
    const { projector } = this.game;
    return { rules: projector.rules, steps: projector.length, state: projector.state() };
  }

  feed(text: string, lineNumber: number, out: Played[]): void {
    this.game.out = out;
    this.reader.line(text, lineNumber);
  }

  /** As `feed`, but quicker, for as long as the lines repeat earlier ones and `out` has fewer than `most`. */
  feedKnown(cursor: Cursor, out: Played[], most: number): void {
    const { game, reader } = this;
    game.out = out;
    if (!(reader instanceof Parser)) return;
    while (out.length < most && !game.tally.isHopeless) if (!reader.takeKnown(cursor)) return;
  }

  end(out: Played[]): void {
    this.game.out = out;
    this.reader.end();
  }

  save(): Bookmark {
    return { game: this.game.save(), file: this.reader.save() };
  }
}
