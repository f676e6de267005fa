import equal from 'fast-deep-equal';
import { FailureError, msg } from '../../core';
import { countBefore, project, type GameDocument, type GameEvent } from '../../game';
import { compile } from './expression';
import { HitList } from './hits';
import { scopeOf, type PausedGame } from './scope';
import type { Breakpoint, Hit } from './triggers';

export type Direction = 'forward' | 'back';

/** A stretch of a Continue. Until it `isOver`, call `run` again. */
export interface RunSlice {
  readonly isOver: boolean;
  /** The logpoints passed, and last the breakpoints stopped at. */
  readonly hits: readonly Hit[];
}

/** Short enough that a pause, or a keystroke, does not wait. */
const ENTRIES_A_SLICE = 2000;

/** A place in a fully read game, and the ways to move it. It stays on a statement, at either end too. */
export class Stepper {
  index = 0;
  /** Inside a step: how many of its events have happened. */
  events: number | undefined;
  private breakpoints: readonly Breakpoint[] = [];
  /** The watched expressions whose change by this statement has been stopped at. */
  private readonly shownChanges = new Set<string>();
  private cachedHits: { readonly version: number; readonly list: HitList } | undefined;

  constructor(readonly document: GameDocument) {}

  get hitList(): HitList {
    const { version } = this.document;
    if (this.cachedHits?.version !== version)
      this.cachedHits = { version, list: new HitList(this.document, this.breakpoints) };
    return this.cachedHits.list;
  }

  /** All the events of the statement, whether they have happened or not. */
  get allEvents(): readonly GameEvent[] {
    return this.document.stepAt(this.index)?.events ?? [];
  }

  get paused(): PausedGame {
    const { entries, timeline, rules } = this.document;
    const entry = entries[this.index];
    if (!entry) throw new FailureError('usage', msg('debug.emptyNow'));
    const events = this.allEvents.slice(0, this.events);
    return {
      entry,
      events,
      before: () => timeline.stateAt(entry.kind === 'step' ? entry.steps - 1 : entry.steps),
      state: this.isMidStep ? project(rules, timeline.stateAt(entry.steps - 1), events) : timeline.stateAt(entry.steps),
    };
  }

  private get isMidStep(): boolean {
    return this.events !== undefined && this.events < this.allEvents.length;
  }

  setBreakpoints(breakpoints: readonly Breakpoint[]): void {
    this.breakpoints = breakpoints;
    this.cachedHits = undefined;
  }

  seek(index: number): void {
    this.index = Math.max(0, Math.min(index, this.document.entries.length - 1));
    this.events = undefined;
    this.shownChanges.clear();
  }

  stepOver(): void {
    this.seek(this.isMidStep ? this.index : this.index + 1);
  }

  stepBack(): void {
    this.seek(this.index - 1);
  }

  stepOut(): void {
    this.seek(this.index);
  }

  stepInto(): void {
    const { index, events = 0, isMidStep } = this;
    this.stepOver();
    if (isMidStep) this.events = events + 1;
    else if (this.index > index && this.allEvents.length > 0) this.events = 1;
  }

  /** Stands just before the first statement, so that a breakpoint on it can be hit. */
  rewind(): void {
    this.index = -1;
    this.events = undefined;
  }

  run(direction: Direction): RunSlice {
    const list = this.hitList;
    const from = direction === 'forward' && !this.isMidStep ? this.index + 1 : this.index;
    if (list.scanned < Math.min(from + 1, this.document.entries.length)) list.scan(ENTRIES_A_SLICE);
    if (list.scanned < from) return { isOver: false, hits: [] };

    const start = countBefore(list.hits, ({ index }) => index < from);
    const own = direction === 'back' ? this.unshownChanges(start) : [];
    if (own.length > 0) return { isOver: true, hits: this.shown(own) };

    const step = direction === 'forward' ? 1 : -1;
    const hits: Hit[] = [];
    let stop: number | undefined;
    for (
      let at = step === 1 ? start : start - 1, hit = list.hits[at];
      hit && hit.index === (stop ?? hit.index);
      hit = list.hits[(at += step)]
    ) {
      hits.push(hit);
      if (hit.output === undefined) stop = hit.index;
    }
    this.seek(stop ?? (step === 1 ? list.scanned - 1 : 0));
    const isOver = stop !== undefined || step === -1 || list.scanned >= this.document.entries.length;
    return { isOver, hits: this.shown(hits) };
  }

  /** What is paused on is the state after the statement, so its own changes are the nearest ones behind. */
  private unshownChanges(firstHit: number): Hit[] {
    const { hits } = this.hitList;
    const own = hits.slice(
      firstHit,
      countBefore(hits, ({ index }) => index <= this.index),
    );
    return own.filter(
      ({ breakpoint, output }) =>
        breakpoint.kind === 'data' &&
        output === undefined &&
        !this.shownChanges.has(breakpoint.expression) &&
        (!this.isMidStep || this.hasChangedYet(breakpoint.expression)),
    );
  }

  private hasChangedYet(expression: string): boolean {
    const [read, { paused }] = [compile(expression, scopeOf(this.document.rules)), this];
    return !equal(read(paused), read({ ...paused, state: paused.before(), events: [] }));
  }

  private shown(hits: readonly Hit[]): readonly Hit[] {
    for (const { breakpoint } of hits) if (breakpoint.kind === 'data') this.shownChanges.add(breakpoint.expression);
    return hits;
  }
}
