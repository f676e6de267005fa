import { msg, type Message } from '../../../core';
import type { Side } from '../../../game';
import type { Boards, JudgeProblem } from '../judge';
import { LINE_BY_LINE, ONE_WAVE, SCANNING, SCORING, STALE_INDICES } from './clearing';
import { COUNTING } from './counting';
import { ENTERING } from './entering';
import { FALLING, FALLS_AT_ALL } from './falling';
import { changed, type Mistake } from './mistake';
import { OVERFLOWING } from './overflowing';
import { ENDLESS, type Programs, type Simulation } from './program';
import { LIGHT_STAYS, shifting } from './shifting';
import { SLIDING } from './sliding';
import { WRITING } from './writing';

export interface Fault {
  readonly mistake: Mistake;
  readonly on: Boards;
}

/** A guess at the whole program: one or two faults, in a right program that is written in some way. */
export interface Suspect {
  readonly style: Simulation;
  readonly faults: readonly Fault[];
  readonly programs: Programs;
}

/** Of two that behave alike, the earlier is named, so the plainer sentences come first. */
export function mistakesFor({ cascades }: JudgeProblem): Mistake[] {
  const clearing = cascades
    ? [ONE_WAVE, ...FALLING, ...SCANNING, ...LINE_BY_LINE]
    : [...FALLS_AT_ALL, ...SCANNING, ...LIGHT_STAYS, ...STALE_INDICES, ONE_WAVE];
  const shifts = shifting(
    cascades ? ['overflow', 'double overflow'] : ['clear', 'overflow', 'both', 'double clear', 'double overflow'],
  );
  return [...clearing, ...SCORING, ...OVERFLOWING, ...COUNTING, ...ENTERING, ...SLIDING, ...WRITING, ...shifts];
}

export function boardsFor({ only }: Mistake): readonly Boards[] {
  return only ? [only] : ['both', 'green', 'blue'];
}

export function suspectOf(style: Simulation, faults: readonly Fault[]): Suspect {
  const programOn = (side: Side): Simulation => {
    const own = faults.filter(({ on }) => on === side || on === 'both');
    if (own.length === 0) return style;
    const program = own.reduce((sofar, { mistake }) => changed(sofar, mistake.change, side), style);
    const { clear, gravity, gravityOf } = program;
    return Object.assign(program, {
      gravity: gravityOf?.(program) ?? gravity,
      // The real rules clear for as long as there are full lines, and some mistakes keep making them.
      clear: (...args: Parameters<typeof clear>) => clear(...args) && args[0].events.length < ENDLESS,
    });
  };
  return { style, faults, programs: { green: programOn('green'), blue: programOn('blue') } };
}

export function nameOf({ faults }: Suspect): { id: string; message: Message } {
  const sentences = faults.map(({ mistake, on }) =>
    msg('mistake.on', { what: mistake.says(on), on: mistake.only ? 'both' : on }),
  );
  const [first, second] = sentences;
  return {
    id: faults
      .map(({ mistake }) => mistake.id)
      .sort()
      .join('+'),
    message: first && !second ? first : msg('mistake.several', { sentences }),
  };
}
