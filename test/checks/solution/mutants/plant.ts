import { readFileSync } from 'node:fs';

export interface Transition {
  /** Green before the drop, with a bit at `line * 4 + lane`: its tiles, and the left tile of each flat domino. */
  tiles: number;
  joined: number;
  t: number;
  y: number;
}

/** A C solution that runs the statement `spoil` just after one transition, and is otherwise right. */
export function planted(cascades: boolean, { tiles, joined, t, y }: Transition, spoil: string) {
  const macros = { CASCADES: Number(cascades), TILES: tiles, JOINED: joined, BLOCK: t, LANE: y, SPOIL: spoil };
  const defined = Object.entries(macros).map(([name, value]) => `#define ${name} ${value}\n`);
  return defined.join('') + readFileSync('test/fixtures/solutions/planted.c', 'utf8');
}
