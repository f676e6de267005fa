import equal from 'fast-deep-equal';
import { countBefore } from '../../game';
import type { Breakpoint } from './breakpoint-kinds';
import { compile } from './expression';
import { HitList } from './hits';
import type { Subject, Variables } from './subject';
import type { Hit } from './triggers';

export type Direction = 'forward' | 'back';

/** A stretch of a Continue. Until it `isOver`, call `run` again. */
export interface RunSlice {
  readonly isOver: boolean;
  /** The logpoints passed, and last the breakpoints stopped at. */
  readonly hits: readonly Hit[];
}

/** Short enough that a pause, or a keystroke, does not wait. */
const ENTRIES_A_SLICE = 2000;

/** A place in a game or a recording, and the ways to move it. Moving past either end stays on the statement there. */
export class Stepper {
  index = 0;
  /** Inside a step: how many of its events have happened. */
  events: number | undefined;
  private breakpoints: readonly Breakpoint[] = [];
  /** The watched expressions whose change by this statement has been stopped at. */
  private readonly shownChanges = new Set<string>();
  private cachedHits: { readonly version: number; readonly list: HitList } | undefined;

  constructor(readonly subject: Subject) {}

  get hitList(): HitList {
    const { version } = this.subject;
    if (this.cachedHits?.version !== version)
      this.cachedHits = { version, list: new HitList(this.subject, this.breakpoints) };
    return this.cachedHits.list;
  }

  /** How many events the statement has, whether they have happened or not. */
  get eventCount(): number {
    return this.subject.partsOf(this.index);
  }

  get variables(): Variables {
    return this.subject.variablesAt(this.index, this.events);
  }

  private get isMidStep(): boolean {
    return this.events !== undefined && this.events < this.eventCount;
  }

  setBreakpoints(breakpoints: readonly Breakpoint[]): void {
    this.breakpoints = breakpoints;
    this.cachedHits = undefined;
  }

  seek(index: number): void {
    this.index = Math.max(0, Math.min(index, this.subject.length - 1));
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
    this.seek(this.subject.endOfStep(this.index));
  }

  stepInto(): void {
    const { index, events = 0, isMidStep } = this;
    this.stepOver();
    if (isMidStep) this.events = events + 1;
    else if (this.index > index && this.eventCount > 0) this.events = 1;
  }

  /** Stands just before the first statement, so that a breakpoint on it can be hit. */
  rewind(): void {
    this.index = -1;
    this.events = undefined;
  }

  run(direction: Direction): RunSlice {
    const list = this.hitList;
    const from = direction === 'forward' && !this.isMidStep ? this.index + 1 : this.index;
    if (list.scanned < Math.min(from + 1, this.subject.length)) list.scan(ENTRIES_A_SLICE);
    if (list.scanned < from) return { isOver: false, hits: [] };

    const start = countBefore(list.hits, ({ index }) => index < from);
    const own = direction === 'back' ? this.unshownChanges(start) : [];
    if (own.length > 0) return { isOver: true, hits: this.shown(own) };

    const step = direction === 'forward' ? 1 : -1;
    const hits: Hit[] = [];
    let stop: number | undefined;
    for (let at = step === 1 ? start : start - 1; at >= 0 && at < list.hits.length; at += step) {
      const hit = list.hits[at];
      // Every breakpoint on the statement that stops is reported.
      if (!hit || (stop !== undefined && hit.index !== stop)) break;
      hits.push(hit);
      const isLogpoint = hit.output !== undefined;
      if (!isLogpoint) stop = hit.index;
    }
    this.seek(stop ?? (step === 1 ? list.scanned - 1 : 0));
    const isOver = stop !== undefined || step === -1 || list.scanned >= this.subject.length;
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
    const read = compile(expression, this.subject.names);
    return !equal(read(this.variables), read(this.subject.variablesAt(this.index, 0)));
  }

  private shown(hits: readonly Hit[]): readonly Hit[] {
    for (const { breakpoint } of hits) if (breakpoint.kind === 'data') this.shownChanges.add(breakpoint.expression);
    return hits;
  }
}
