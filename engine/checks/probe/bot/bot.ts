// Reaches situations by playing, for a game that `new` cannot set up. The bot only plays: the laws judge its playbacks.
import { boundsOf, moved, type XY } from '../../../game';
import type { Picture, Random } from '../../shared';
import { spawnShiftedByClear } from '../judge/lock-laws';
import type { LearntPiece } from '../learn/states';
import { DIGITS, type Key, type Playback } from '../protocol';
import type { Recording } from '../recording';
import type { Session } from '../session';
import { isSamePiece, isSamePlace, range } from '../shapes';
import { letterFor, lowering, MAX_CELLS, MAX_HIDDEN_FALLS } from '../survey/spawns';
import type { Survey } from '../survey/survey';
import { choosePlace, columnHeights, towerStack, type Style } from './placement';
import { PiecePlayer } from './player';

type Cells = readonly XY[];

const STYLES: readonly Style[] = ['tidy', 'rough', 'well', 'holes', 'rough', 'holes'];
const MOST = { pieces: 900, piecesWithoutLocking: 240, piecesPerGame: 36, kindsOfPiece: 10, stops: 12 };
/** A bug at the walls ends every game early. After this many, the bot stays off the walls so that it can find others. */
const MAX_LOSSES_AT_WALLS = 24;
/** Some games show a full row for a few ticks before they clear it. */
const CLEAR_DELAY = 4;
/** The bot starts a new game before the stack comes this near the top. */
const FREE_ROWS = 6;

/** A piece that has just appeared. */
interface Arrival {
  /** The step at which it spawned. */
  readonly step: number;
  readonly stack: Picture;
  readonly spawnCells: Cells;
  /** Where it is now. */
  readonly cells: Cells;
}

/** One piece's part of a game. */
interface Stretch {
  readonly game: Recording;
  readonly arrival: Arrival;
  readonly lastStep: number;
  readonly nextCells: Cells | undefined;
  /** After the first clear, levels and combos make the points depend on what came before the stretch. */
  readonly isBeforeFirstClear: boolean;
}

export class Bot {
  readonly pieces: LearntPiece[] = [];
  /** Every place where a piece was seen to spawn. */
  readonly arrivals: Cells[] = [];
  private readonly stretches: Stretch[] = [];
  private readonly wallVisits = new Map<string, number>();
  private lossesAtWalls = 0;

  constructor(
    private readonly session: Session,
    private readonly survey: Survey,
    private readonly random: Random,
  ) {}

  /** Returns a playback for each piece, written as if `new` had set up its stack and dealt it. */
  async play(): Promise<Playback[]> {
    const { session, survey, random } = this;
    const mostPieces = survey.locking.exists ? MOST.pieces : MOST.piecesWithoutLocking;
    for (let games = 0, stops = 0; Math.max(games, this.stretches.length) < mostPieces && stops < MOST.stops; games++) {
      // A game that ignores the digits may still take its random seed from them.
      const pieces = range(1, MOST.piecesPerGame).map(() => DIGITS.charAt(random(DIGITS.length)));
      const hasTower = survey.setsStack && survey.locking.exists && games % 5 === 4;
      const stack = hasTower ? towerStack(session.frame, random) : [];
      const [game] = await session.play([{ pieces: pieces.join(''), stack, keys: [] }]);
      if (!game) break;
      await this.playGame(game, hasTower ? 'tidy' : (STYLES[games % STYLES.length] ?? 'tidy'), hasTower);
      if (game.stop) stops++;
    }
    return this.stretches.flatMap((stretch) => this.playbackOf(stretch) ?? []);
  }

