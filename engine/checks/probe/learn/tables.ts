// Finds the simplest kick tables that explain the sightings.
import {
  FACINGS,
  isList,
  kicksOf,
  listedOffsets,
  ROTATIONS,
  type Facing,
  type Offsets,
  type PieceKicks,
  type Rotation,
  type RotationKicks,
  type Spec,
  type XY,
} from '../../../game';
import { isSameCell } from '../shapes';
import { SYSTEMS } from '../systems';
import { explains, isKick, type Sighting } from './sightings';

const STAY: XY = [0, 0];

/** Every offset that a rotation tries, in order. */
export function triedBy(kicks: PieceKicks | undefined, { rotation, from, push }: Sighting): Offsets {
  const listed = kicks === 'wall-push' ? [push] : (listedOffsets(kicks ?? [], rotation, from) ?? []);
  return listed.some((offset) => isSameCell(offset, STAY)) ? listed : [STAY, ...listed];
}

export function explainsAll(kicks: PieceKicks | undefined, sightings: readonly Sighting[]): boolean {
  return sightings.every((sighting) => explains(triedBy(kicks, sighting), sighting));
}

/** The kicks that were seen, ordered so that each comes before the others that had room when it was taken. */
function listOf(sightings: readonly Sighting[]): Offsets {
  let left = [STAY, ...sightings.flatMap(({ taken }) => (taken ? [taken] : []))].filter(
    (offset, index, all) => all.findIndex((other) => isSameCell(offset, other)) === index,
  );
  const ordered: XY[] = [];
  let unexplained = sightings.filter(({ taken }) => taken);
  while (left.length > 0) {
    const passedOver = left.map(
      (offset) => unexplained.filter(({ taken, fits }) => !isSameCell(taken, offset) && fits(offset)).length,
    );
    const next = left[passedOver.indexOf(Math.min(...passedOver))] ?? STAY;
    ordered.push(next);
    left = left.filter((offset) => offset !== next);
    unexplained = unexplained.filter(({ taken }) => !isSameCell(taken, next));
  }
  return ordered[0] === STAY ? ordered.slice(1) : ordered;
}

/** Prefers a known system's list if it explains the sightings, since some of its kicks can never be observed. */
function familiarListOf(sightings: readonly Sighting[], rotation: Rotation, from: Facing): Offsets {
  const [own, letter] = [listOf(sightings), sightings[0]?.letter ?? ''];
  const known = SYSTEMS.flatMap(({ kicks }) => {
    const table = kicksOf(kicks, letter);
    return table && table !== 'wall-push' ? [listedOffsets(table, rotation, from) ?? []] : [];
  });
  const isHidden = sightings.some(({ unseen }) => unseen);
  return known.find((list) => (own.length > 1 || isHidden) && list.length > 0 && explainsAll(list, sightings)) ?? own;
}

function rotationKicksOf(sightings: readonly Sighting[], rotation: Rotation): RotationKicks {
  const list = listOf(sightings);
  if (explainsAll(list, sightings)) return list;
  const lists = FACINGS.map((facing): [Facing, Offsets] => {
    const own = sightings.filter(({ from }) => from === facing);
    return [facing, own.length > 0 ? familiarListOf(own, rotation, facing) : []];
  });
  return Object.fromEntries(lists.filter(([, { length }]) => length > 0));
}

export function pieceKicksOf(sightings: readonly Sighting[]): PieceKicks {
  const list = listOf(sightings);
  if (explainsAll(list, sightings)) return list;
  if (explainsAll('wall-push', sightings)) return 'wall-push';
  const parts = ROTATIONS.map((way): [Rotation, RotationKicks] => [
    way,
    rotationKicksOf(
      sightings.filter(({ rotation }) => rotation === way),
      way,
    ),
  ]);
  return Object.fromEntries(parts.filter(([, part]) => !isList(part) || part.length > 0));
}

export function fitsKickTable(sightings: readonly Sighting[]): boolean {
  return explainsAll(pieceKicksOf(sightings), sightings);
}

/** Pieces share a table if one table explains them all. */
export function kicksFrom(sightings: readonly Sighting[]): Spec['kicks'] {
  const groups: { letters: string; seen: Sighting[] }[] = [];
  // I comes last, since it is the one that most often has a table of its own.
  const letters = [...new Set(sightings.map(({ letter }) => letter))].sort(
    (a, b) => Number(a === 'I') - Number(b === 'I'),
  );
  for (const letter of letters) {
    const own = sightings.filter((sighting) => sighting.letter === letter);
    const group = groups.find(({ seen }) => fitsKickTable([...seen, ...own]));
    if (group) Object.assign(group, { letters: group.letters + letter, seen: [...group.seen, ...own] });
    else groups.push({ letters: letter, seen: own });
  }
  const tables = groups.filter(({ seen }) => seen.some(isKick));
  return Object.fromEntries(tables.map(({ letters, seen }) => [[...letters].sort().join(''), pieceKicksOf(seen)]));
}
