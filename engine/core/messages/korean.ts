/** Each particle as it is after a final consonant, and as it is after a vowel. */
const PARTICLES = { 이: '가', 은: '는', 을: '를', 과: '와', 이나: '나', 으로: '로' } as const;

/** How digits and capitals are read aloud. A number that ends in 0 ends in a consonant, as 영 does. */
const DIGITS = '영일이삼사오육칠팔구';
const LETTERS: Readonly<Record<string, string>> = { L: '엘', M: '엠', N: '엔', R: '알' };

const [FIRST_SYLLABLE, FINALS, RIEUL] = [0xac00, 28, 8];

/** The index of the last syllable's final consonant: 0 for none, and undefined where the reading is not known. */
function finalOf(text: string): number | undefined {
  const [, hangul, digit, capital] = /(?:([가-힣])|(\d)|(?<![a-z])([A-Z]))["')\]]*$/.exec(text.normalize()) ?? [];
  const syllable = hangul ?? (digit ? DIGITS[Number(digit)] : capital && (LETTERS[capital] ?? '이'));
  return syllable ? (syllable.charCodeAt(0) - FIRST_SYLLABLE) % FINALS : undefined;
}

/**
 * The text, with the form of the particle that suits it. A foreign word can be read in several ways and gets both
 * forms, so put a Korean noun after one instead: `"left" 명령은`.
 */
export function josa(text: string | number, particle: keyof typeof PARTICLES): string {
  const final = finalOf(String(text));
  if (final === undefined) return `${text}${particle}(${PARTICLES[particle]})`;
  return text + (final === 0 || (particle === '으로' && final === RIEUL) ? PARTICLES[particle] : particle);
}

/** "a", "a 또는 b", "a, b 또는 c". */
export function either(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} 또는 ${items.at(-1)}`;
}
