import type { XY } from '../../game';
import type { Sighting } from './learn/sightings';
import type { LearntPiece } from './learn/states';
import { Model } from './model';
import type { Key, Playback } from './protocol';
import type { Survey } from './survey/survey';

/** Everything that the probe has learnt about a game. */
export interface Knowledge {
  readonly survey: Survey;
  readonly model: Model;
  readonly pieces: readonly LearntPiece[];
  /** Other places where a new piece may appear than its usual spawn, such as the same spot in another state. */
  readonly arrivals: readonly (readonly XY[])[];
  readonly sightings: readonly Sighting[];
  /** The keys that do something. The model lacks those that do what a rules file cannot say. */
  readonly keys: readonly Key[];
  readonly keepsScore: boolean;
  /** The playbacks that the score was learnt from. */
  readonly scored: readonly Playback[];
  /** True if games were seen to end, and always when the model says. */
  readonly isEndingKnown?: boolean;
  /** If a bot played the game, a playback for each piece that it played. These cannot be played again. */
  readonly played?: readonly Playback[];
}
