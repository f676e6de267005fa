// When a piece locks. These trials work with whatever piece the game deals.
import { moved, type Spec, type XY } from '../../../game';
import { onEmptyField, times, type Key } from '../protocol';
import type { Recording } from '../recording';
import type { Session } from '../session';
import { isSamePlace } from '../shapes';
import { SIDES } from './keys';
import { lowering, MAX_HIDDEN_FALLS, type Descent } from './spawns';

export interface Locking {
  /** Whether a piece was ever seen to join the stack and be followed by another. */
  readonly exists: boolean;
  /** False if the piece leaves the picture at the bottom, or goes back to the top, without locking. */
  readonly hasFloor: boolean;
  readonly locks: Spec['locks'];
  readonly locksOnLanding: boolean;
  /** Whether `locks` and `locksOnLanding` say exactly when a piece locks. */
  readonly isKnown: boolean;
  /** Keys that do what a rules file cannot say, such as a drop that does not lock. */
  readonly oddKeys: readonly Key[];
}

/** The longest lock delay that the probe waits for, in presses. */
export const MAX_LOCK_DELAY = 40;

type Timing = 'landing' | 'blocked' | 'later' | 'never';

class LockingSurvey {
  constructor(
    private readonly session: Session,
    private readonly way: readonly Key[],
    private readonly keys: readonly Key[],
  ) {}

  /** Starts a game, and presses the keys that `keysFor` gives for a piece with `room` empty rows under it. */
  async play(keysFor: (room: number) => Key[]): Promise<{ game: Recording; start: XY[]; landed: XY[] } | undefined> {
    const { frame } = this.session;
    const [game] = await this.session.play([onEmptyField('0', this.way)]);
    const start = game?.isRunning ? frame.minus(game.board) : [];
    if (!game || start.length === 0) return undefined;
    const room = frame.fallDistance(frame.empty, start);
    await this.session.press(game, keysFor(room));
    return { game, start, landed: moved(start, 0, -room) };
  }

  /** Whether the piece lies on the floor and can still be moved after those keys. */
  async staysFree(keysFor: (room: number) => Key[]): Promise<boolean> {
    const { frame } = this.session;
    const { game, landed = [] } = (await this.play(keysFor)) ?? {};
    if (!game?.isRunning || !isSamePlace(frame.minus(game.board), landed)) return false;
    // The next piece may be above the picture, so only a move tells whether this one has locked.
    const before = game.pictures.length;
    const sides = SIDES.filter((side) => this.keys.includes(side));
    await this.session.press(game, sides);
    return (
      sides.length === 0 || game.pictures.slice(before).some(({ board }) => !isSamePlace(frame.minus(board), landed))
    );
  }

  async timingOf(key: 'fall' | 'down'): Promise<Timing> {
    const extraPresses = [
      ['landing', 0],
      ['blocked', 1],
      ['later', MAX_LOCK_DELAY],
    ] as const;
    for (const [timing, extra] of extraPresses)
      if (!(await this.staysFree((room) => times(room + extra, key)))) return timing;
    return 'never';
  }

  async lowersByOneRow(key: Key): Promise<boolean> {
    const { game, start = [] } = (await this.play(() => [key])) ?? {};
    return game !== undefined && isSamePlace(this.session.frame.minus(game.board), moved(start, 0, -1));
  }

  async dropsAndLocks(): Promise<boolean> {
    const { game, landed = [] } = (await this.play(() => ['drop'])) ?? {};
    const hasLanded = game && landed.every((cell) => this.session.frame.has(game.board, cell));
    return hasLanded === true && !(await this.staysFree(() => ['drop']));
  }
}

/** `way` brings a piece to mid-air. */
export async function surveyLocking(
  session: Session,
  way: readonly Key[],
  keys: readonly Key[],
  descent: Descent,
): Promise<Locking> {
  const { frame } = session;
  const survey = new LockingSurvey(session, way, keys);
  const oddKeys: Key[] = [];
  if (keys.includes('down') && !(await survey.lowersByOneRow('down'))) oddKeys.push('down');
  if (keys.includes('drop') && !(await survey.dropsAndLocks())) oddKeys.push('drop');

  const others = keys.filter((key) => key === 'down' || key === 'drop');
  const wait = (room: number): Key[] => lowering(descent, room + MAX_LOCK_DELAY);
  const { game, landed = [] } =
    (await survey.play((room) => [...wait(room), ...others, ...lowering(descent, MAX_HIDDEN_FALLS)])) ?? {};
  const boards = game?.pictures.map(({ board }) => board) ?? [];
  const exists = boards.some(
    (board) => frame.minus(board).length > landed.length && board.indexOf('#') < 2 * frame.width,
  );
  if (!exists || !descent) {
    const hasFloor = descent !== undefined && isSamePlace(frame.minus(boards.at(-1) ?? frame.empty), landed);
    return { exists: false, hasFloor, locks: [], locksOnLanding: false, isKnown: false, oddKeys };
  }

  const timings = new Map<'down' | 'fall', Timing>();
  for (const key of ['down', 'fall'] as const)
    if (keys.includes(key) && !oddKeys.includes(key)) timings.set(key, await survey.timingOf(key));
  const locks = [...timings.keys()].filter((key) => timings.get(key) !== 'never');
  const kinds = new Set(locks.map((key) => timings.get(key)));
  const isKnown = oddKeys.length === 0 && kinds.size <= 1 && !kinds.has('later');
  return { exists, hasFloor: true, locks, locksOnLanding: timings.get(descent) === 'landing', isKnown, oddKeys };
}
