// Checks the laws: what must hold under any rules. The piece is followed through the pictures alone, so a mistake in
// the learnt rules cannot become a fault, and a game that no rules file describes is still checked.
import { boundsOf, moved, type Rotation, type XY } from '../../../game';
import type { Picture } from '../../shared';
import type { Frame } from '../frame';
import type { Knowledge } from '../knowledge';
import { stateAfter } from '../learn/states';
import { isDescent, isRotation, type Key, type Playback } from '../protocol';
import { hasSameShape, isSamePiece, isSamePlace, offsetBetween, range, rotationsOf } from '../shapes';
import type { Breach, Law } from './breach';
import { brokenAtLock, isArrival, isAtSpawn, spawnShiftedByClear, type LawContext } from './lock-laws';

type Cells = readonly XY[];

/** What the pictures so far show to be the stack and the piece. */
interface Belief {
  readonly stack: Picture;
  /** Undefined while the piece is not all in sight. */
  readonly piece: Cells | undefined;
  /** The piece is at rest, and may have locked with no visible change. */
  readonly mayHaveLocked?: boolean;
  /** The piece was drawn before a clear, and moved down with the rows. The game may not know that it moved. */
  readonly wasShiftedByClear?: boolean;
}

/** Undefined if the piece can no longer be followed. The rest of the playback is then not judged. */
type Outcome = Belief | Law | undefined;

/** The offsets by which a rotation or a hold might move a piece. */
const AROUND = range(-4, 4).flatMap((dx) => range(-4, 8).map((dy): XY => [dx, dy]));

export class Laws implements LawContext {
  readonly spawns: readonly Cells[];
  readonly arrivals: readonly Cells[];
  private readonly shapes: readonly Cells[];
  private readonly mostCells: number;
  /** A game that lets new pieces fall before they can be steered may refuse a move from this row up. */
  private readonly lowestUnsteeredRow: number;

  constructor(
    readonly frame: Frame,
    private readonly knowledge: Pick<Knowledge, 'survey' | 'pieces' | 'arrivals'>,
  ) {
    const { pieces, arrivals, survey } = knowledge;
    this.spawns = pieces.map(({ cells }) => cells);
    this.arrivals = [...this.spawns, ...arrivals];
    this.shapes = this.spawns.flatMap(rotationsOf);
    this.mostCells = Math.max(...this.spawns.map(({ length }) => length));
    const falls = survey.fallsBeforeSteering;
    // A rotation can reach below the piece's old bottom row, by less than the piece's length.
    const rotationReach = this.mostCells - 1;
    this.lowestUnsteeredRow = falls > 0 ? boundsOf(this.arrivals.flat()).bottom - falls - rotationReach : Infinity;
  }

  /** A refused move may be a design choice and damages nothing, so it is returned only if no other breach follows. */
  firstBreach({ trial, pictures }: Playback): Breach | undefined {
    let belief: Belief = { stack: this.frame.boardOf(trial.stack), piece: undefined };
    let refusal: Breach | undefined;
    let wasShifted = false;
    for (const [step, { board, isOver, isRefused }] of pictures.entries()) {
      if (isOver) break;
      if (isRefused) continue;
      const [key, before = board] = [trial.keys[step - 1], pictures[step - 1]?.board];
      const next = pictures[step + 1];
      const later = trial.keys[step] === this.knowledge.survey.descent && !next?.isOver ? next?.board : undefined;
      const outcome: Outcome =
        key && belief.piece
          ? this.afterKey(belief, belief.piece, key, board, later)
          : this.unseen(belief, key, before, board);
      wasShifted ||= belief.wasShiftedByClear === true;
      const hasStrayTiles = wasShifted && this.frame.minus(board, belief.stack).length > this.mostCells;
      if (hasStrayTiles && typeof outcome === 'string') return { step, law: 'clear-leaves-stray-tiles' };
      if (wasShifted && typeof outcome !== 'object') break;
      if (outcome === 'move-refused') refusal ??= { step, law: outcome };
      else if (typeof outcome === 'object') belief = outcome;
      else return outcome ? { step, law: outcome } : refusal;
    }
    return refusal;
  }

