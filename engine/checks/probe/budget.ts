// Limits how long a probe takes. Each stage may run until a share of the budget is spent, so no stage starves the next.
import type { ProbeStage } from '../../core';

const DEADLINES: Record<ProbeStage, number> = {
  // Nothing can be judged without the basics, and they take few trials.
  basics: Infinity,
  kicks: 0.35,
  ending: 0.5,
  score: 0.6,
  hunt: 0.85,
  playing: 0.85,
  examples: 1,
};

/** A slow game may spend its whole budget on the basics. They count as at most this share, so that it gets a verdict. */
const MAX_FOR_BASICS = 0.3;

/** A limit in commands gives the same result on any machine. */
export type Limit = { readonly seconds: number } | { readonly commands: number };

export class Budget {
  /** How many commands have been played. */
  commands = 0;
  /** The stages that were cut short. */
  readonly cutStages = new Set<ProbeStage>();
  private currentStage: ProbeStage = 'basics';
  /** The share that the basics took beyond `MAX_FOR_BASICS`. */
  private forgiven = 0;
  private readonly startMs = Date.now();

  constructor(readonly limit: Limit) {}

  get stage(): ProbeStage {
    return this.currentStage;
  }

  set stage(next: ProbeStage) {
    if (this.currentStage === 'basics') this.forgiven = Math.max(0, this.spent - MAX_FOR_BASICS);
    this.currentStage = next;
  }

  private get spent(): number {
    const { limit } = this;
    return 'commands' in limit ? this.commands / limit.commands : (Date.now() - this.startMs) / (1000 * limit.seconds);
  }

  /** Ask only when there is more to do: a false answer records that the stage was cut short. */
  allowsMore(): boolean {
    if (this.spent - this.forgiven < DEADLINES[this.stage]) return true;
    this.cutStages.add(this.stage);
    return false;
  }
}
