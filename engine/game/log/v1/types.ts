// The types of log version 1. Users have stored such logs, so a union may gain a member, but no member may change.

/** The pieces of the built-in rules. Version 2 has the same lines, with its rules' own letters. */
export type Tetromino = 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z';
type Facing = 'north' | 'east' | 'south' | 'west';
type Direction = 'left' | 'right' | 'down' | 'fall';
type Side = 'green' | 'blue';
/** A row and a column on the judge's boards, and x and y elsewhere. */
type Pair = readonly [number, number];

interface Pose<Piece> {
  readonly piece: Piece;
  readonly facing: Facing;
  readonly x: number;
  readonly y: number;
}

interface Miss {
  readonly offset: Pair;
  readonly hit: readonly Pair[];
}

export interface JudgeCommand {
  readonly type: 'block';
  readonly t: number;
  readonly x: number;
  readonly y: number;
}

export type FieldCommand<Piece = string> =
  | { readonly type: 'queue'; readonly pieces: string }
  | { readonly type: 'seed'; readonly seed: number }
  | { readonly type: 'board'; readonly rows: readonly string[] }
  | { readonly type: Direction; readonly cells: number | 'max' }
  | { readonly type: 'cw' | 'ccw' | 'flip' | 'drop' | 'hold' }
  | { readonly type: 'garbage'; readonly rows: number; readonly hole: number }
  | ({ readonly type: 'place' } & Pose<Piece>)
  | ({ readonly type: 'reach' } & Pose<Piece>);

export type JudgeEvent =
  | { readonly type: 'landed'; readonly board: Side; readonly cells: readonly Pair[] }
  | { readonly type: 'cleared'; readonly board: Side; readonly lines: readonly number[]; readonly points: number }
  | { readonly type: 'overflowed'; readonly board: Side; readonly lines: readonly number[] }
  | { readonly type: 'shifted'; readonly board: Side; readonly through: number; readonly by: number }
  | {
      readonly type: 'fell';
      readonly board: Side;
      readonly blocks: readonly { readonly cells: readonly Pair[]; readonly by: number }[];
    };

export type FieldEvent<Piece = string> =
  | { readonly type: 'queued'; readonly pieces: string }
  | { readonly type: 'dealt'; readonly pieces: string }
  | { readonly type: 'seeded'; readonly seed: number }
  | { readonly type: 'stacked'; readonly rows: readonly string[] }
  | ({ readonly type: 'spawned'; readonly from: 'queue' | 'hold' } & Pose<Piece>)
  | { readonly type: 'shifted'; readonly dx: number; readonly dy: number; readonly points: number }
  | { readonly type: 'turned'; readonly facing: Facing; readonly kick: Pair; readonly missed: readonly Miss[] }
  | {
      readonly type: 'blocked';
      readonly action: Direction | 'cw' | 'ccw' | 'flip' | 'hold';
      readonly missed: readonly Miss[];
    }
  | { readonly type: 'raised'; readonly rows: number; readonly hole: number; readonly lift: number }
  | { readonly type: 'held'; readonly piece: Piece }
  | { readonly type: 'locked'; readonly piece: Piece; readonly facing: Facing; readonly cells: readonly Pair[] }
  | { readonly type: 'spun'; readonly spin: 'full' | 'mini'; readonly corners: readonly Pair[]; readonly front: number }
  | { readonly type: 'cleared'; readonly rows: readonly number[] }
  | {
      readonly type: 'scored';
      readonly reason: 'lines' | 'lock' | 'spin' | 'back-to-back' | 'combo' | 'perfect-clear';
      readonly points: number;
      readonly level: number;
    }
  | { readonly type: 'chained'; readonly clears: number; readonly backToBack: boolean }
  | { readonly type: 'ended'; readonly reason: 'block-out' | 'lock-out' | 'top-out'; readonly cells: readonly Pair[] };

export type LoggedCommand = JudgeCommand | FieldCommand;
export type LoggedEvent = JudgeEvent | FieldEvent;

/** A command, and the events that it caused. */
export interface LoggedStep {
  readonly command: LoggedCommand;
  readonly events: readonly LoggedEvent[];
}
