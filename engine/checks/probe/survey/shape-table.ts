// A common bug: rotating a piece in place changes the table of shapes that later pieces are made from.
import { msg } from '../../../core';
import type { Observed } from '../judge/lead';
import { onEmptyField, type Key } from '../protocol';
import type { Session } from '../session';
import type { Spawn } from './spawns';

export interface RotationLeak {
  /** Undefined if every piece is affected. A rotation counter that the adapter does not reset would do that too. */
  readonly finding: Observed | undefined;
}

/** Undefined unless a rotation in one game changes how a piece spawns in the next. The game must not have rotated yet. */
export async function findRotationLeak(
  session: Session,
  spawns: readonly Spawn[],
  way: readonly Key[],
): Promise<RotationLeak | undefined> {
  const unrotated = spawns.map(({ digit }) => onEmptyField(digit, way));
  const boardsNow = async (): Promise<string[]> => (await session.playUnrecorded(unrotated)).map(({ board }) => board);
  const before = await boardsNow();
  for (const [index, { digit, letter }] of spawns.entries()) {
    const [refusal] = await session.playUnrecorded([onEmptyField(digit, way, 'cw')]);
    if (refusal?.pictures.at(-1)?.isRefused) await session.playUnrecorded([onEmptyField(digit, way, 'ccw')]);
    const after = await boardsNow();
    const changed = after.flatMap((board, at) => (board === before[at] ? [] : [at]));
    if (changed.length === 0) continue;
    if (spawns.length < 3 || changed.join() !== String(index)) return { finding: undefined };
    const pictures = [
      { title: msg('probe.firstGame'), board: before[index] ?? '' },
      { title: msg('probe.nextGame'), board: after[index] ?? '' },
    ];
    return { finding: { id: 'shape-table-changed', message: msg('finding.shapeTable', { piece: letter }), pictures } };
  }
  return undefined;
}
