const NAMES: Readonly<Record<string, string>> = {
  red: '빨간색 보드',
  green: '초록색 보드',
  blue: '파란색 보드',
  yellow: '노란색 보드',
  board: '보드',
};

/** A grid's name in Korean. English messages use the name as it is. */
export function boardName(grid: string): string {
  return NAMES[grid] ?? grid;
}

/** Each way in which a message spells a colour. The Korean forms in one column take the same particles. */
const SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  red: ['red', 'Red', '빨간색', '빨강'],
  green: ['green', 'Green', '초록색', '초록'],
  blue: ['blue', 'Blue', '파란색', '파랑'],
  yellow: ['yellow', 'Yellow', '노란색', '노랑'],
};
const COLOUR_WORD = /\b(?:[Rr]ed|[Gg]reen|[Bb]lue)\b|빨간색|빨강|초록색?|파란색|파랑/g;

/** The text with each colour replaced by the one that `colours` maps it to. */
export function withColours(text: string, colours: Readonly<Record<string, string>>): string {
  return text.replace(COLOUR_WORD, (word) => {
    const [colour = '', spellings = []] = Object.entries(SPELLINGS).find(([, each]) => each.includes(word)) ?? [];
    return SPELLINGS[colours[colour] ?? colour]?.[spellings.indexOf(word)] ?? word;
  });
}
