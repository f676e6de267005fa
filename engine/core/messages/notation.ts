// Notation that is the same in every language.

export type Pair = readonly [number, number];

export function pair([first, second]: Pair): string {
  return `(${first}, ${second})`;
}

export function pairs(cells: readonly Pair[]): string {
  return cells.map(pair).join(' ');
}

/** "10,000". */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}
