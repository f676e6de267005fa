// Lines text up in a terminal, where a Korean character takes two columns.
import stringWidth from 'string-width';

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

/** As much of the text as fits in `width` columns. */
export function truncated(text: string, width: number): string {
  let used = 0;
  return Array.from(text)
    .filter((character) => (used += stringWidth(character)) <= width)
    .join('');
}
