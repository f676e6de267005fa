// Every kind of finding that the probe reports. Scripts read these ids in JSON, so they never change.
import type { Grade } from '../shared';

/**
 * The part of a game that a finding is about. `given-rules` is any difference from the rules of `--rules`, `design` is
 * behaviour that a rules file cannot describe, and `unchecked` is what the probe could not try.
 */
export type Area =
  'movement' | 'rotation' | 'kick-table' | 'clearing' | 'scoring' | 'given-rules' | 'process' | 'design' | 'unchecked';

interface Kind {
  readonly grade: Exclude<Grade, 'error'>;
  readonly area: Area;
}

const fault = (area: Area): Kind => ({ grade: 'fault', area });
const deviation = (area: Area): Kind => ({ grade: 'deviation', area });
const note = (area: Area): Kind => ({ grade: 'note', area });

export const FINDING_KINDS = {
  crash: fault('process'),
  hang: fault('process'),
  'field-resized': fault('process'),
  'shape-table-changed': fault('process'),
  'slow-reply': note('process'),
  'not-repeatable': note('process'),
  'maybe-drawing': note('process'),

  'move-into-stack': fault('movement'),
  'move-refused': fault('movement'),
  'hold-into-stack': fault('movement'),
  'falls-through': fault('movement'),
  'locks-in-air': fault('movement'),
  'spawn-erases-tiles': fault('movement'),
  'lock-changes-stack': fault('movement'),
  'move-changes-stack': fault('movement'),
  'piece-changes': fault('movement'),
  'through-wall-above': fault('movement'),

  // Kicks are learnt at the walls, so a piece that passes through a wall spoils what is known of rotation.
  'through-wall': fault('rotation'),
  'turn-changes-shape': fault('rotation'),
  'kick-into-stack': fault('rotation'),
  'turn-into-stack': fault('rotation'),
  'turns-drift': deviation('rotation'),
  'turns-backwards': deviation('rotation'),
  'ccw-does-not-undo': deviation('rotation'),
  'turns-at-one-wall': note('rotation'),

  'kicks-differ': deviation('kick-table'),
  'kicks-y-flipped': deviation('kick-table'),
  'kicks-x-flipped': deviation('kick-table'),
  'kicks-negated': deviation('kick-table'),
  'kicks-wrong-row': deviation('kick-table'),
  'kicks-wrong-turn': deviation('kick-table'),
  'kicks-shared-table': deviation('kick-table'),

  'top-row-stays': fault('clearing'),
  'top-row-not-cleared': fault('clearing'),
  'row-not-cleared': fault('clearing'),
  'clear-loses-tiles': fault('clearing'),
  'clear-misplaces-tiles': fault('clearing'),
  'clear-leaves-stray-tiles': fault('clearing'),
  'split-clear': fault('clearing'),
  'spawn-before-clear': fault('clearing'),

  'clear-scores-nothing': fault('scoring'),
  'spin-lost-by-drop': deviation('scoring'),
  'score-not-a-number': fault('scoring'),
  'flat-score': note('scoring'),

  'rules-field': fault('given-rules'),
  'rules-pieces': fault('given-rules'),
  'rules-keys': fault('given-rules'),
  'rules-spawn': fault('given-rules'),
  'rules-move': fault('given-rules'),
  'rules-turn': fault('given-rules'),
  'rules-lock': fault('given-rules'),
  'rules-clear': fault('given-rules'),
  'rules-hold': fault('given-rules'),
  'rules-ceiling': fault('given-rules'),
  'rules-end': fault('given-rules'),
  'rules-score': fault('given-rules'),

  'beyond-spawn': note('design'),
  'beyond-move': note('design'),
  'beyond-turn': note('design'),
  'beyond-lock': note('design'),
  'beyond-clear': note('design'),
  'beyond-hold': note('design'),
  'beyond-ceiling': note('design'),
  'beyond-end': note('design'),
  'beyond-score': note('design'),
  'beyond-keys': note('design'),
  'beyond-walls': note('design'),

  'no-gravity': note('unchecked'),
  'no-walls': note('unchecked'),
  'no-rotation': note('unchecked'),
  'no-locking': note('unchecked'),
  'no-clears': note('unchecked'),
  'one-piece': note('unchecked'),
  'score-unchecked': note('unchecked'),
  'stack-not-set': note('unchecked'),
  'pieces-not-set': note('unchecked'),
  'played-by-bot': note('unchecked'),
  'idle-keys': note('unchecked'),
  'never-ends': note('unchecked'),
  'out-of-budget': note('unchecked'),
  unfinished: note('unchecked'),
} as const satisfies Record<string, Kind>;

export type ProbeFindingId = keyof typeof FINDING_KINDS;

/** Rules that were given say what the author intends, so under them a lost spin is no longer a matter of taste. */
export function gradeOf(id: ProbeFindingId, hasGivenRules = false): Kind['grade'] {
  return hasGivenRules && id === 'spin-lost-by-drop' ? 'fault' : FINDING_KINDS[id].grade;
}

export function areaOf(id: ProbeFindingId): Area {
  return FINDING_KINDS[id].area;
}

const WRONG_SHIFTS = ['clear-loses-tiles', 'clear-misplaces-tiles'] as const;

/** For a finding, the others that would also cause it. It is not reported until those are mended. */
export const CAUSED_BY: Partial<Record<ProbeFindingId, readonly ProbeFindingId[]>> = {
  'top-row-stays': [...WRONG_SHIFTS, 'row-not-cleared', 'clear-leaves-stray-tiles'],
  'spawn-before-clear': [...WRONG_SHIFTS, 'row-not-cleared', 'split-clear', 'top-row-stays', 'falls-through'],
  'top-row-not-cleared': [...WRONG_SHIFTS, 'row-not-cleared', 'split-clear', 'top-row-stays', 'spawn-before-clear'],
  // Tiles that vanish at a lock can look as if they left the field, sank into the stack or were erased.
  'through-wall': ['lock-changes-stack'],
  'falls-through': ['lock-changes-stack'],
  // A piece that overlaps the stack may erase those tiles when it moves on.
  'spawn-erases-tiles': ['lock-changes-stack', 'clear-loses-tiles', 'turn-into-stack', 'kick-into-stack'],
  'through-wall-above': ['through-wall'],
  // A tile that locks past the wall makes its row longer.
  'field-resized': ['through-wall'],
  'beyond-spawn': ['shape-table-changed'],
  'beyond-end': ['beyond-spawn'],
  // Stray tiles look like part of the stack.
  'clear-misplaces-tiles': ['clear-leaves-stray-tiles'],
  'row-not-cleared': ['clear-leaves-stray-tiles'],
  'split-clear': ['clear-leaves-stray-tiles'],
  'rules-ceiling': ['through-wall-above'],
};

/** Whether the bug `id` can explain a note that the game differs from its learnt rules. Such a note is left out. */
export function canExplain(id: ProbeFindingId, note: ProbeFindingId): boolean {
  if (areaOf(id) === 'kick-table' || id === 'clear-scores-nothing' || id === 'shape-table-changed') return false;
  if (id === 'score-not-a-number') return note === 'beyond-score';
  // Rotations are learnt on stacks where no row clears.
  return note !== 'beyond-turn' || areaOf(id) !== 'clearing';
}
