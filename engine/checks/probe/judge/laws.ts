// What must hold under any rules. The piece is followed from the pictures alone, so no mistake in the learnt
// rules can become a fault, and a design beyond them is still checked.
import { boundsOf, moved, type Rotation, type XY } from '../../../game';
import type { Picture } from '../../shared';
import type { Frame } from '../frame';
import type { Knowledge } from '../knowledge';
import { stateAfter } from '../learn/states';
import { isDescent, isTurn, type Key, type Playback } from '../protocol';
import { isAlike, isSamePiece, isSamePlace, offsetBetween, range, rotationsOf } from '../shapes';
import type { Breach, Law } from './breach';
import { brokenAtLock, isArrival, isAtSpawn, type LawContext } from './lock-laws';

type Cells = readonly XY[];

/** What the pictures so far have settled. */
interface Belief {
  readonly stack: Picture;
  /** Undefined while the piece is not all in sight. */
  readonly piece: Cells | undefined;
  /** It is at rest, and may have locked unseen. */
  readonly mayHaveLocked?: boolean;
}

/** Undefined where the pictures no longer settle anything. */
type Outcome = Belief | Law | undefined;

/** How far a turn or a hold is taken to be able to move a piece. */
const AROUND = range(-4, 4).flatMap((dx) => range(-4, 8).map((dy): XY => [dx, dy]));

export class Laws implements LawContext {
  readonly frame: Frame;
  readonly spawns: readonly Cells[];
  private readonly shapes: readonly Cells[];
  private readonly mostCells: number;

  constructor(private readonly knowledge: Pick<Knowledge, 'model' | 'pieces' | 'isLockingKnown' | 'wraps'>) {
    this.frame = knowledge.model.frame;
    this.spawns = knowledge.pieces.map(({ cells }) => cells);
    this.shapes = this.spawns.flatMap(rotationsOf);
    this.mostCells = Math.max(...this.spawns.map(({ length }) => length));
  }

  firstBreach({ trial, pictures }: Playback): Breach | undefined {
    let belief: Belief = { stack: this.frame.boardOf(trial.stack), piece: undefined };
    for (const [step, { board, isOver, isRefused }] of pictures.entries()) {
      if (isOver) break;
      if (isRefused) continue;
      const [key, before = board] = [trial.keys[step - 1], pictures[step - 1]?.board];
      const next = pictures[step + 1];
      const later = trial.keys[step] === 'fall' && !next?.isOver ? next?.board : undefined;
      const outcome =
        key && belief.piece
          ? this.afterKey(belief, belief.piece, key, board, later)
          : this.unseen(belief, key, before, board);
      if (typeof outcome !== 'object') return outcome && { step, law: outcome };
      belief = outcome;
    }
    return undefined;
  }

  /** The picture has this stack, and whatever else it has is the piece. */
  private seen(stack: Picture, picture: Picture): Belief {
    const cells = this.frame.minus(picture, stack);
    // Part of a large piece can look like a small one.
    const mayBePart =
      cells.length < this.mostCells &&
      (boundsOf(cells).top >= this.frame.height - 1 || this.frame.heightOf(stack) > this.frame.height / 2);
    return { stack, piece: !mayBePart && this.shapes.some((shape) => isAlike(shape, cells)) ? cells : undefined };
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
    const { left, right } = boundsOf(piece);
    if (belief.mayHaveLocked || (this.knowledge.wraps && (left < 3 || right > frame.width - 4))) return undefined;
    const lost = frame.minus(stack, picture);
    if (lost.length > 0) return key === 'hold' && isAtSpawn(this, lost) ? 'spawn-erases-tiles' : 'move-changes-stack';
    if (isTurn(key)) return this.afterTurn(stack, piece, key, picture);
    if (key === 'hold') {
      const next = this.seen(stack, picture);
      return next.piece || isArrival(this, stack, picture)
        ? next
        : this.misplaced(stack, this.shapes, piece, picture, 'hold-into-stack');
    }

    const wanted = moved(piece, key === 'left' ? -1 : 1, 0);
    const [hasRoom, cells] = [frame.fits(stack, wanted), frame.minus(picture, stack)];
    if (isSamePlace(cells, piece) && (hasRoom || !this.isDrawn(stack, wanted, picture)))
      return hasRoom ? 'move-refused' : belief;
    if (!hasRoom && this.isDrawn(stack, wanted, picture))
      return wanted.some((cell) => frame.isPastEdge(cell)) ? 'through-wall' : 'move-into-stack';
    return isAlike(cells, piece)
      ? { stack, piece: cells }
      : this.misplaced(stack, [piece], piece, picture, 'move-into-stack');
  }

