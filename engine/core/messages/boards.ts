const NAMES: Readonly<Record<string, string>> = {
  red: '빨간색 보드',
  green: '초록색 보드',
  blue: '파란색 보드',
  board: '보드',
};

/** A grid's name in Korean. English messages use the name as it is. */
export function boardName(grid: string): string {
  return NAMES[grid] ?? grid;
}
