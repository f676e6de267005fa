// Moves one piece through a running game, looking at the picture after each move.
import { boundsOf, moved, ROTATIONS, type Rotation, type XY } from '../../../game';
import type { Picture } from '../../shared';
import { statesFrom, type LearntPiece } from '../learn/states';
import { times, type Key } from '../protocol';
import type { Recording } from '../recording';
import type { Session } from '../session';
import { hasSameShape, isSamePiece } from '../shapes';
import { MAX_LOCK_DELAY } from '../survey/locking';
import { lowering, toMiddle, type Spawn } from '../survey/spawns';
import type { Survey } from '../survey/survey';

type Cells = readonly XY[];

/** Rows kept between the piece and the top of the picture, so that every state stays in the picture. */
const HEADROOM = 2;

export class PiecePlayer {
  /** True once the picture stopped being the stack and this piece. Every later move then does nothing. */
  isLost = false;
  readonly rotationKeys: readonly Rotation[];
  private readonly mainRotation: 'cw' | 'ccw';

  constructor(
    private readonly session: Session,
    private readonly survey: Survey,
    private readonly game: Recording,
    readonly stack: Picture,
    public cells: Cells,
  ) {
    this.rotationKeys = ROTATIONS.filter((key) => survey.keys.includes(key));
    this.mainRotation = survey.keys.includes('cw') ? 'cw' : 'ccw';
  }

  /** How many rows the piece can fall. */
  get room(): number {
    return this.session.frame.fallDistance(this.stack, this.cells);
  }

  /** For keys that do not lock the piece. Keys that the game lacks are left out. */
  async press(keys: readonly Key[]): Promise<void> {
    if (this.isLost) return;
    const { game, stack, session } = this;
    await session.press(
      game,
      keys.filter((key) => this.survey.keys.includes(key)),
    );
    const cells = session.frame.minus(game.board, stack);
    this.isLost = !game.isRunning || session.frame.with(stack, cells) !== game.board || !isSamePiece(this.cells, cells);
    if (!this.isLost) this.cells = cells;
  }

  /** Lowers the piece by up to `rows`, and stops short of a landing that might lock it. */
  lower(rows: number): Promise<void> {
    const { descent, locking } = this.survey;
    const mayLock = locking.locksOnLanding || (locking.exists && !locking.isKnown);
    return this.press(lowering(descent, Math.min(rows, this.room - Number(mayLock))));
  }

  leaveTop(): Promise<void> {
    const crowding = boundsOf(this.cells).top - (this.session.frame.height - 1 - HEADROOM);
    return this.lower(Math.max(crowding, this.survey.fallsBeforeSteering));
  }

  shift(columns: number): Promise<void> {
    return this.press(times(Math.abs(columns), columns < 0 ? 'left' : 'right'));
  }

  rotate(count: number): Promise<void> {
    return this.press(times(count, this.mainRotation));
  }

  async centre(): Promise<void> {
    await this.shift(toMiddle(this.session.frame, this.cells, this.survey.keys, undefined).dx);
  }

  /** Moves to a wall, and presses once more against it. */
  toWall(side: 'left' | 'right'): Promise<void> {
    const { left, right } = boundsOf(this.cells);
    return this.shift(side === 'left' ? -left - 1 : this.session.frame.width - right);
  }

  /** Rotates and shifts the piece until it is above `target`. */
  async steerTo(target: Cells): Promise<void> {
    for (let count = 0; count < 3 && !hasSameShape(this.cells, target); count++) await this.rotate(1);
    await this.shift(boundsOf(target).left - boundsOf(this.cells).left);
  }

  /** Rotates the piece in mid-air to see its states. */
  async learnStates(spawn: Spawn): Promise<LearntPiece> {
    await this.lower(Math.min(HEADROOM, this.room - 3));
    await this.centre();
    const [now, atSpawn] = [boundsOf(this.cells), boundsOf(spawn.cells)];
    const start = this.game.pictures.length - 1;
    await this.rotate(8);
    const seen = this.game.pictures
      .slice(start)
      .map(({ board }) =>
        moved(this.session.frame.minus(board, this.stack), atSpawn.left - now.left, atSpawn.top - now.top),
      );
    return { ...statesFrom(spawn, this.mainRotation, seen.length > 1 ? seen : []), rotations: [] };
  }

  /** Lowers and locks the piece with `key`. Returns the stack that should result, before any row is cleared. */
  async lock(key: Key): Promise<Picture> {
    const { session, game, room } = this;
    const { locksOnLanding, isKnown } = this.survey.locking;
    const locked = session.frame.with(this.stack, moved(this.cells, 0, -room));
    await session.press(game, times(key === 'drop' ? 1 : Math.max(1, room + Number(isKnown && !locksOnLanding)), key));
    for (let waited = 0; !isKnown && waited < MAX_LOCK_DELAY && game.board === locked; waited++)
      await session.press(game, [key]);
    return locked;
  }
}