  /** The picture has this stack, and whatever else it has is the piece. */
  private seen(stack: Picture, picture: Picture): Belief {
    const cells = this.frame.minus(picture, stack);
    // Part of a large piece can look like a small one.
    const mayBePart =
      cells.length < this.mostCells &&
      (boundsOf(cells).top >= this.frame.height - 1 || this.frame.heightOf(stack) > this.frame.height / 2);
    return { stack, piece: !mayBePart && this.shapes.some((shape) => hasSameShape(shape, cells)) ? cells : undefined };
  }

  /** While part of the piece is above the picture, or under the tiles that it spawned on. */
  private unseen({ stack }: Belief, key: Key | undefined, before: Picture, picture: Picture): Outcome {
    const { frame } = this;
    const lost = frame.minus(stack, picture);
    if (lost.length > 0) {
      const isNoClear =
        !isDescent(key) || (frame.width > this.mostCells && frame.minus(picture).length === frame.minus(before).length);
      return isNoClear && isAtSpawn(this, lost) ? 'spawn-erases-tiles' : undefined;
    }
    if (!isDescent(key)) return this.seen(stack, picture);
    const fallen = frame.with(stack, moved(frame.minus(before, stack), 0, -1));
    const hasFallen =
      frame.minus(fallen, picture).length === 0 &&
      frame.minus(picture, fallen).every(([, y]) => y === frame.height - 1);
    const hadRoom = frame.heightOf(stack) < frame.height && frame.fits(stack, moved(frame.minus(before, stack), 0, -1));
    return key !== 'drop' && hasFallen && hadRoom ? this.seen(stack, picture) : undefined;
  }

  private afterKey(belief: Belief, piece: Cells, key: Key, picture: Picture, later: Picture | undefined): Outcome {
    const { frame } = this;
    const { stack } = belief;
    if (isDescent(key)) return this.afterDescent(stack, piece, key, picture, later);
    const { left, right, bottom } = boundsOf(piece);
    if (belief.mayHaveLocked || (this.knowledge.survey.walls === 'wrapping' && (left < 3 || right > frame.width - 4)))
      return undefined;
    const lost = frame.minus(stack, picture);
    if (lost.length > 0) return key === 'hold' && isAtSpawn(this, lost) ? 'spawn-erases-tiles' : 'move-changes-stack';
    if (isRotation(key)) return this.afterRotation(stack, piece, key, picture);
    if (key === 'hold') {
      const next = this.seen(stack, picture);
      return next.piece || isArrival(this, stack, picture)
        ? next
        : this.misplaced(stack, this.shapes, piece, picture, 'hold-into-stack');
    }

    const wanted = moved(piece, key === 'left' ? -1 : 1, 0);
    const [hasRoom, cells] = [frame.fits(stack, wanted), frame.minus(picture, stack)];
    if (isSamePlace(cells, piece) && (hasRoom || !frame.draws(stack, wanted, picture)))
      return hasRoom && bottom < this.lowestUnsteeredRow ? 'move-refused' : belief;
    if (!hasRoom && frame.draws(stack, wanted, picture))
      return wanted.some((cell) => frame.isPastEdge(cell)) ? 'through-wall' : 'move-into-stack';
    return hasSameShape(cells, piece)
      ? { stack, piece: cells }
      : this.misplaced(stack, [piece], piece, picture, 'move-into-stack');
  }

  /** For a picture with no whole piece: finds where one of these shapes would have to be, and what law that breaks. */
  private misplaced(stack: Picture, shapes: readonly Cells[], near: Cells, picture: Picture, inStack: Law): Outcome {
    const { frame } = this;
    const { left, bottom } = boundsOf(near);
    const places = shapes
      .flatMap((shape) => {
        const own = boundsOf(shape);
        return AROUND.map(([dx, dy]) => moved(shape, left - own.left + dx, bottom - own.bottom + dy));
      })
      .filter((cells) => frame.draws(stack, cells, picture));
    if (places.some((cells) => frame.fits(stack, cells) && frame.with(stack, cells) === picture))
      return { stack, piece: undefined };
    if (places.length === 0) return 'piece-changes';
    const mayBeStack = places.some((cells) => !cells.some((cell) => frame.isPastEdge(cell)));
    const mayBeWall = places.some((cells) => !cells.some((cell) => frame.has(stack, cell)));
    // If it could be either, report nothing: another trial will give a clearer example.
    return mayBeStack === mayBeWall ? undefined : mayBeStack ? inStack : 'through-wall';
  }

