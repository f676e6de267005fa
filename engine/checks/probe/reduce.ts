// Makes an example small: first its moves, then its stack.
import { shrink } from '../shared';
import { differencesOf, isAboutScore } from './judge/compare';
import type { Example, Lead } from './judge/lead';
import { times, type Playback, type Trial } from './protocol';
import type { Session } from './session';
import { range } from './shapes';

/** How many trials one example may use, and what a crash or a hang costs, since those need a restart. */
const BUDGET = { trials: 900, crash: 30, hang: 100 };

function sizeOf({ playback: { trial }, step }: Example): number {
  return (
    3 * trial.keys.slice(0, step).filter((key) => key !== 'fall').length +
    step +
    trial.stack.join('').replaceAll('.', '').length
  );
}

/** Whether the rules match the game until the wrong step, so that the two pictures differ only by that step. */
export function matchesUntilWrongStep({ playback, step, model }: Example): boolean {
  return (
    model.run(playback.trial).length > step &&
    differencesOf(model, playback).every((each) => isAboutScore(each) || each.step >= step)
  );
}

function exampleIn({ locate, model }: Lead, playback: Playback): Example | undefined {
  const step = locate(playback);
  return step === undefined ? undefined : { playback, step, model };
}

/** Smallest first. */
export function examplesOf(lead: Lead): Example[] {
  return lead.playbacks.flatMap((playback) => exampleIn(lead, playback) ?? []).sort((a, b) => sizeOf(a) - sizeOf(b));
}

export function bestExample(lead: Lead): Example | undefined {
  const examples = examplesOf(lead);
  const isClear = (example: Example): boolean => matchesUntilWrongStep(example) && !lead.isConfusing?.(example);
  return examples.find(isClear) ?? examples.find(matchesUntilWrongStep) ?? examples[0];
}

/** The stack with only the tiles at these cell indices. */
function keeping(stack: readonly string[], tiles: readonly number[]): string[] {
  const rows = stack.map((row, y) =>
    row.replace(/#/g, (_, x: number) => (tiles.includes(y * row.length + x) ? '#' : '.')),
  );
  return rows.slice(0, rows.findLastIndex((row) => row.includes('#')) + 1);
}

class Reducer {
  private budget: number = BUDGET.trials;
  private readonly mustMatchUntilWrongStep: boolean;
  private readonly mostGaps: number;

  constructor(
    private readonly session: Session,
    private readonly lead: Lead,
    public best: Example,
  ) {
    this.mustMatchUntilWrongStep = matchesUntilWrongStep(best);
    this.mostGaps = this.trial.stack.filter((row) => !row.includes('#')).length;
  }

  private get trial(): Trial {
    return this.best.playback.trial;
  }

  async reduce(): Promise<void> {
    // One key after the wrong one may be needed, to show that a full row is not just cleared late.
    for (const length of [this.best.step, this.best.step + 1])
      if (await this.fails({ keys: this.trial.keys.slice(0, length) })) break;
    for (let size = Infinity; sizeOf(this.best) < size;) {
      size = sizeOf(this.best);
      await this.fails({ stack: [] });
      await this.lower();
      await shrink(this.trial.keys, (keys) => this.fails({ keys }));
      await this.thinRows();
      const { stack } = this.trial;
      const tiles = Array.from(stack.join('')).flatMap((cell, at) => (cell === '#' ? [at] : []));
      await shrink(tiles, (kept) => this.fails({ stack: keeping(stack, kept) }));
    }
  }

  /** Removes rows from the bottom of the stack, and lets the piece fall that much further. */
  private async lower(): Promise<void> {
    for (const rows of range(1, this.trial.stack.length).reverse()) {
      const { stack, keys } = this.trial;
      if (await this.fails({ stack: stack.slice(rows), keys: [...times(rows, 'fall'), ...keys] })) return;
    }
  }

  /** Most rows only support the rows above them, and one tile is enough for that. */
  private async thinRows(): Promise<void> {
    for (const y of range(0, this.trial.stack.length - 1).reverse()) {
      const { stack } = this.trial;
      const row = stack[y] ?? '';
      if (y === stack.length - 1 && (await this.fails({ stack: stack.slice(0, y) }))) continue;
      const thinned = [row.replace(/(?<=#.*)#/g, '.'), row.replace(/#(?=.*#)/g, '.')];
      for (const thin of thinned) if (thin === row || (await this.fails({ stack: stack.with(y, thin) }))) break;
    }
  }

  private async fails(changes: Partial<Trial>): Promise<boolean> {
    const trial = { ...this.trial, ...changes };
    const hasGaps = trial.stack.filter((row) => !row.includes('#')).length > this.mostGaps;
    if (this.budget <= 0 || hasGaps || this.lead.model.start(trial)?.state.over) return false;
    const [playback] = await this.session.playUnrecorded([trial]);
    this.budget -= playback?.stop ? BUDGET[playback.stop.kind === 'hang' ? 'hang' : 'crash'] : 1;
    const example = playback && exampleIn(this.lead, playback);
    if (!example || (this.mustMatchUntilWrongStep && !matchesUntilWrongStep(example))) return false;
    this.best = example;
    return true;
  }
}

export async function reduced(session: Session, lead: Lead, example: Example): Promise<Example> {
  if (lead.isMinimal) return example;
  const reducer = new Reducer(session, lead, example);
  await reducer.reduce();
  return reducer.best;
}
