import type { Diagnostic } from '../core/diagnostic';
import { splitLines } from '../language/lines';
import type { ParserState } from '../language/parser';
import type { RuleSet, RulesLoader, State } from '../rules/contract';
import { CHECKPOINTS } from '../timeline/projector';
import { countBefore } from '../timeline/sorted';
import { Timeline, type History } from '../timeline/timeline';
import type { Entry, Played, PlayedStep } from './played';
import { Player, topOf, type Bookmark, type FileKind } from './player';

/** The text, wherever its owner keeps it. */
export interface Lines {
  readonly lineCount: number;
  lineAt(line: number): string;
}

export type Landmark = 'cleared' | 'overflowed' | 'failed';

interface Waypoint {
  readonly line: number;
  readonly bookmark: Bookmark;
  readonly timeline: Timeline;
  readonly steps: number;
  readonly entries: number;
  readonly diagnostics: number;
}

const WAYPOINT_LINES = 32;
const MOST_ON_A_SCREEN = 1000;
const PLAY_OPTIONS = { checkpointInterval: CHECKPOINTS.forSeeking, readsOn: true, givesSteps: true };

export function linesOf(text: string): Lines {
  const lines = splitLines(text);
  return { lineCount: lines.length, lineAt: (line) => lines[line] ?? '' };
}

/**
 * A file that is being edited, and the game in it. An edit rewinds to the waypoint just above it, so its cost
 * does not grow with the text above. Reading goes on only when asked, and as far as asked.
 */
export class GameDocument {
  private game: Timeline;
  private readonly played: Entry[] = [];
  private readonly marked: Readonly<Record<Landmark, number[]>> = { cleared: [], overflowed: [], failed: [] };
  private readonly reported: Diagnostic[] = [];
  private readonly waypoints: Waypoint[] = [];
  private readonly out: Played[] = [];
  private player: Player;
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
    this.player = new Player(topOf(kind, defaultRules, load), PLAY_OPTIONS);
    this.addWaypoint();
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

  /** The indices of the entries where each thing happened, in order. */
  get landmarks(): Readonly<Record<Landmark, readonly number[]>> {
    return this.marked;
  }

  get diagnostics(): readonly Diagnostic[] {
    return this.reported;
  }

  /** Rises with every edit, so that those who hold indices can tell that they are stale. */
  get version(): number {
    return this.edits;
  }

  get isComplete(): boolean {
    return this.hasEnded;
  }

  /** What the parser knows of the lines so far. A log has none. */
  get parsed(): Readonly<ParserState> | undefined {
    const { file } = this.player.save();
    return 'stage' in file ? undefined : file;
  }

  /** Call this when the text has changed, on `line` or below it. */
  edited(line: number): void {
    this.edits++;
    this.waypoints.length = Math.max(
      1,
      countBefore(this.waypoints, (waypoint) => waypoint.line <= line),
    );
    const waypoint = this.waypoints.at(-1);
    if (!waypoint || (line >= this.nextLine && !this.hasEnded)) return;
    this.game = waypoint.timeline;
    this.game.truncate(waypoint.steps);
    this.played.length = waypoint.entries;
    this.reported.length = waypoint.diagnostics;
    for (const indices of Object.values(this.marked))
      indices.length = countBefore(indices, (index) => index < waypoint.entries);
    this.player = new Player(waypoint.bookmark, PLAY_OPTIONS);
    this.nextLine = waypoint.line;
    this.hasEnded = false;
  }

  /** Reads up to `most` more lines. */
  read(most = Infinity): this {
    const end = Math.min(this.lines.lineCount, this.nextLine + most);
    while (this.nextLine < end) {
      this.player.feed(this.lines.lineAt(this.nextLine), this.nextLine++, this.out);
      if (this.nextLine % WAYPOINT_LINES === 0) this.addWaypoint();
    }
    if (this.nextLine >= this.lines.lineCount && !this.hasEnded) {
      this.player.end(this.out);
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
    return this.entries.slice(first, Math.min(this.indexAtLine(lastLine) + 1, first + MOST_ON_A_SCREEN));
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

  private addWaypoint(): void {
    this.drain();
    this.waypoints.push({
      line: this.nextLine,
      bookmark: this.player.save(),
      timeline: this.game,
      steps: this.game.length,
      entries: this.played.length,
      diagnostics: this.reported.length,
    });
  }

  private drain(): void {
    for (const played of this.out) this.take(played);
    this.out.length = 0;
  }

  private take(played: Played): void {
    switch (played.kind) {
      case 'step':
        for (const event of played.events) {
          const tag = this.game.rules.presenter.tag(event);
          if (tag === 'cleared' || tag === 'overflowed') this.addLandmark(tag);
        }
        this.game.add(played);
        return void this.played.push(played);
      case 'check':
        if (played.failure) this.addLandmark('failed');
        return void this.played.push(played);
      case 'diagnostic':
        if (played.diagnostic.code === 'step-differs') this.addLandmark('failed');
        return void this.reported.push(played.diagnostic);
      case 'rules':
        this.game = new Timeline(played.rules);
    }
  }

  private addLandmark(landmark: Landmark): void {
    const indices = this.marked[landmark];
    if (indices.at(-1) !== this.played.length) indices.push(this.played.length);
  }
}
