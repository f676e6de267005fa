import { msg, type Refusal } from '../../../core';
import { copyBoard, evolveBoard, LANES, slideDistance } from './board';
import { BLUE, GREEN, type CommonEvents } from './common-events';
import { shiftAsOne, type Gravity } from './gravity';
import type { Board, Drop, Landed, MonominoEvent, MonominoState } from './model';
import { blueShape, fullLines, greenShape, phasesWith, SettlingBoard, type Phases } from './phases';

type Events = readonly MonominoEvent[];

const FULL_ON_EITHER = 0x555555;

/**
 * Unless blocks fall one by one, what follows a landing depends only on which lines are full and which are used.
 * That leaves a few hundred cases, so each is settled once, and its events serve every drop like it.
 */
export function deciderWith(gravity: Gravity): (state: MonominoState, drop: Drop) => Events | Refusal<Drop> {
  const phases = phasesWith(gravity);
  const precedents = new Map<number, Events>();
  return ({ green, blue }, drop) => {
    const refusal = refuse(drop);
    if (refusal) return refusal;
    const greenBlock = slid(green, greenShape(drop.t, drop.y));
    const blueBlock = slid(blue, blueShape(drop.t, drop.x));
    const greenLanded = GREEN.landed(greenBlock);
    const blueLanded = BLUE.landed(blueBlock);

    const outline = outlineOf(green.tiles | greenBlock) | (outlineOf(blue.tiles | blueBlock) << 2);
    const known = precedents.get(outline)?.slice();
    if (known) {
      known[0] = greenLanded;
      known[1] = blueLanded;
      return known;
    }
    const events: MonominoEvent[] = [greenLanded, blueLanded];
    settle(phases, GREEN, green, greenLanded, events);
    settle(phases, BLUE, blue, blueLanded, events);
    if (gravity === shiftAsOne || (outline & FULL_ON_EITHER) === 0) precedents.set(outline, events);
    return events;
  };
}

function slid({ tiles }: Board, shape: number): number {
  return shape << (slideDistance(tiles, shape) * LANES);
}

/** Two of each line's four bits: whether it is full, and whether it is used. The other board gets the other two. */
function outlineOf(tiles: number): number {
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