  /** Whether the picture shows these cells. Past an edge they are lost, or an index carries them round. */
  private isDrawn(stack: Picture, cells: Cells, picture: Picture): boolean {
    const { frame } = this;
    const { width, height } = frame;
    if (cells.some((cell) => frame.shows(cell) && !frame.has(picture, cell))) return false;
    if (frame.with(stack, cells) === picture) return true;
    if (cells.every((cell) => frame.shows(cell))) return false;
    const wrapped = (carry: number): Cells =>
      cells.map(([x, y]) => [(x + width) % width, (y - carry * Math.floor(x / width)) % height]);
    return [0, 1].some((carry) => frame.with(stack, wrapped(carry)) === picture);
  }

  /** Explains a picture that has no whole piece, by where one of these shapes would have to be. */
  private misplaced(stack: Picture, shapes: readonly Cells[], near: Cells, picture: Picture, inStack: Law): Outcome {
    const { frame } = this;
    const { left, bottom } = boundsOf(near);
    const places = shapes
      .flatMap((shape) => {
        const own = boundsOf(shape);
        return AROUND.map(([dx, dy]) => moved(shape, left - own.left + dx, bottom - own.bottom + dy));
      })
      .filter((cells) => this.isDrawn(stack, cells, picture));
    if (places.some((cells) => frame.fits(stack, cells) && frame.with(stack, cells) === picture))
      return { stack, piece: undefined };
    if (places.length === 0) return 'piece-changes';
    const mayBeStack = places.some((cells) => !cells.some((cell) => frame.isPastEdge(cell)));
    const mayBeWall = places.some((cells) => !cells.some((cell) => frame.has(stack, cell)));
    // Where it could be either, a plainer example will come.
    return mayBeStack === mayBeWall ? undefined : mayBeStack ? inStack : 'through-wall';
  }

  private afterTurn(stack: Picture, piece: Cells, turn: Rotation, picture: Picture): Outcome {
    const { frame } = this;
    const cells = frame.minus(picture, stack);
    if (cells.length === piece.length && isSamePiece(piece, cells)) return { stack, piece: cells };
    const outcome = this.misplaced(stack, rotationsOf(piece), piece, picture, 'kick-into-stack');
    if (outcome === 'piece-changes') return 'turn-changes-shape';
    if (outcome !== 'kick-into-stack') return outcome;
    const isUnkicked = this.knowledge.pieces.some(({ states }) =>
      states.some((state, index) => {
        const [offset, next = []] = [offsetBetween(state, piece), states[stateAfter(turn, index, states.length)]];
        return offset !== undefined && this.isDrawn(stack, moved(next, ...offset), picture);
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
    const { model, isLockingKnown } = this.knowledge;
    const lower = moved(piece, 0, -1);
    // Most steps are this.
    if (isLockingKnown && key !== 'drop' && frame.fits(stack, lower) && frame.with(stack, lower) === picture)
      return { stack, piece: lower };
    const [room, cells] = [frame.fallDistance(stack, piece), frame.minus(picture, stack)];
    const [dx, dy] = offsetBetween(piece, cells) ?? [];
    const isIntact = frame.minus(stack, picture).length === 0;
    const mustLock = isLockingKnown && (key === 'drop' || (room === 0 && model.spec.locks.includes(key)));
    if (isIntact && dx === 0 && dy !== undefined && dy <= 0 && -dy <= room && !mustLock)
      return { stack, piece: cells, mayHaveLocked: !isLockingKnown && -dy === room };

    const lockedAt = (rows: number): Picture => frame.with(stack, moved(piece, 0, -rows));
    const right = frame.cleared(lockedAt(room));
    if (isArrival(this, right, picture)) {
      // A piece that should have locked may just have stayed, and then nothing says which is the stack.
      const next = this.seen(right, picture);
      return picture === lockedAt(room) && this.spawns.every((spawn) => spawn.some((cell) => frame.shows(cell)))
        ? undefined
        : next;
    }
    const isAt = (rows: number): boolean => isArrival(this, frame.cleared(lockedAt(rows)), picture);
    if (range(0, room - 1).some(isAt)) return 'locks-in-air';
    const below = range(room + 1, boundsOf(piece).bottom + 1).find(isAt);
    if (
      below !== undefined &&
      (frame.fullRows(lockedAt(room)).length === 0 || frame.fits(stack, moved(piece, 0, -below)))
    )
      return below > boundsOf(piece).bottom && room === below - 1 ? 'through-wall' : 'falls-through';
    if (key !== 'drop' && room > 1)
      return isIntact ? (isAlike(piece, cells) ? undefined : 'piece-changes') : 'move-changes-stack';
    return brokenAtLock(this, lockedAt(room), picture, later);
  }
}
