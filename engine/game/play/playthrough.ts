import type { Diagnostic, Span } from '../../core';
import { NO_DIAGNOSTICS, tallied, type Tally } from '../language/tally';
import type { Command, GameEvent, RuleSet } from '../rules/contract';
import { Projector, startOf, type SavedPosition } from '../timeline/projector';
import type { Check } from './check';
import type { Played } from './played';

export interface PlayOptions {
  readonly checkpointInterval: number;
  /** True if the caller keeps reading a file that has too many errors, as an editor does. */
  readonly readsOn: boolean;
  /** True if steps are appended to `out`. That makes a judge's game 10% slower. */
  readonly emitsSteps: boolean;
}

/** The statement that played the latest step. */
export interface LastStatement {
  readonly command: Command;
  readonly line: number;
}

export interface PlayProgress {
  readonly rules: RuleSet;
  readonly position: SavedPosition;
  readonly last?: LastStatement;
  readonly tally: Tally;
}

export function initialProgress(rules: RuleSet): PlayProgress {
  return { rules, position: startOf(rules), tally: NO_DIAGNOSTICS };
}

/** The game so far. A source reader or a log reader adds to it, and each addition is appended to `out`. */
export class Playthrough {
  out: Played[] = [];
  projector: Projector;
  tally: Tally;
  private lastCommand: Command | undefined;
  private lastLine: number;

  constructor(
    { rules, position, last, tally }: PlayProgress,
    private readonly options: PlayOptions,
  ) {
    this.projector = new Projector(rules, options.checkpointInterval, position);
    this.tally = tally;
    this.lastCommand = last?.command;
    this.lastLine = last?.line ?? 0;
  }

  get last(): LastStatement | undefined {
    return this.lastCommand && { command: this.lastCommand, line: this.lastLine };
  }

  save(): PlayProgress {
    const { projector, last, tally } = this;
    return { rules: projector.rules, position: projector.save(), last, tally };
  }

  begin(rules: RuleSet): void {
    this.projector = new Projector(rules, this.options.checkpointInterval);
    this.out.push({ kind: 'rules', rules });
  }

  step(command: Command, events: readonly GameEvent[], span: Span): void {
    const { projector } = this;
    if (this.options.emitsSteps) {
      const checkpoint = projector.checkpoint();
      this.out.push({ kind: 'step', span, steps: projector.length + 1, command, events, checkpoint });
    }
    projector.append(events);
    this.lastCommand = command;
    this.lastLine = span.line;
  }

  check(check: Check, span: Span): void {
    this.out.push({ kind: 'check', span, steps: this.projector.length, ...check });
  }

  report(diagnostic: Diagnostic): void {
    const [tally, listed] = tallied(this.tally, diagnostic, this.options.readsOn);
    this.tally = tally;
    if (listed) this.out.push({ kind: 'diagnostic', diagnostic: listed });
  }
}
