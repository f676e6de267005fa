import type { Message } from '../../../core';
import type { Picture } from '../../shared';
import type { ProbeFindingId } from '../finding-kinds';
import type { Model } from '../model';
import type { Playback } from '../protocol';

/** A game that goes wrong at one step. */
export interface Example {
  readonly playback: Playback;
  readonly step: number;
  /** The rules to show beside it. */
  readonly model: Model;
}

/** What the probe found, before it is graded and put in a report. */
export interface Observed {
  readonly id: ProbeFindingId;
  readonly message: Message;
  readonly example?: Example;
  /** For a finding with no example: pictures to show, or the lines that were sent and received. */
  readonly pictures?: readonly { readonly title: Message; readonly board: Picture }[];
  readonly transcript?: readonly string[];
}

/** A list of that one finding if `isFound`, and otherwise an empty list. */
export function observedIf(isFound: boolean, id: ProbeFindingId, message: Message): Observed[] {
  return isFound ? [{ id, message }] : [];
}

/** A likely finding, with the playbacks that show it. Its example is still to be chosen, shrunk and confirmed. */
export interface Lead {
  readonly id: ProbeFindingId;
  readonly model: Model;
  readonly playbacks: readonly Playback[];
  /** The step at which a playback shows it, if it does. */
  readonly locate: (playback: Playback) => number | undefined;
  readonly describe: (example: Example) => Message;
  /** Whether an example is harder to understand than its size suggests. Another is then chosen if there is one. */
  readonly isConfusing?: (example: Example) => boolean;
  /** True if the example must not be shrunk, because other moves would not show the same thing. */
  readonly isMinimal?: boolean;
}

/** For a game that is seen only by its screen: whether an example's fault is in its logic, and not just drawn. */
export type FaultCheck = (id: ProbeFindingId, example: Example) => Promise<boolean>;

/** The key of the wrong step, and the piece that it was pressed on. */
export function actionIn({ playback: { trial }, step, model }: Example): { key: string; piece: string } {
  const piece = model
    .run(trial)
    .slice(0, Math.max(1, step))
    .findLast(({ state }) => state.active)?.state.active?.piece;
  return { key: trial.keys[step - 1] ?? 'new', piece: piece ?? model.queueOf(trial, 1) };
}
