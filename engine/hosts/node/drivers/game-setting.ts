import type { ScreenGame } from '../../../checks/probe';
import type { Workspace } from '../workspace';

export interface GameSetting {
  /** The game's main file, as the user wrote it. */
  readonly file: string;
  readonly cwd: string;
  readonly workspace: Workspace;
  readonly signal?: AbortSignal;
}

export interface RunningGame {
  readonly game: ScreenGame;
  /** Ends every process that was started for the game. */
  readonly close: () => Promise<void>;
}
