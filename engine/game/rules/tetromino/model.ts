export type Tetromino = 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z';
/** A capital letter other than X. */
export type Piece = string;
export type Facing = 'north' | 'east' | 'south' | 'west';
export type Direction = 'left' | 'right' | 'down' | 'fall';
export type Rotation = 'cw' | 'ccw' | 'flip';
export type Ending = 'block-out' | 'lock-out' | 'top-out';
export type Spin = 'full' | 'mini';
export type ScoreReason = 'lines' | 'lock' | 'spin' | 'back-to-back' | 'combo' | 'perfect-clear';

/** `x` counts from the left and `y` from the bottom. */
export type XY = readonly [x: number, y: number];

export interface Pose<P = Piece> {
  readonly piece: P;
  readonly facing: Facing;
  readonly x: number;
  readonly y: number;
}

export type TetrominoCommand =
  | { readonly type: 'queue'; readonly pieces: string }
  | { readonly type: 'seed'; readonly seed: number }
  | { readonly type: 'board'; readonly rows: readonly string[] }
  | { readonly type: Direction; readonly cells: number | 'max' }
  | { readonly type: Rotation | 'drop' | 'hold' }
  | { readonly type: 'garbage'; readonly rows: number; readonly hole: number }
  | ({ readonly type: 'place' } & Pose)
  | ({ readonly type: 'reach' } & Pose);

/** A kick that failed: its offset, and the cells of the stack, wall or floor that blocked it. */
export interface Miss {
  readonly offset: XY;
  readonly hit: readonly XY[];
}

export type TetrominoEvent =
  | { readonly type: 'queued' | 'dealt'; readonly pieces: string }
  | { readonly type: 'seeded'; readonly seed: number }
  | { readonly type: 'stacked'; readonly rows: readonly string[] }
  | ({ readonly type: 'spawned'; readonly from: 'queue' | 'hold' } & Pose)
  | { readonly type: 'shifted'; readonly dx: number; readonly dy: number; readonly points: number }
  | { readonly type: 'turned'; readonly facing: Facing; readonly kick: XY; readonly missed: readonly Miss[] }
  | {
      readonly type: 'blocked';
      readonly action: Direction | Rotation | 'hold';
      readonly missed: readonly Miss[];
    }
  | { readonly type: 'raised'; readonly rows: number; readonly hole: number; readonly lift: number }
  | { readonly type: 'held'; readonly piece: Piece }
  | { readonly type: 'locked'; readonly piece: Piece; readonly facing: Facing; readonly cells: readonly XY[] }
  | { readonly type: 'spun'; readonly spin: Spin; readonly corners: readonly XY[]; readonly front: number }
  | { readonly type: 'cleared'; readonly rows: readonly number[] }
  | { readonly type: 'scored'; readonly reason: ScoreReason; readonly points: number; readonly level: number }
  | { readonly type: 'chained'; readonly clears: number; readonly backToBack: boolean }
  | { readonly type: 'ended'; readonly reason: Ending; readonly cells: readonly XY[] };

export type EventOf<Type extends TetrominoEvent['type']> = Extract<TetrominoEvent, { type: Type }>;

/** Rows from the bottom up, with none empty at the top. A cell is `.`, `X` or a piece's letter. */
export type Stack = readonly string[];

export interface TetrominoState {
  stack: Stack;
  active: Pose | null;
  /**
   * If the active piece's last move was a rotation, the number of kicks that failed first. It is 0 after a half turn.
   */
  rotationMisses: number | null;
  /** The front of the queue. It holds at least the pieces that are shown, if there are that many. */
  queue: string;
  /**
   * The rest of the queue. V8 copies a concatenated string when it is read, so new pieces go here, where reads are
   * rare.
   */
  backlog: string;
  seed: number | null;
  /** How many times the randomizer has dealt. */
  deals: number;
  hold: Piece | null;
  holdUsed: boolean;
  score: number;
  lines: number;
  /** How many locks in a row have cleared lines. */
  clears: number;
  /** Whether the last clear was of four lines or a spin. */
  backToBack: boolean;
  spins: Readonly<Record<Spin, number>>;
  over: Ending | null;
}

export interface TetrominoSummary<P = Piece> {
  readonly score: number;
  readonly tiles: number;
  readonly lines: number;
  readonly board: readonly string[];
  readonly active: { readonly piece: P; readonly facing: Facing; readonly cells: readonly XY[] } | null;
  readonly hold: P | null;
  readonly next: readonly string[];
  readonly spins: Readonly<Record<Spin, number>>;
  readonly over: Ending | null;
}