  private pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.random(Math.max(1, items.length))];
  }

  private knownPiece(cells: Cells): LearntPiece | undefined {
    return this.pieces.find((piece) => isSamePiece(piece.cells, cells));
  }

  private async playGame(game: Recording, style: Style, hasTower: boolean): Promise<void> {
    const { session, survey } = this;
    const { frame } = session;
    let arrival = await this.awaitPiece(game, frame.boardOf(game.trial.stack));
    let isBeforeFirstClear = true;
    for (
      let count = 0;
      arrival && count < (hasTower ? 6 : MOST.piecesPerGame) && session.budget.allowsMore();
      count++
    ) {
      if (Math.max(...columnHeights(frame, arrival.stack).slice(hasTower ? 1 : 0)) > frame.height - FREE_ROWS) break;
      const locked = await this.playPiece(game, arrival, style);
      for (let waited = 0; locked && waited < CLEAR_DELAY && frame.fullRows(game.board).length > 0; waited++)
        await session.press(game, lowering(survey.descent, 1));
      const lockStep = game.pictures.length - 1;
      // A new piece that the clear has shifted is no clean start. One more tick shows the laws what it leaves behind.
      const isShifted = locked && spawnShiftedByClear({ frame, arrivals: this.arrivals }, locked, game.board);
      if (isShifted) await session.press(game, lowering(survey.descent, 1));
      const next: Arrival | undefined =
        locked && !isShifted ? await this.awaitPiece(game, frame.cleared(locked)) : undefined;
      const lastStep = next ? lockStep : game.trial.keys.length;
      this.stretches.push({ game, arrival, lastStep, nextCells: next?.cells, isBeforeFirstClear });
      isBeforeFirstClear &&= !locked || frame.fullRows(locked).length === 0;
      arrival = next;
    }
  }

  /** Lowers a new piece until all of it is in the picture. Undefined if the picture is not `stack` and one piece. */
  private async awaitPiece(game: Recording, stack: Picture): Promise<Arrival | undefined> {
    const { session, survey } = this;
    const { frame } = session;
    const step = game.pictures.length - 1;
    const mostCells = Math.max(4, ...this.pieces.map(({ cells }) => cells.length));
    for (let falls = 0, previous: Cells = []; falls <= MAX_HIDDEN_FALLS && game.isRunning; falls++) {
      const cells = frame.minus(game.board, stack);
      const isStackWrong = frame.with(stack, cells) !== game.board || cells.length > MAX_CELLS;
      const { top } = boundsOf(cells);
      const looksWhole = cells.length > 0 && (cells.length >= mostCells || top < frame.height - 1);
      const hasFallen = cells.length > 0 && isSamePlace(moved(previous, 0, -1), cells);
      const isKnown = looksWhole && top >= frame.height / 2 && this.knownPiece(cells) !== undefined;
      if (!isStackWrong && (hasFallen || isKnown || (looksWhole && !survey.descent))) {
        const spawnCells = moved(cells, 0, falls);
        if (!this.arrivals.some((other) => isSamePlace(other, spawnCells))) this.arrivals.push(spawnCells);
        return { step, stack, spawnCells, cells };
      }
      await session.press(game, lowering(survey.descent, 1));
      // The laws need the picture one tick after a wrong stack, since some games finish a clear late.
      if (isStackWrong) break;
      previous = cells;
    }
    return undefined;
  }

  /** Returns the stack with the piece locked in it, or undefined if the piece was not locked. */
  private async playPiece(game: Recording, arrival: Arrival, style: Style): Promise<Picture | undefined> {
    const { session, survey, random, pieces } = this;
    const player = new PiecePlayer(session, survey, game, arrival.stack, arrival.cells);
    await player.leaveTop();
    let piece = this.knownPiece(arrival.cells);
    if (!piece) {
      if (pieces.length >= MOST.kindsOfPiece || (survey.descent && player.room < 3)) return undefined;
      const { spawnCells: cells } = arrival;
      piece = await player.learnStates({ digit: String(pieces.length), letter: letterFor(cells, pieces), cells });
      pieces.push(piece);
    }
    if (!survey.locking.exists || (style !== 'well' && random(2) === 0)) await this.rotateAtWall(player, piece);
    if (!survey.locking.exists) {
      await this.rotateOnFloor(player);
      return undefined;
    }
    await player.steerTo(choosePlace(session.frame, arrival.stack, player.cells, piece.states, style, random));
    if (style === 'rough') await this.rotateInStack(player);
    return player.isLost ? undefined : player.lock(this.lockingKey());
  }

  private lockingKey(): Key {
    const { keys, locking, descent = 'fall' } = this.survey;
    const drops = keys.filter((key) => key === 'drop' && !locking.oddKeys.includes(key));
    return this.pick<Key>([...drops, ...drops, ...locking.locks]) ?? descent;
  }

  /** Successive visits go through each wall, each state and each rotation key. */
  private async rotateAtWall(player: PiecePlayer, { digit }: LearntPiece): Promise<void> {
    const { walls, locking } = this.survey;
    if (walls !== 'solid' || player.isLost || (locking.exists && this.lossesAtWalls >= MAX_LOSSES_AT_WALLS)) return;
    const visit = this.wallVisits.get(digit) ?? 0;
    this.wallVisits.set(digit, visit + 1);
    const key = player.rotationKeys[(visit >> 3) % player.rotationKeys.length];
    await player.centre();
    await player.rotate((visit >> 1) % 4);
    await player.toWall(visit % 2 === 0 ? 'left' : 'right');
    if (key) await player.press([key]);
    // A second rotation in free space shows whether a refused one left anything behind.
    await player.centre();
    await player.rotate(1);
    if (player.isLost) this.lossesAtWalls++;
  }

  private async rotateOnFloor(player: PiecePlayer): Promise<void> {
    if (!this.survey.locking.hasFloor || this.random(3) > 0) return;
    await player.lower(player.room);
    await player.rotate(1);
  }

  /** Lowers the piece between the stack's tiles, and rotates and shifts it there at random. */
  private async rotateInStack(player: PiecePlayer): Promise<void> {
    await player.lower(player.room - this.random(2));
    const keys: Key[] = ['left', 'right', ...player.rotationKeys, ...player.rotationKeys];
    for (let count = 0; count < 5; count++) await player.press([this.pick(keys) ?? 'left']);
  }

  private playbackOf({ game, arrival, lastStep, nextCells, isBeforeFirstClear }: Stretch): Playback | undefined {
    const { frame } = this.session;
    const all = game.pictures.slice(arrival.step, lastStep + 1);
    const pictures = isBeforeFirstClear ? all : all.map((picture) => ({ ...picture, score: undefined }));
    const stop = nextCells ? undefined : game.stop;
    // A game that has ended without saying so ignores every key.
    const isFrozen = !stop && pictures.every(({ board }) => board === pictures[0]?.board);
    const piece = this.knownPiece(arrival.cells);
    if (!piece || isFrozen) return undefined;
    const isShown = ({ cells }: LearntPiece): boolean =>
      pictures.slice(-CLEAR_DELAY - 2).some(({ board }) => cells.every((cell) => frame.has(board, cell)));
    const next = (nextCells ? this.knownPiece(nextCells) : this.pieces.find(isShown)) ?? piece;
    const keys = game.trial.keys.slice(arrival.step, lastStep);
    const trial = { pieces: piece.digit + next.digit, stack: frame.rowsOf(arrival.stack), keys };
    return { trial, pictures, stop, partOf: { trial: game.trial, step: arrival.step } };
  }
}