  private afterRotation(stack: Picture, piece: Cells, rotation: Rotation, picture: Picture): Outcome {
    const { frame } = this;
    const cells = frame.minus(picture, stack);
    if (cells.length === piece.length && isSamePiece(piece, cells)) return { stack, piece: cells };
    const outcome = this.misplaced(stack, rotationsOf(piece), piece, picture, 'kick-into-stack');
    if (outcome === 'piece-changes') return 'turn-changes-shape';
    if (outcome !== 'kick-into-stack') return outcome;
    const isUnkicked = this.knowledge.pieces.some(({ states }) =>
      states.some((state, index) => {
        const [offset, next = []] = [offsetBetween(state, piece), states[stateAfter(rotation, index, states.length)]];
        return offset !== undefined && frame.draws(stack, moved(next, ...offset), picture);
      }),
    );
    return isUnkicked ? 'turn-into-stack' : outcome;
  }

  private afterDescent(
    stack: Picture,
    piece: Cells,
    key: 'down' | 'fall' | 'drop',
    picture: Picture,
    later: Picture | undefined,
  ): Outcome {
    const { frame } = this;
    const { locks, locksOnLanding, isKnown: isLockingKnown } = this.knowledge.survey.locking;
    const isLockingKey = locks.some((lock) => lock === key);
    // A key locks a piece that has at most this many rows of room.
    const lockingRoom = key === 'drop' ? Infinity : isLockingKey ? Number(locksOnLanding) : -1;
    const lower = moved(piece, 0, -1);
    // The common case comes first, for speed: the piece fell one row, and is still in the air.
    if (
      key !== 'drop' &&
      frame.with(stack, lower) === picture &&
      [1, 2].every((rows) => frame.fits(stack, moved(piece, 0, -rows)))
    )
      return { stack, piece: lower };
    const [room, cells] = [frame.fallDistance(stack, piece), frame.minus(picture, stack)];
    const [dx, dy] = offsetBetween(piece, cells) ?? [];
    const isIntact = frame.minus(stack, picture).length === 0;
    const mustLock = isLockingKnown && room <= lockingRoom;
    if (isIntact && dx === 0 && dy !== undefined && dy <= 0 && -dy <= room && !mustLock)
      return { stack, piece: cells, mayHaveLocked: !isLockingKnown && -dy === room };

    const lockedAt = (rows: number): Picture => frame.with(stack, moved(piece, 0, -rows));
    const right = frame.cleared(lockedAt(room));
    const shifted = spawnShiftedByClear(this, lockedAt(room), picture);
    if (shifted)
      return frame.fits(right, shifted) && shifted.length === this.mostCells
        ? { stack: right, piece: shifted, wasShiftedByClear: true }
        : undefined;
    if (isArrival(this, right, picture)) {
      // If no new piece shows, the old one may not have locked, so the stack is unknown.
      const next = this.seen(right, picture);
      return picture === lockedAt(room) && this.spawns.every((spawn) => spawn.some((cell) => frame.shows(cell)))
        ? undefined
        : next;
    }
    // Some games finish a clear one tick late.
    if (later && right !== lockedAt(room) && isArrival(this, right, later)) return undefined;
    const isAt = (rows: number): boolean => isArrival(this, frame.cleared(lockedAt(rows)), picture);
    if (range(0, room - 1).some(isAt)) return 'locks-in-air';
    // Some of the piece must still be in sight. If all of it is gone, it may have vanished and not sunk.
    const { bottom, top } = boundsOf(piece);
    const below = range(room + 1, Math.min(bottom + 1, top)).find(isAt);
    if (
      below !== undefined &&
      (frame.fullRows(lockedAt(room)).length === 0 || frame.fits(stack, moved(piece, 0, -below)))
    )
      return below > bottom && room === below - 1 ? 'through-wall' : 'falls-through';
    if (key !== 'drop' && room > 1)
      return isIntact ? (hasSameShape(piece, cells) ? undefined : 'piece-changes') : 'move-changes-stack';
    return brokenAtLock(this, lockedAt(room), picture, later);
  }
}
