import type { RuleSet } from '../rules/contract';
import { countBefore } from '../timeline/sorted';
import type { Played } from './played';

export type Landmark = 'cleared' | 'overflowed' | 'failed';

/** For each kind of landmark, the indices of the entries where it happened, in order. */
export type Marks = Readonly<Record<Landmark, readonly number[]>>;

/** Gathers a document's marks as it is read. */
export class Landmarks {
  readonly marks: Readonly<Record<Landmark, number[]>> = { cleared: [], overflowed: [], failed: [] };

  /** `index` is the entry's index. For a diagnostic, it is the next entry's. */
  notice(rules: RuleSet, played: Played, index: number): void {
    if (played.kind === 'step') {
      for (const event of played.events) {
        const tag = rules.presenter.tag(event);
        if (tag === 'cleared' || tag === 'overflowed') this.add(tag, index);
      }
    } else if (played.kind === 'check' && played.failure) this.add('failed', index);
    else if (played.kind === 'diagnostic' && played.diagnostic.code === 'step-differs') this.add('failed', index);
  }

  truncate(entries: number): void {
    for (const indices of Object.values(this.marks)) indices.length = countBefore(indices, (index) => index < entries);
  }

  private add(kind: Landmark, index: number): void {
    const indices = this.marks[kind];
    if (indices.at(-1) !== index) indices.push(index);
  }
}
