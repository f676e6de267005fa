import { msg, spanOn, type Diagnostic, type Message } from '../../core';
import { LIMITS } from '../language/limits';
import { LineCutter, type Cursor } from '../language/lines';
import type { RuleSet, RulesLoader, State } from '../rules/contract';
import { CHECKPOINTS } from '../timeline/projector';
import type { Played } from './played';
import { Player, topOf, type FileKind } from './player';

export interface StreamOptions {
  readonly defaultRules: RuleSet;
  /** Without a loader, the text cannot name a rules file. */
  readonly load?: RulesLoader;
  /** By default, a text that starts with `{` is a log, since no statement starts that way. */
  readonly kind?: FileKind;
  readonly checkpointInterval?: number;
  readonly onPlayed?: (played: Played) => void;
}

export interface Reading {
  readonly kind: FileKind;
  readonly rules: RuleSet;
  readonly steps: number;
  readonly state: State;
  /** How many `expect`s were checked. */
  readonly checks: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** Results are flushed in small batches, so that they die before the garbage collector promotes them. */
const BATCH = 256;
const LONG_LINE = msg('limit.line', { most: LIMITS.lineLength });

export function tooLarge(kind: FileKind, size: number): Message | undefined {
  const limit = kind === 'log' ? LIMITS.logBytes : LIMITS.sourceBytes;
  return size > limit ? msg('limit.size', { isLog: kind === 'log', mebibytes: limit / 2 ** 20 }) : undefined;
}

/** Feeds a player from text that comes in chunks, and enforces the limits on size. */
export class GameStream {
  private readonly diagnostics: Diagnostic[] = [];
  private readonly out: Played[] = [];
  private readonly cutter = new LineCutter(this.line.bind(this), this.knownLines.bind(this));
  private kind: FileKind | undefined;
  private player: Player | undefined;
  private size = 0;
  private checks = 0;
  private isStopped = false;

  constructor(private readonly options: StreamOptions) {
    this.kind = options.kind;
  }

  /** Returns false when the caller should stop writing. */
  write(chunk: string): boolean {
    const text = this.size === 0 ? chunk.replace(/^\ufeff/, '') : chunk;
    this.size += chunk.length;
    this.cutter.write(text);
    this.drain();
    if (this.cutter.unfinished.length > LIMITS.lineLength) this.stop(LONG_LINE, this.cutter.lineNumber);
    const excess = tooLarge(this.kind ?? 'source', this.size);
    if (excess) this.stop(excess, this.cutter.lineNumber);
    return !this.isStopped;
  }

  end(): Reading {
    this.cutter.end();
    const player = this.player ?? this.open('source');
    if (!this.isStopped) player.end(this.out);
    this.drain();
    const diagnostics = this.diagnostics.toSorted((a, b) => a.span.line - b.span.line);
    return { ...player.outcome, kind: this.kind ?? 'source', checks: this.checks, diagnostics };
  }

  private line(text: string, number: number): void {
    if (text.length > LIMITS.lineLength) this.stop(LONG_LINE, number);
    if (this.isStopped || (!this.player && text.trim() === '')) return;
    const player = (this.player ??= this.open(text.trimStart().startsWith('{') ? 'log' : 'source'));
    player.feed(text, number, this.out);
    this.afterFeeding(player);
  }

  private knownLines(cursor: Cursor): void {
    if (!this.player || this.isStopped) return;
    this.player.feedKnown(cursor, this.out, BATCH);
    this.afterFeeding(this.player);
  }

  private afterFeeding(player: Player): void {
    this.isStopped = player.hasGivenUp;
    if (this.out.length >= BATCH) this.drain();
  }

  private open(guess: FileKind): Player {
    const { defaultRules, load, onPlayed, checkpointInterval = CHECKPOINTS.forStreaming } = this.options;
    const options = { checkpointInterval, readsOn: false, emitsSteps: onPlayed !== undefined };
    return new Player(topOf((this.kind ??= guess), defaultRules, load), options);
  }

  private drain(): void {
    const { onPlayed } = this.options;
    this.out.forEach((played) => {
      if (played.kind === 'diagnostic') this.diagnostics.push(played.diagnostic);
      else if (played.kind === 'check') this.checks++;
      onPlayed?.(played);
    });
    this.out.length = 0;
  }

  private stop(message: Message, line: number): void {
    if (this.isStopped) return;
    this.diagnostics.push({ severity: 'error', code: 'limit', message, span: spanOn(line, 0, 0), quote: '' });
    this.isStopped = true;
  }
}

export function readText(text: string, options: StreamOptions): Reading {
  const stream = new GameStream(options);
  stream.write(text);
  return stream.end();
}
