import type { Cursor } from '../language/lines';
import { Parser, startOfFile, type ParserState } from '../language/parser';
import type { RuleSet, RulesLoader, State } from '../rules/contract';
import { LogReader, startOfLog, type LogProgress } from './log-reader';
import type { Played } from './played';
import { initialProgress, Playthrough, type PlayOptions, type PlayProgress } from './playthrough';
import { SourceReader } from './source-reader';

export type FileKind = 'source' | 'log';

/** A player's saved position between two lines. It is immutable, so any number of players can resume from it. */
export interface Bookmark {
  readonly game: PlayProgress;
  readonly file: Readonly<ParserState> | Readonly<LogProgress>;
}

export function topOf(kind: FileKind, defaultRules: RuleSet, load?: RulesLoader): Bookmark {
  return { game: initialProgress(defaultRules), file: kind === 'log' ? startOfLog() : startOfFile(defaultRules, load) };
}

/**
 * Plays a source or a log one line at a time, in constant memory. The command, the library and the editor all use it.
 * It never throws. Results are appended to `out`, which the caller may empty and reuse.
 */
export class Player {
  private readonly game: Playthrough;
  private readonly reader: Parser | LogReader;

  constructor({ game, file }: Bookmark, options: PlayOptions) {
    this.game = new Playthrough(game, options);
    this.reader = 'stage' in file ? new LogReader(this.game, file) : new SourceReader(this.game, file).parser;
  }

  /** Whether more lines would only give more errors. */
  get hasGivenUp(): boolean {
    return this.game.tally.hasGivenUp;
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

  /** A faster `feed` for cached lines. It stops at an unknown line, or when `out` has `most` items. */
  feedKnown(cursor: Cursor, out: Played[], most: number): void {
    const { game, reader } = this;
    game.out = out;
    if (!(reader instanceof Parser)) return;
    while (out.length < most && !game.tally.hasGivenUp) if (!reader.takeKnown(cursor)) return;
  }

  end(out: Played[]): void {
    this.game.out = out;
    this.reader.end();
  }

  save(): Bookmark {
    return { game: this.game.save(), file: this.reader.save() };
  }
}
