// Limits how long a probe takes. Each stage may run until a share of the time has passed, so no stage starves the next.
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

export class Budget {
  stage: ProbeStage = 'basics';
  /** The stages that ran out of time. */
  readonly cutStages = new Set<ProbeStage>();
  private readonly startMs = Date.now();

  constructor(readonly seconds: number) {}

  /** Ask only when there is more to do: a false answer records that the stage was cut short. */
  allowsMore(): boolean {
    if (Date.now() - this.startMs < 1000 * this.seconds * DEADLINES[this.stage]) return true;
    this.cutStages.add(this.stage);
    return false;
  }
}
