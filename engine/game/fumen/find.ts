import { decoder, encoder } from 'tetris-fumen';
import { isFailure, msg, type Failure, type Message } from '../../core';
import { findControlCharacter } from '../language/controls';
import { splitLines } from '../language/lines';

export const MAX_FUMEN_LENGTH = 100_000;

/** The first letter only selects how a site displays the pages. */
const FUMEN = /[vmd](11[05]@)([A-Za-z0-9+/?\s]*)/gi;
const WORD_OF_PROSE = /^([A-Z]?[a-z]*|[A-Z]+|\d+)\??$/;
/** Matches text after a fumen that cannot be a damaged continuation of it. */
const ENDS_CLEANLY = /^($|[&#)<>\]"'`]|[^A-Za-z0-9+/?…]($|[^A-Za-z0-9+/?.])|[^\p{ASCII}…])/u;
const MAX_ENDINGS = 8;

function bad(message: Message): Failure {
  return { code: 'bad-fumen', message };
}

/** Links percent-encode the `@`, `+`, `/` and `?` of a fumen, and a `+` that had become a space. */
function unescaped(text: string): string {
  return text.replace(/%(40|2[0bf]|3f)/gi, (escape) => decodeURIComponent(escape));
}

function decodes(fumen: string): boolean {
  try {
    // A cell that is no piece is noticed only when it is read.
    return decoder.decode(fumen).map(({ field }) => field.str()).length > 0;
  } catch {
    return false;
  }
}

/**
 * True if pages are missing. A fumen states how many pages repeat a field, so one more page decodes only if some were
 * cut off.
 */
export function isCutShort(fumen: string): boolean {
  return decodes(`${fumen}AAA`);
}

/** True if the fumen re-encodes to the same data. Wrong data may decode by chance, but rarely passes this test. */
function roundTrips(fumen: string): boolean {
  const bare = (text: string): string => text.replace(/[?\s]/g, '');
  return bare(encoder.encode(decoder.decode(fumen))) === bare(fumen);
}

/**
 * The possible readings of the data, the longest first. White space may be a line wrap, a `+` that a URL turned into a
 * space, or the end of the fumen within a sentence.
 */
function readingsOf(data: string): string[] {
  const ends = [...data.matchAll(/\s+(\S+)/g)].filter(([, word = '']) => WORD_OF_PROSE.test(word));
  const lengths = [
    data.length,
    ...ends
      .slice(0, MAX_ENDINGS)
      .map(({ index }) => index)
      .reverse(),
  ];
  const texts = lengths.map((length) => data.slice(0, length).trimEnd());
  return [...new Set(texts.flatMap((text) => [text, text.replaceAll(' ', '+')]))];
}

/** Extracts the single fumen from a string, a link or a sentence, in the form that the decoder accepts. */
export function findFumen(raw: string): { fumen: string } | Failure {
  if (raw.length > MAX_FUMEN_LENGTH)
    return { code: 'limit', message: msg('fumen.tooLong', { most: MAX_FUMEN_LENGTH }) };
  const text = unescaped(raw);
  const [match, ...others] = text.matchAll(FUMEN);
  if (!match) return bad(findControlCharacter(text)?.message ?? msg('fumen.none'));
  const [whole, version = '', data = ''] = match;
  const after = text.slice(match.index + whole.length);
  // A Markdown link may contain the same fumen twice.
  if (after.startsWith('@') || others.some((other) => other[2]?.trim() !== data.trim()))
    return bad(msg('fumen.several'));

  const readings = readingsOf(data).map((reading) => `v${version}${reading}`);
  const decodable = readings.filter(decodes);
  const complete = decodable.length > 1 ? decodable.filter((reading) => !isCutShort(reading)) : decodable;
  const fumen = (complete.length > 1 ? complete.find(roundTrips) : undefined) ?? complete[0] ?? decodable.at(-1);
  const hidden = findControlCharacter(after.slice(0, 2));
  if (hidden) return bad(hidden.message);
  if ((fumen?.length ?? whole.length) === whole.length && !ENDS_CLEANLY.test(after)) {
    const [character = ''] = after;
    return bad(msg('fumen.badCharacter', { character, position: whole.length + 1 }));
  }
  if (fumen !== undefined) return { fumen };
  return bad(data.trim() === '' ? msg('fumen.noPages') : msg('fumen.broken'));
}

/** Whether the text is a fumen, or a link to one, and nothing else. It may be wrapped over lines, or broken. */
export function isFumen(text: string): boolean {
  if (text.length > MAX_FUMEN_LENGTH) return false;
  const data = /^[`\s]*(?:(?:https?:\/\/|[\w-]+\.[\w.-]+\/)\S*?)?[vmd]11[05](?:@|%40)([^`]+)[`\s]*$/i
    .exec(text)?.[1]
    ?.trim();
  if (!data || !/\s/.test(data)) return Boolean(data);
  const found = findFumen(text);
  // Broken data counts as a fumen only if each line is one word. Otherwise it may be followed by prose.
  if (isFailure(found)) return splitLines(data).every((line) => !/\s/.test(line.trim()));
  const bare = (part: string): string => part.replace(/[\s+]/g, '');
  return bare(found.fumen).endsWith(`@${bare(unescaped(data).replace(/[&#]\S*$/, ''))}`);
}
