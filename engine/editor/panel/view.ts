// All that the panel shows, as plain data. It holds one step, however long the game is.
import type { Message, Place, Scene } from '../../core';
import type { NoRest } from '../../game';
import type { LockComparison } from './lock';
import type { ReportView } from './report';
import type { RestView } from './rests';
import type { ScrubberMark } from './scrubber';

export interface Sentence {
  readonly text: Message;
  readonly weight: 'plain' | 'notable' | 'detail' | 'failed';
}

/** What the board shows at a point of a game. */
export interface Shown {
  readonly scene: Scene;
  readonly story: readonly Sentence[];
  /** The last is the board after the whole step. */
  readonly phases: readonly Message[];
  readonly phase: number;
  /** How many of the step's events the scene shows. Undefined if it shows them all. */
  readonly events?: number;
}

export interface ControlsView {
  readonly keys: readonly { readonly code: string; readonly label: string; readonly statement: string }[];
  readonly pointer?: { readonly grid: string; readonly blocks: readonly Message[] };
  /** Set where a move would go into the middle of the game. */
  readonly caution?: Message;
}

export interface FumenPageView {
  /** From 1. */
  readonly number: number;
  readonly count: number;
  readonly comment: string;
  /** A hidden placeholder as large as the largest comment, so that turning a page never moves the board. */
  readonly room: string;
  readonly isByPages: boolean;
}

export interface GameView extends Shown {
  readonly kind: 'game';
  readonly file: string;
  readonly rules: string;
  /** "Line 7", or nothing at the start. */
  readonly where?: Message;
  readonly title: Message;
  /** `index` and `count` are of statements, for the scrubber. `step` and `steps` leave out the checks, as the debugger does. */
  readonly index: number;
  readonly count: number;
  readonly step: number;
  readonly steps: number;
  readonly marks: readonly ScrubberMark[];
  /** What a judge would expect for the whole file. */
  readonly answer?: { readonly score: number; readonly tiles: number };
  /** Why the board may not be what the file was meant to give. */
  readonly warning?: Message;
  /** Absent for a log, which is not for editing, and for a file that is hidden. */
  readonly controls?: ControlsView;
  /** Where the active piece can rest. Set only if a move can be written at this point. */
  readonly rests?: readonly RestView[];
  readonly isHidden: boolean;
  readonly isPlaying: boolean;
  readonly pause?: { readonly text: Message; readonly isHere: boolean };
  readonly compared?: LockComparison;
  /** Set in a file with `// page` markers. While the panel moves by pages, `marks` hold page indices. */
  readonly page?: FumenPageView;
}

export interface EmptyView {
  readonly kind: 'empty';
  readonly title: Message;
  readonly advice: Message;
}

export type Update =
  | { readonly type: 'view'; readonly view: GameView | ReportView | EmptyView; readonly reportTab?: Message }
  | { readonly type: 'origin'; readonly place: Place; readonly text: Message }
  | ({ readonly type: 'noRest'; readonly place: Place } & NoRest)
  | { readonly type: 'notice'; readonly text: Message };
