// The comment that opens a page: `// page 2, no lock, showing T north 4 0`.
import { FACINGS, isTetromino } from '../rules/tetromino/pieces';
import { FLAGS, type Extras, type FumenPose } from './page';

export interface Marker extends Extras {
  /** A piece that does not lock. It is not written as a statement, since it does not change the game. */
  readonly showing?: FumenPose;
}

const MARKER = /^\/\/\s*page\s*\d+\b/i;
const GARBAGE = /,\s*garbage ([.XIJLOSTZ]{10})/i;
const SHOWING = /,\s*showing (\w) (\w+) (\d\d?) (\d\d?)\b/i;

export function writeMarker(number: number, { flags, garbage, showing }: Marker): string {
  return [
    `// page ${number}`,
    ...flags,
    ...(garbage ? [`garbage ${garbage}`] : []),
    ...(showing ? [`showing ${showing.piece} ${showing.facing} ${showing.x} ${showing.y}`] : []),
  ].join(', ');
}

function showingIn(comment: string): FumenPose | undefined {
  const [, letter = '', word, x, y] = SHOWING.exec(comment) ?? [];
  const [piece, facing] = [letter.toUpperCase(), FACINGS.find((each) => each === word?.toLowerCase())];
  return facing && isTetromino(piece) ? { piece, facing, x: Number(x), y: Number(y) } : undefined;
}

/** Parses a page marker. Any other text in it, as in `// page 2 (fix)`, is ignored. */
export function readMarker(comment: string): Marker | undefined {
  if (!MARKER.test(comment)) return undefined;
  const showing = showingIn(comment);
  // In `, mirror image of page 1`, "mirror" is not a flag.
  const hasFlag = (flag: string): boolean => new RegExp(`,\\s*${flag}\\b(?!\\s*\\p{L})`, 'iu').test(comment);
  return {
    flags: FLAGS.filter((flag) => hasFlag(flag) || (flag === 'no lock' && showing)),
    garbage: GARBAGE.exec(comment)?.[1]?.toUpperCase(),
    showing,
  };
}
