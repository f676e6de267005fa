// Finds out, by trying, which parts of a Tetris this game has so far, and how much of it `new` can set up.
import type { Observed } from '../judge/lead';
import type { Session } from '../session';
import { countFallsBeforeSteering, surveyKeys, surveyWalls, type KeySurvey, type Walls } from './keys';
import { surveyLocking, type Locking } from './locking';
import { findRotationLeak } from './shape-table';
import { dealsInOrder, findDescent, findSpawns, setsStack, toMiddle, type Descent, type Spawn } from './spawns';

export interface Survey extends KeySurvey {
  readonly descent: Descent;
  readonly locking: Locking;
  readonly walls: Walls;
  readonly fallsBeforeSteering: number;
  readonly setsStack: boolean;
  readonly setsPieces: boolean;
  /** The piece for each digit. It means nothing unless `setsPieces`. */
  readonly spawns: readonly Spawn[];
  readonly findings: readonly Observed[];
}

/** Whether any situation can be set up with `new`. If not, a bot has to reach situations by playing. */
export function canSetUp({ descent, locking, setsStack, setsPieces }: Survey): boolean {
  return descent === 'fall' && locking.exists && setsStack && setsPieces;
}

export async function surveyGame(session: Session): Promise<Survey> {
  const descent = await findDescent(session);
  const { spawns, isRepeatable } = await findSpawns(session, descent);
  const { way } = toMiddle(session.frame, spawns[0]?.cells ?? [], [], descent);
  const leak = isRepeatable ? await findRotationLeak(session, spawns, way) : undefined;
  const { keys, idleKeys } = await surveyKeys(session, way);
  const locking = await surveyLocking(session, way, keys, descent);
  const walls = await surveyWalls(session, way, keys);
  const lock = locking.locks.includes('fall') ? [] : keys.filter((key) => key === 'down' || key === 'drop').slice(-1);
  return {
    descent,
    keys,
    idleKeys,
    locking,
    // Once pieces lock, a missing wall loses tiles, which is a bug and no longer a missing feature.
    walls: walls === 'none' && locking.exists ? 'solid' : walls,
    fallsBeforeSteering: await countFallsBeforeSteering(session, spawns, way, keys),
    setsStack: await setsStack(session, descent),
    setsPieces: isRepeatable && !leak && (!locking.exists || (await dealsInOrder(session, spawns, lock))),
    spawns,
    findings: leak?.finding ? [leak.finding] : [],
  };
}
