// Reads rows whose cells are separated, as in `0 1 1 0` and `[false, true]`, or packed, as in `.##.`.
import { cached, RowList, type Row } from './rows';

const WORD = /[^\s,;:=|'"()[\]{}\u2500-\u257f]+/gu;
const SHORT_TUPLE = /[([{][^()[\]{},]+(?:,[^()[\]{},]+){0,2}[)\]}]/g;
/** Where one list ends and the next of the same outer list, or another outer list, begins. */
const BETWEEN_LISTS = /(?<=[\]}]\)?,|[\]}]\)?[\]}]\)?)(?=[^[\]{}]*[[{])/;
/** A table border, such as `+--+--+`. */
const BORDER = /^\+(?:-+\+)+$/;
/** How many lines are examined to learn what the cells look like. */
const SAMPLE_LINES = 3000;

function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** The word with each of its numbers replaced by 0, so that `#9` and `#10` are classified alike. */
function patternOf(word: string): string {
  return word.replace(/\d+/g, '0');
}

/** True for a number, or for a pattern of one or two characters that does not look like text. */
function isPlainCell(word: string): boolean {
  const pattern = patternOf(word);
  return pattern.length <= 2
    ? !/^\p{L}{2}$/u.test(pattern) || /^[A-Z]+$/.test(pattern)
    : /^[-+−]?\d[\w.]*$/.test(pattern);
}

/**
 * The longer words that are cells: those repeated three times in a row, like `false`, and their neighbours, like
 * `true`.
 */
function cellWordsIn(lines: readonly string[]): Set<string> {
  const cells = new Set<string>();
  for (const words of lines.map(wordsIn)) {
    const filler = words.find((word, at) => word === words[at + 1] && word === words[at + 2]);
    if (filler === undefined) continue;
    // Among numbers, a word at either end is a label.
    const inner = words.slice(words.indexOf(filler), words.lastIndexOf(filler) + 1);
    for (const word of isPlainCell(filler) ? [] : inner) cells.add(word);
    if (!isPlainCell(filler))
      for (const word of words) if (word.length <= filler.length + 1 && !isPlainCell(word)) cells.add(word);
  }
  return cells;
}

/** A number with a word or a sign attached, as in `10번째`, `12th`, `no.15` and `#120`. */
const COUNTER = /^(?:[a-z]{2,}[.#]?|[가-힣]+|#)[1-9]\d*$|^[1-9]\d*(?:[가-힣]+|st|nd|rd|th)[.!]?$/i;

/** The patterns of other counters, such as `<12>`. Their numbers go up one at a time, and reach two digits. */
function counterPatternsIn(lines: readonly string[]): Set<string> {
  const numbersByPattern = new Map<string, Set<number>>();
  for (const word of lines.flatMap(wordsIn)) {
    const [pattern, number] = [patternOf(word), /\d+/.exec(word)?.[0]];
    if (number !== undefined && pattern !== '0')
      numbersByPattern.set(pattern, (numbersByPattern.get(pattern) ?? new Set<number>()).add(Number(number)));
  }
  const countsUp = ([first = 0, ...rest]: Set<number>): boolean =>
    rest.length >= 2 && first + rest.length >= 10 && rest.every((number, at) => number === first + at + 1);
  return new Set([...numbersByPattern].flatMap(([pattern, numbers]) => (countsUp(numbers) ? pattern : [])));
}

/** True for a word that may be a row of one-character cells, such as `..#.`. */
function isPackedRow(word: string, minCells: number, counterPatterns: ReadonlySet<string>): boolean {
  if (word.length < minCells || BORDER.test(word) || counterPatterns.has(patternOf(word))) return false;
  const isCounter = COUNTER.test(word) && !/^(\w)\1/.test(word.replace(/^\d+/, ''));
  return !isCounter && new Set(word.match(/[a-z가-힣]/g)).size < 3;
}

/** The characters that packed rows use. A word of one repeated character, such as `-----`, may be only a separator. */
function glyphsIn(packedRows: readonly string[]): Set<string> {
  return new Set(packedRows.map((row) => [...new Set(row)]).flatMap((glyphs) => (glyphs.length > 1 ? glyphs : [])));
}

/** Node's `console.log` wraps a long list over several lines. This joins them onto the first line. */
function unwrapped(lines: readonly string[]): (string | undefined)[] {
  const joined: (string | undefined)[] = [...lines];
  for (let open = 0; open < lines.length; open++) {
    if (!lines[open]?.endsWith('[')) continue;
    let close = open + 1;
    while (/^[^[\]]*,[^[\]]*$|^ +[^\s[\]]+$/.test(lines[close]?.slice(0, 200) ?? '')) close++;
    if (close === open + 1 || !lines[close]?.trimStart().startsWith(']')) continue;
    joined[open] = lines.slice(open, close + 1).join(' ');
    joined.fill(undefined, open + 1, close + 1);
    open = close;
  }
  return joined;
}

interface Segment {
  /** Absent if the text is not a row. */
  readonly cells?: readonly string[];
  /** The text before the cells, if a block starts here. */
  readonly label?: string;
}

/** `minCells` is the fewest cells that a row of a board can have. */
export function rowsOfWords(lines: readonly string[], minCells: number): Row[] {
  const sample = [...new Set(lines.slice(0, SAMPLE_LINES))];
  const [cellWords, counterPatterns] = [cellWordsIn(sample), counterPatternsIn(sample)];
  const packedRowsAmong = (words: readonly string[]): string[] =>
    words.filter((word) => isPackedRow(word, minCells, counterPatterns));
  const glyphs = glyphsIn(packedRowsAmong(sample.flatMap(wordsIn)));

  const cellsIn = cached((text: string): Segment => {
    const tuples = text.match(SHORT_TUPLE) ?? [];
    if (tuples.length >= minCells) return { cells: tuples };
    const words = wordsIn(text);
    const cells = words.filter((word) => isPlainCell(word) || cellWords.has(word));
    if (cells.length >= minCells && cells.length * 2 > words.length) return { cells };
    const packedRows = packedRowsAmong(words).filter((word) => Array.from(word).some((glyph) => glyphs.has(glyph)));
    return packedRows.length > 0 ? { cells: Array.from(packedRows.join('')) } : {};
  });

  const segmentsIn = (line: string): Segment[] => {
    const lists = line.split(BETWEEN_LISTS).filter((list) => /[^\s\]}),]/.test(list));
    const segments = lists.map((list, at): Segment => {
      const [, label, inner] = /^([^[{]*)[[{](?:\w*\()?([[{].*)$/.exec(list) ?? [];
      const opens = inner !== undefined && (at > 0 || lists.length > 1);
      return opens ? { ...cellsIn(inner), label } : cellsIn(list);
    });
    return segments.filter(({ cells }) => cells).length > 1 ? segments : [cellsIn(line)];
  };

  const list = new RowList();
  unwrapped(lines).forEach((line, index) => {
    if (line === undefined) return;
    for (const { cells, label } of /[\]}].*[[{]/.test(line) ? segmentsIn(line) : [cellsIn(line)]) {
      if (label !== undefined) list.interrupt(label);
      if (cells) list.add(cells, index + 1);
      else list.interrupt(line);
    }
  });
  return list.rows;
}
