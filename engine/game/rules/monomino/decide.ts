import { msg, type Refusal } from '../../../core';
import { copyBoard, evolveBoard, LANES, slideDistance } from './board';
import { BLUE, GREEN, type CommonEvents } from './common-events';
import { shiftAsOne, type Gravity } from './gravity';
import type { Board, Drop, Landed, MonominoEvent, MonominoState } from './model';
import { blueShape, fullLines, greenShape, phasesWith, SettlingBoard, type Phases } from './phases';

type Events = readonly MonominoEvent[];

/** The "line is full" bits of both boards in a `lineStatus`. */
const FULL_ON_EITHER = 0x555555;

/**
 * Unless blocks fall individually, the events after a landing depend only on which lines are full and which are used.
 * There are only a few hundred such cases, so their events are cached.
 */
export function deciderWith(gravity: Gravity): (state: MonominoState, drop: Drop) => Events | Refusal<Drop> {
  const phases = phasesWith(gravity);
  const cache = new Map<number, Events>();
  return ({ green, blue }, drop) => {
    const refusal = refuse(drop);
    if (refusal) return refusal;
    const greenBlock = landedMask(green, greenShape(drop.t, drop.y));
    const blueBlock = landedMask(blue, blueShape(drop.t, drop.x));
    const greenLanded = GREEN.landed(greenBlock);
    const blueLanded = BLUE.landed(blueBlock);

    const status = lineStatus(green.tiles | greenBlock) | (lineStatus(blue.tiles | blueBlock) << 2);
    const known = cache.get(status)?.slice();
    if (known) {
      known[0] = greenLanded;
      known[1] = blueLanded;
      return known;
    }
    const events: MonominoEvent[] = [greenLanded, blueLanded];
    settle(phases, GREEN, green, greenLanded, events);
    settle(phases, BLUE, blue, blueLanded, events);
    if (gravity === shiftAsOne || (status & FULL_ON_EITHER) === 0) cache.set(status, events);
    return events;
  };
}

function landedMask({ tiles }: Board, shape: number): number {
  return shape << (slideDistance(tiles, shape) * LANES);
}

/**
 * Two bits for each line: whether it is full, and whether it has a tile. The other two bits are left for the other
 * board.
 */
function lineStatus(tiles: number): number {
  return fullLines(tiles) | (((tiles | (tiles >> 1) | (tiles >> 2) | (tiles >> 3)) & 0x111111) << 1);
}

function refuse({ t, x, y }: Drop): Refusal<Drop> | undefined {
  if (t < 1 || t > 3) return { code: 'block-kind', message: msg('refusal.blockKind', { t }) };
  // A block that is two lanes wide on a board has its second bit set there.
  const lastRow = LANES - 1 - ((blueShape(t, 0) >> 1) & 1);
  const lastColumn = LANES - 1 - ((greenShape(t, 0) >> 1) & 1);
  if (x >= 0 && x <= lastRow && y >= 0 && y <= lastColumn) return undefined;
  return {
    code: 'block-outside',
    message: msg('refusal.blockOutside', { t, lastRow, lastColumn }),
    instead: { type: 'block', t, x: Math.max(0, Math.min(x, lastRow)), y: Math.max(0, Math.min(y, lastColumn)) },
  };
}

function settle(phases: Phases, common: CommonEvents, before: Board, landed: Landed, events: MonominoEvent[]): void {
  const board = copyBoard(before);
  evolveBoard(board, landed);
  phases.settle(new SettlingBoard(common, board, events), phases);
}
