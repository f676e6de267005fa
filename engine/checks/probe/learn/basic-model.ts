// Builds rules from what is known of the pieces.
import { FACINGS, KEY_NAMES, PLAIN, type Offsets, type Spec } from '../../../game';
import { Frame } from '../frame';
import { Model } from '../model';
import type { Key } from '../protocol';
import { isSamePlace } from '../shapes';
import type { Survey } from '../survey/survey';
import { tableOf } from '../systems';
import { pieceSpecOf } from './boxes';
import type { Sighting } from './sightings';
import { isDisplaced, type LearntPiece } from './states';
import { fitsKickTable, kicksFrom } from './tables';

function piecesOf(pieces: readonly LearntPiece[], visible: number): Spec['pieces'] {
  const sorted = pieces.toSorted((a, b) => (a.letter < b.letter ? -1 : 1));
  return Object.fromEntries(
    sorted.map(({ letter, states, spawnState }) => [letter, pieceSpecOf(states, spawnState, visible)]),
  );
}

/** Rules that predict the game in mid-air: the pieces' states and the locking, with no kicks, ending or score. */
export function basicModel(frame: Frame, pieces: readonly LearntPiece[], keys: readonly Key[], survey: Survey): Model {
  const { locks, locksOnLanding, oddKeys } = survey.locking;
  const { width, height } = frame;
  const kicks = pieces.map(({ letter, rotations }) => {
    const table = tableOf((way, facing): Offsets => {
      const seen = rotations.find(({ rotation, from }) => rotation === way && FACINGS[from] === facing);
      return seen?.offset && isDisplaced(seen) ? [seen.offset, [0, 0]] : [];
    });
    return [letter, table] as const;
  });
  const spec: Spec = {
    ...PLAIN,
    field: { width, height, visible: height, ceiling: 'open' },
    pieces: piecesOf(pieces, height),
    kicks: Object.fromEntries(kicks),
    keys: KEY_NAMES.filter((key) => keys.includes(key) && !oddKeys.includes(key)),
    locks,
    ...(locksOnLanding && { locksOnLanding }),
    score: { ...PLAIN.score, lines: 0 },
  };
  return new Model(
    spec,
    frame,
    new Map(pieces.map(({ digit, letter }) => [digit, letter])),
    survey.fallsBeforeSteering,
  );
}

/** A piece that repeats after two rotations gets two states, unless the repeats kick differently. */
export function withKicks(model: Model, pieces: readonly LearntPiece[], sightings: readonly Sighting[]): Model {
  const folded = pieces.map((piece) => {
    const { letter, states } = piece;
    const seen = sightings.filter((sighting) => sighting.letter === letter);
    const halved = seen.map((sighting) => ({
      ...sighting,
      from: FACINGS[FACINGS.indexOf(sighting.from) % 2] ?? 'north',
    }));
    const repeats = states.length === 4 && [0, 1].every((at) => isSamePlace(states[at] ?? [], states[at + 2] ?? []));
    const isTwo = repeats && (fitsKickTable(halved) || !fitsKickTable(seen));
    return isTwo ? { piece: { ...piece, states: states.slice(0, 2) }, seen: halved } : { piece, seen };
  });
  return model.with({
    pieces: piecesOf(
      folded.map(({ piece }) => piece),
      model.frame.height,
    ),
    kicks: kicksFrom(folded.flatMap(({ seen }) => seen)),
  });
}
