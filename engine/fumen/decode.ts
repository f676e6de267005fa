import { decoder, type Page as FumenPage } from 'tetris-fumen';
import { quoted } from '../language/diagnostic';
import { FACINGS, isPiece } from '../rules/tetromino/pieces';
import { rowsOf, stackOf } from '../rules/tetromino/stack';
import { ROTATIONS, type Flag, type Page } from './page';

export const MOST_FUMEN_LENGTH = 100_000;

const FUMEN = /([vmd]11[05]@[A-Za-z0-9+/?\s]*)(.?)/u;

/** Links percent-encode the `@`, `+`, `/` and `?` of a fumen. */
function unescaped(text: string): string {
  return text.replace(/%(40|2[bf]|3f)/gi, (escape) => decodeURIComponent(escape));
}

/** Whether the text is a fumen, or a link to one, and nothing else. */
export function isFumen(text: string): boolean {
  return text.length <= MOST_FUMEN_LENGTH && /^(https?:\/\/\S*?)?[vmd]11[05]@\S+$/.test(unescaped(text.trim()));
}

function pageOf({ field, operation, comment, flags, index }: FumenPage): Page {
  const rows = field.str({ reduced: false, garbage: true }).replaceAll('_', '.').split('\n');
  const garbage = rows.pop();
  const facing = FACINGS.find((candidate) => ROTATIONS[candidate] === operation?.rotation);
  const raised: [Flag, boolean][] = [
    ['no lock', !flags.lock],
    ['rise', flags.rise],
    ['mirror', flags.mirror],
    ['classic colours', index === 0 && !flags.colorize],
  ];
  return {
    rows: rowsOf(stackOf(rows)),
    pose:
      operation && facing && isPiece(operation.type)
        ? { piece: operation.type, facing, x: operation.x, y: operation.y }
        : undefined,
    comment,
    flags: raised.filter(([, isRaised]) => isRaised).map(([flag]) => flag),
    garbage: garbage && /[^.]/.test(garbage) ? garbage : undefined,
  };
}

/** A run of unchanged fields says how many pages it covers. If one more page without a field fits, some are missing. */
function isCutShort(fumen: string): boolean {
  try {
    return decoder.decode(`${fumen}AAA`).length > 0;
  } catch {
    return false;
  }
}

export function decodePages(text: string): { pages: Page[]; isCutShort: boolean } | { error: string } {
  if (text.length > MOST_FUMEN_LENGTH)
    return { error: `This is longer than the limit for a fumen, ${MOST_FUMEN_LENGTH} characters.` };
  const [, fumen, after = ''] = FUMEN.exec(unescaped(text)) ?? [];
  if (fumen === undefined) {
    return {
      error:
        'There is no fumen here. One starts with "v115@" or "v110@". If this is a short link, open it and copy the long one.',
    };
  }
  if (after === '@') return { error: 'There are several fumens here. Import them one at a time.' };
  if (!'&#)>]"\''.includes(after))
    return {
      error: `This fumen is broken: ${quoted(after)}, its character ${fumen.length + 1}, is never part of one.`,
    };
  try {
    const pages = decoder.decode(fumen).map(pageOf);
    return pages.length > 0
      ? { pages, isCutShort: isCutShort(fumen) }
      : { error: 'This fumen is broken: it has no pages.' };
  } catch {
    return { error: 'This fumen is broken: it is cut short, or some of it was changed. Copy it again, whole.' };
  }
}
