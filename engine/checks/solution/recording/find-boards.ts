// Finds a program's boards by experiment: after a few tiny inputs, some variable must hold the right picture.

import {
  emptyBoard,
  LANES,
  LIGHT_LINES,
  LINES,
  SIDES,
  type Board,
  type Drop,
  type MonominoState,
  type Side,
} from '../../../game';
import {
  EMPTY,
  placementsIn,
  TILE,
  tilesIn,
  trimmed,
  valueAt,
  type Picture,
  type Placement,
  type Table,
} from '../../shared';
import { stateAfterDrops, type Input, type JudgeProblem } from '../judge';
import { areApart, pairThatAddsUp } from './board-pairs';
import type { Candidate, FoundBoard } from './found-board';
import { viewsOf } from './tables';
import { nameInKey } from './trace';

export interface Experiment {
  readonly drops: Input;
  /** The last value of each of the program's variables. */
  readonly values: ReadonlyMap<string, unknown>;
  /** The number of tiles that the program answered. Undefined if it crashed. */
  readonly tiles: number | undefined;
}

const inputOf = (text: string): Input =>
  text.split(', ').map((drop): Drop => {
    const [t = 1, x = 0, y = 0] = Array.from(drop, Number);
    return { type: 'block', t, x, y };
  });

/**
 * No board of these looks the same when it is mirrored. Each kind of block has an input of its own, so that a bug with
 * one kind leaves others to go by. Only the last input clears and overflows, which tells a board from a scratch copy.
 */
export const EXPERIMENTS: readonly Input[] = [
  '100, 113, 133',
  '101, 112, 111, 130, 111, 132',
  '200, 212, 201',
  '300, 321, 320',
  '122, 200, 313',
  '200, 212, 301, 321, 311, 133, 220, 300, 102',
].map(inputOf);

/** For a program that goes wrong as soon as two blocks meet. */
export const SINGLE_DROPS: readonly Input[] = ['101', '132', '210', '232', '303', '321'].map(inputOf);

/** Chance cannot explain this many tiles in the right places, in whole pictures that match. */
const MIN_TILES_MATCHED = 6;

/** A picture counts lines from the floor, and a board's bits from the top. */
function bitOfCell(index: number): number {
  return 1 << ((LINES - 1 - Math.floor(index / LANES)) * LANES + (index % LANES));
}

export function pictureOfSide(state: MonominoState, side: Side): Picture {
  let picture = '';
  for (let index = 0; index < LANES * LINES; index++) picture += state[side].tiles & bitOfCell(index) ? TILE : EMPTY;
  return trimmed(picture);
}

/** The reverse of `pictureOfSide`. A picture does not show which tiles are joined. */
export function boardOfPicture(picture: Picture): Board {
  return { ...emptyBoard(), tiles: tilesIn(picture).reduce((tiles, index) => tiles | bitOfCell(index), 0) };
}

/** A cell that is missing counts as empty, since a list of rows is short for a moment while a row is replaced. */
export function pictureIn({ placement, empty }: Pick<FoundBoard, 'placement' | 'empty'>, table: Table): Picture {
  let picture = '';
  for (let index = 0; index < placement.lanes * placement.lines; index++) {
    const value = valueAt(table, placement, index);
    picture += value === undefined || empty.includes(value) ? EMPTY : TILE;
  }
  return trimmed(picture);
}

/** A program need not keep the light lines. If it has room for them, though, they are part of its board. */
function placementsOf(table: Table): Placement[] {
  const whole = placementsIn(table, { lanes: LANES, lines: LINES }, 0, table.length);
  return whole.length > 0 ? whole : placementsIn(table, { lanes: LANES, lines: LINES - LIGHT_LINES }, 0, table.length);
}

/** After the first experiment's three tiles, this is the value of an empty cell, wherever the program put them. */
function commonestValue(table: Table, placement: Placement): string {
  const counts = new Map<string, number>();
  for (let index = 0; index < placement.lanes * placement.lines; index++) {
    const value = valueAt(table, placement, index) ?? '';
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return [...counts].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
}

function* candidatesIn(experiments: readonly Experiment[]): Generator<Candidate> {
  for (const [key, sample] of experiments[1]?.values ?? [])
    for (const view of viewsOf(sample)) {
      const tables = experiments.map(({ values }) => view.read(values.get(key)));
      const [first = []] = tables;
      for (const placement of placementsOf(first)) {
        const blank = commonestValue(first, placement);
        // Some programs mark a cleared cell with -1.
        const board = { placement, empty: blank === '0' ? [blank, '-1'] : [blank] };
        yield {
          key,
          name: nameInKey(key) + view.path,
          view,
          ...board,
          isTable: first.length > 0 && typeof sample === 'object',
          pictures: tables.map((table) => pictureIn(board, table)),
        };
      }
    }
}

/** The candidate whose pictures are right in the most tiles. Of equally good ones, the one that was set first. */
function bestMatch(candidates: readonly Candidate[], rights: readonly Picture[]): Candidate | undefined {
  const scored = candidates.map((candidate) => ({
    candidate,
    matched: rights.filter((right, index) => right === candidate.pictures[index]).flatMap(tilesIn).length,
  }));
  const [best] = scored.sort((a, b) => b.matched - a.matched);
  return best && best.matched >= MIN_TILES_MATCHED ? best.candidate : undefined;
}

/** Undefined unless both boards are found. */
export function findBoards(problem: JudgeProblem, experiments: readonly Experiment[]): FoundBoard[] | undefined {
  const candidates = [...candidatesIn(experiments)];
  const states = experiments.map(({ drops }) => stateAfterDrops(problem, drops));
  const rightsOf = (side: Side): Picture[] => states.map((state) => pictureOfSide(state, side));
  const rights = { green: rightsOf('green'), blue: rightsOf('blue') };
  const [green, blue] = SIDES.map((side) => bestMatch(candidates, rights[side]));
  const answered = experiments.map(({ tiles }) => tiles);
  const pair = green && blue && areApart(green, blue) ? { green, blue } : pairThatAddsUp(candidates, rights, answered);
  return pair && SIDES.map((side) => ({ ...pair[side], side }));
}
