import type { Diagnostic } from '../../core';
import { splitLines } from '../language/lines';
import type { ParserState } from '../language/parser';
import type { RuleSet, RulesLoader, State } from '../rules/contract';
import { CHECKPOINTS } from '../timeline/projector';
import { countBefore } from '../timeline/sorted';
import { Timeline, type History } from '../timeline/timeline';
import { Landmarks, type Marks } from './landmarks';
import type { Entry, Played, PlayedStep } from './played';
import { Player, topOf, type Bookmark, type FileKind } from './player';

/** Read access to a text that is stored elsewhere, such as in an editor. */
export interface Lines {
  readonly lineCount: number;
  lineAt(line: number): string;
}

/** A line from which reading can resume, with the lengths that the document's lists had there. */
interface Waypoint {
  readonly line: number;
  readonly bookmark: Bookmark;
  readonly entries: number;
  readonly diagnostics: number;
}

const LINES_BETWEEN_WAYPOINTS = 32;
const MAX_ENTRIES_IN_RANGE = 1000;
const PLAY_OPTIONS = { checkpointInterval: CHECKPOINTS.forSeeking, readsOn: true, emitsSteps: true };

export function linesOf(text: string): Lines {
  const lines = splitLines(text);
  return { lineCount: lines.length, lineAt: (line) => lines[line] ?? '' };
}

/**
 * A file that is being edited, and the game in it. An edit rewinds to the nearest waypoint above it, so its cost does
 * not depend on the length of the text above. Lines are read lazily, by `read`.
 */
export class GameDocument {
  private game: Timeline;
  private readonly played: Entry[] = [];
  private readonly marked = new Landmarks();
  private readonly reported: Diagnostic[] = [];
  /** The waypoints before `waypoint`, which is the latest. */
  private readonly earlier: Waypoint[] = [];
  private waypoint: Waypoint;
  private readonly out: Played[] = [];
  /** Created when there is a line to play. */
  private player: Player | undefined;
  private nextLine = 0;
  private edits = 0;
  private hasEnded = false;

  constructor(
    readonly lines: Lines,
    readonly kind: FileKind,
    defaultRules: RuleSet,
    load?: RulesLoader,
  ) {
    this.game = new Timeline(defaultRules);
    this.waypoint = this.waypointAt(topOf(kind, defaultRules, load));
  }

  get rules(): RuleSet {
    return this.game.rules;
  }

  get timeline(): History {
    return this.game;
  }

  get entries(): readonly Entry[] {
    return this.played;
  }

  get landmarks(): Marks {
    return this.marked.marks;
  }

  get diagnostics(): readonly Diagnostic[] {
    return this.reported;
  }

  /** Increases with every edit, so that a caller can tell that its entry indices are stale. */
  get version(): number {
    return this.edits;
  }

  get isComplete(): boolean {
    return this.hasEnded;
  }

  /** The parser's state after the lines read so far. Undefined for a log. */
  get parsed(): Readonly<ParserState> | undefined {
    const { file } = this.player?.save() ?? this.waypoint.bookmark;
    return 'stage' in file ? undefined : file;
  }

  /** Call this when the text has changed, on `line` or below it. */
  edited(line: number): void {
    this.edits++;
    if (line >= this.nextLine && !this.hasEnded) return;
    while (this.waypoint.line > line && this.earlier.length > 0) this.waypoint = this.earlier.pop() ?? this.waypoint;
    const { waypoint } = this;
    const { rules, position } = waypoint.bookmark.game;
    if (rules === this.rules) this.game.truncate(position.checkpoint.steps + position.since.length);
    else this.game = new Timeline(rules);
    this.played.length = waypoint.entries;
    this.reported.length = waypoint.diagnostics;
    this.marked.truncate(waypoint.entries);
    this.player = undefined;
    this.nextLine = waypoint.line;
    this.hasEnded = false;
  }

  /** Reads about `most` more lines. */
  read(most = Infinity): this {
    const { lineCount } = this.lines;
    const end = Math.min(lineCount, this.nextLine + most);
    while (this.nextLine < end) this.playLine();
    if (this.nextLine >= lineCount && !this.hasEnded) {
      this.resume().end(this.out);
      this.hasEnded = true;
    }
    this.drain();
    return this;
  }

  /** Whether every statement that starts on or before the line is known. */
  hasRead(line: number): boolean {
    // A board's rows may go on below.
    return this.isComplete || (this.nextLine > line && (this.parsed?.open?.span.line ?? Infinity) > line);
  }

  /** The index of the last entry that starts on or before the line, or -1. */
  indexAtLine(line: number): number {
    return countBefore(this.entries, ({ span }) => span.line <= line) - 1;
  }

  /** Like `indexAtLine`, but among several statements on the line the column picks one. */
  indexAt(line: number, column: number): number {
    const index =
      countBefore(this.entries, ({ span }) => span.line < line || (span.line === line && span.column <= column)) - 1;
    const isBeforeFirst = this.entries[index]?.span.endLine !== line && this.entries[index + 1]?.span.line === line;
    return isBeforeFirst ? index + 1 : index;
  }

  /** The entries that start on these lines. One line can hold a whole game, so they are capped. */
  entriesBetween(firstLine: number, lastLine: number): Entry[] {
    const first = this.indexAtLine(firstLine - 1) + 1;
    return this.entries.slice(first, Math.min(this.indexAtLine(lastLine) + 1, first + MAX_ENTRIES_IN_RANGE));
  }

  /** The state after entry `index`. Index -1 is the start. */
  stateAfter(index: number): State {
    return this.timeline.stateAt(this.entries[index]?.steps ?? 0);
  }

  /** The step that entry `index` played. An `expect` plays none. */
  stepAt(index: number): PlayedStep | undefined {
    const entry = this.played[index];
    return entry?.kind === 'step' ? entry : undefined;
  }

  /** The index of the entry that played step number `steps`. */
  indexOfStep(steps: number): number {
    return countBefore(this.entries, (entry) => entry.steps < steps);
  }

  private resume(): Player {
    return (this.player ??= new Player(this.waypoint.bookmark, PLAY_OPTIONS));
  }

  private playLine(): void {
    const player = this.resume();
    player.feed(this.lines.lineAt(this.nextLine), this.nextLine++, this.out);
    if (this.nextLine - this.waypoint.line < LINES_BETWEEN_WAYPOINTS) return;
    this.drain();
    this.earlier.push(this.waypoint);
    this.waypoint = this.waypointAt(player.save());
  }

  private waypointAt(bookmark: Bookmark): Waypoint {
    return {
      line: this.nextLine,
      bookmark,
      entries: this.played.length,
      diagnostics: this.reported.length,
    };
  }

  private drain(): void {
    for (const played of this.out) {
      this.marked.notice(this.rules, played, this.played.length);
      this.take(played);
    }
    this.out.length = 0;
  }

  private take(played: Played): void {
    if (played.kind === 'rules') this.game = new Timeline(played.rules);
    else if (played.kind === 'diagnostic') this.reported.push(played.diagnostic);
    else this.played.push(played);
    if (played.kind === 'step') this.game.add(played);
  }
}
