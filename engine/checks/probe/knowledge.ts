import type { Sighting } from './learn/sightings';
import type { LearntPiece } from './learn/states';
import type { Model } from './model';
import type { Key, Playback } from './protocol';

/** All that was learnt of a game. */
export interface Knowledge {
  readonly model: Model;
  readonly pieces: readonly LearntPiece[];
  readonly sightings: readonly Sighting[];
  /** The keys that do something. The model lacks those that do what a rules file cannot say. */
  readonly keys: readonly Key[];
  /** Keys that the adapter takes, and that never did anything. */
  readonly idleKeys: readonly Key[];
  readonly isLockingKnown: boolean;
  /** Whether a piece that leaves by one wall comes in by the other. */
  readonly wraps: boolean;
  readonly keepsScore: boolean;
  /** The games that the score was read from. */
  readonly scored: readonly Playback[];
}
