import equal from 'fast-deep-equal';
import { FACINGS, ROTATIONS } from '../rules/tetromino/pieces';
import { isList, kicksOf, listedOffsets, type Offsets, type PieceKicks, type Spec } from '../rules/tetromino/spec';
import type { RulesFile } from './schema';

type GivenKicks = RulesFile['kicks'];

export function isByPiece(kicks: GivenKicks): kicks is Spec['kicks'] {
  return typeof kicks === 'object' && Object.keys(kicks).some((name) => /^[A-Z]/.test(name));
}

/** Collapses the parts to one list if they are all equal. Otherwise keeps only the non-empty parts. */
function collapsed<Part>(parts: readonly [string, Part | Offsets][]): Offsets | Record<string, Part | Offsets> {
  const first = parts[0]?.[1];
  if (isList(first) && parts.every(([, part]) => equal(part, first))) return first;
  return Object.fromEntries(parts.filter(([, part]) => !equal(part, [])));
}

function merged(base: PieceKicks, given: PieceKicks | undefined): PieceKicks {
  if (given === 'wall-push' || (given === undefined && base === 'wall-push')) return 'wall-push';
  const kept = base === 'wall-push' ? [] : base;
  return collapsed(
    ROTATIONS.map((rotation) => [
      rotation,
      collapsed<Offsets>(
        FACINGS.map((from) => [
          from,
          listedOffsets(given ?? {}, rotation, from) ?? listedOffsets(kept, rotation, from) ?? [],
        ]),
      ),
    ]),
  );
}

/** Each given list replaces the base's list for that piece, rotation and facing. Equal kicks give identical results. */
export function resolveKicks(base: Spec['kicks'], given: GivenKicks, letters: readonly string[]): Spec['kicks'] {
  const groups: [letters: string, PieceKicks][] = [];
  for (const letter of letters) {
    const kicks = merged(kicksOf(base, letter) ?? [], isByPiece(given) ? kicksOf(given, letter) : given);
    const group = groups.find(([, other]) => equal(other, kicks));
    if (group) group[0] += letter;
    else if (!equal(kicks, [])) groups.push([letter, kicks]);
  }
  return Object.fromEntries(groups);
}
