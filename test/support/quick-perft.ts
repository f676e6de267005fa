import { guideline } from '../../engine/game/rules/tetromino/presets';
import { Flood } from '../../engine/game/rules/tetromino/reach/flood';
import { BAND, layoutOf, tilesOf, type Frame, type Tiles } from '../../engine/game/rules/tetromino/reach/layout';
import { pieceOf } from '../../engine/game/rules/tetromino/variant';

const { variant } = guideline;
const { width } = variant.field;

/** Six pieces stay within the lowest band, so the others are left empty. */
function lock(from: Tiles, into: { words: Int32Array; height: number }, { shape }: Frame, x: number, y: number) {
  const { words } = into;
  words.set(from.words);
  into.height = from.height;
  for (const cell of shape) {
    words[x + cell[0]] |= 1 << (31 - y - cell[1]);
    into.height = Math.max(into.height, y + cell[1] + 1);
  }
  let full = -1;
  for (let column = 0; column < width; column++) full &= words[column];
  for (; full !== 0; full &= full - 1, into.height--) {
    const above = (full & -full) - 1;
    for (let column = 0; column < width; column++)
      words[column] = (words[column] & (~above << 1)) | ((words[column] & above) << 1);
  }
}

function countBits(words: Int32Array, from: number, to: number) {
  let total = 0;
  for (let word = from; word < to; word++) for (let bits = words[word]; bits !== 0; bits &= bits - 1) total++;
  return total;
}

/** Counts what `perft` counts, with the search that `reach` uses. The last piece's places are counted, and not played. */
export function quickPerft(depth: number) {
  const levels = Array.from('IOLJSZ'.slice(0, depth), (piece) => ({
    flood: new Flood(layoutOf(variant, piece)),
    spawn: pieceOf(variant, piece).spawn,
    next: tilesOf(variant.field, []),
  }));
  const count = (index: number, tiles: Tiles) => {
    const { flood, spawn, next } = levels[index];
    const { places, layout } = flood.run(tiles, spawn);
    if (index === depth - 1) return countBits(places, layout.stride, 2 * layout.stride);
    let total = 0;
    for (const frame of layout.frames) {
      for (let x = 0; x < frame.count; x++) {
        for (let heights = places[layout.stride + frame.first + x]; heights !== 0; heights &= heights - 1) {
          lock(tiles, next, frame, x, Math.clz32(heights & -heights) - (32 - BAND));
          total += count(index + 1, next);
        }
      }
    }
    return total;
  };
  return count(0, tilesOf(variant.field, []));
}
