import type { DebugProtocol } from '@vscode/debugprotocol';
import equal from 'fast-deep-equal';
import { msg, type Diagnostic, type Message, type Say } from '../../core';
import { positionAfter, type Edit, type Position } from '../services/edit';
import { Breakpoints } from './breakpoints';
import { Inspector } from './inspector';
import { THREAD, type Arguments, type Base, type Emit } from './protocol';
import { Stepper, type Direction } from './stepper';
import { framesOf, stopFor, type Stop } from './stops';
import type { Subject } from './subject';

/** The file being debugged, as its editor provides it. */
export interface LaunchedFile {
  readonly subject: Subject;
  readonly source: DebugProtocol.Source;
  isAt(path: string): boolean;
  /** Resolves once the document is read to its end. */
  whenRead(): Promise<unknown>;
  /** Lets other views follow. They may call `seek` to move the debugger to another statement. */
  paused(index: number, events: number | undefined, seek: (index: number) => void): void;
}

interface Appearance {
  readonly stop: Stop;
  readonly frames: readonly DebugProtocol.StackFrame[];
  readonly failure: Message | undefined;
}

/** One launched game or recording: where it stands, whether it is running, and what the client is told when it stops. */
export class Debuggee {
  readonly stepper: Stepper;
  readonly breakpoints: Breakpoints;
  /** Counts runs and stops, so that a run can tell that it has been overtaken. */
  private turn = 0;
  private isRunning = false;
  private lastReference = 0;
  private cachedInspector: Inspector | undefined;
  private place: Position = { line: 0, column: 0 };
  private isPlaceStale = false;
  /** The stop that the client is showing, if it is showing one. */
  private shown: Appearance | undefined;

  constructor(
    readonly program: LaunchedFile,
    private readonly base: Base,
    private readonly emit: Emit,
    readonly say: Say,
    public launch: Arguments<'launch'>,
  ) {
    this.stepper = new Stepper(program.subject);
    this.breakpoints = new Breakpoints(this.stepper, base, say);
  }

  get inspector(): Inspector {
    return (this.cachedInspector ??= new Inspector(this.stepper, () => ++this.lastReference, this.say));
  }

  /** Waits for edits to be folded, and finds the paused statement again. */
  async settle(): Promise<void> {
    await this.program.whenRead();
    if (!this.isPlaceStale) return;
    const { stepper, place } = this;
    const { events } = stepper;
    stepper.seek(stepper.subject.indexAt(place.line, place.column, stepper.index));
    if (events !== undefined && events <= stepper.eventCount) stepper.events = events;
    this.isPlaceStale = false;
  }

  edited(edit: Edit): void {
    this.place = positionAfter(this.place, edit);
    this.isPlaceStale = true;
    this.breakpoints.edited(edit);
    if (this.isRunning) return;
    void this.refreshStop();
    this.emit('invalidated', { areas: ['variables'], threadId: THREAD.id });
  }

  start(): void {
    const { noDebug, stopOnEntry } = this.launch;
    const { firstStop } = this.program.subject;
    this.printProblems('error');
    if (noDebug) return this.runToEnd();
    if (firstStop !== undefined && !stopOnEntry) return this.move('step', (stepper) => stepper.seek(firstStop));
    if (stopOnEntry || !this.breakpoints.isAnySet) return this.move('entry', (stepper) => stepper.seek(0));
    this.stepper.rewind();
    void this.run('forward');
  }

  move(reason: string, change: (stepper: Stepper) => void): void {
    change(this.stepper);
    this.stop({ reason });
  }

  pause(): void {
    if (this.isRunning) this.move('pause', (stepper) => stepper.seek(stepper.index));
  }

  /** Ends any run without a word to the client. */
  halt(): void {
    this.turn++;
    this.isRunning = false;
    this.shown = undefined;
  }

  async run(direction: Direction): Promise<void> {
    this.halt();
    this.isRunning = true;
    this.cachedInspector = undefined;
    for (const turn = this.turn; turn === this.turn; await this.settle()) {
      const { isOver, hits } = this.stepper.run(direction);
      this.rememberPlace();
      for (const { output } of hits)
        if (output !== undefined) this.emit('output', { category: 'console', output: `${output}\n` });
      if (isOver)
        return this.stop(
          stopFor(
            hits.filter(({ output }) => output === undefined),
            direction,
            this.say,
          ),
        );
      await new Promise((resolve) => setTimeout(resolve));
    }
  }

  frames(): DebugProtocol.StackFrame[] {
    return framesOf(this.stepper, this.program.source, this.base, this.say);
  }

  private readonly goTo = (index: number): void => {
    this.leaveStop();
    this.move('goto', (stepper) => stepper.seek(index));
  };

  private printProblems(severity: Diagnostic['severity']): void {
    for (const problem of this.program.subject.problems(severity))
      this.emit('output', { category: 'stderr', output: `${this.say(problem)}\n` });
  }

  /** Ends a run without debugging with its result, and the exit status that the command would give. */
  private runToEnd(): void {
    const { length, result } = this.program.subject;
    this.printProblems('failure');
    this.program.paused(length - 1, undefined, this.goTo);
    this.emit('output', { category: 'stdout', output: `${this.say(result.message)}\n` });
    this.emit('exited', { exitCode: result.exitCode });
    this.emit('terminated', undefined);
  }

  private appearanceOf(stop: Stop): Appearance {
    const { subject, index } = this.stepper;
    return { stop, frames: subject.positionOf(index) ? this.frames() : [], failure: subject.failureAt(index) };
  }

  /**
   * Stops again, if an edit has outdated the frames or the reason. Invalidating the stack would do the same, but
   * VS Code then moves the cursor to the frame, under the hands of whoever is typing.
   */
  private async refreshStop(): Promise<void> {
    await this.settle();
    const { shown } = this;
    if (!shown || equal(shown, this.appearanceOf(shown.stop))) return;
    const isReasonStale =
      shown.stop.reason === 'exception' && !equal(shown.failure, this.appearanceOf(shown.stop).failure);
    // Only then is the stop ended, since a slow client may empty its variables before it hears of the next.
    if (isReasonStale) this.leaveStop();
    const stop = isReasonStale ? { reason: 'pause', description: this.say(msg('debug.edited')) } : shown.stop;
    this.announce({ ...stop, preserveFocusHint: true });
  }

  /** A client knows by itself that a step or a Continue ends a stop. Of anything else it must be told. */
  leaveStop(): void {
    if (this.shown) this.emit('continued', { threadId: THREAD.id, allThreadsContinued: true });
    this.halt();
  }

  private announce(stop: Stop): void {
    this.halt();
    this.rememberPlace();
    this.shown = this.appearanceOf(stop);
    this.emit('stopped', { ...stop, threadId: THREAD.id, allThreadsStopped: true });
  }

  private rememberPlace(): void {
    this.place = this.program.subject.positionOf(this.stepper.index) ?? this.place;
  }

  private stop(stop: Stop): void {
    const { index, events } = this.stepper;
    this.cachedInspector = undefined;
    this.announce(stop);
    this.program.paused(index, events, this.goTo);
  }
}
