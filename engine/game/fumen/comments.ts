// What each comment in a file is to a fumen: a page's marker, words for a page, or a statement that was switched off.
import { splitLines } from '../language/lines';
import { parseText } from '../language/parse';
import { commentOf } from '../language/scanner';
import type { Lines } from '../play/document';
import { DEFAULT_RULES, findRules } from '../rules/registry';
import { readMarker, type Marker } from './marker';

export interface Words {
  readonly text: string;
  /** Whether it is a `#` on a line of its own, as a page's own comment is written. */
  readonly isPlain: boolean;
  /** True for a line such as `# cw, drop`. Under a marker it is the page's comment, and elsewhere commented-out moves. */
  readonly mayBeStatement: boolean;
}

const EVERY_KEY = findRules('srs-plus') ?? DEFAULT_RULES;
const ROW = /^\|[.\w]{10}\|$/;

/** Whether the text reads as statements, and if so whether anyone would write it as words. */
function asStatements(text: string): 'no' | 'maybe' | 'surely' {
  if (ROW.test(text.trim())) return 'surely';
  if (!/^\s*[a-z]/.test(text)) return 'no';
  const { commands, expectations, diagnostics } = parseText(text, EVERY_KEY);
  if (diagnostics.length > 0 || commands.length + expectations.length === 0) return 'no';
  const isExact = expectations.length > 0 || commands.some(({ command }) => 'facing' in command);
  return isExact ? 'surely' : 'maybe';
}

/** A page's comment as lines of a file. A second `#` keeps a line from being taken for a statement. */
export function writeComment(comment: string): string[] {
  return splitLines(comment).map((line) => (line === '' ? '#' : `${asStatements(line) === 'no' ? '#' : '##'} ${line}`));
}

/** The lines of each run of comments from a `# // page` on, as an editor leaves a page that is commented out whole. */
function linesSwitchedOff(lines: Lines): Set<number> {
  const found = new Set<number>();
  let isInHeading = false;
  for (let line = 0; line < lines.lineCount; line++) {
    const whole = lines.lineAt(line).trim();
    const text = readMarker(whole) ? undefined : /^(?:#|\/\/)\s*(.*)/.exec(whole)?.[1];
    // Straight under a marker it is that page's comment, whatever it says.
    if (text !== undefined && (found.has(line - 1) || (!isInHeading && readMarker(text)))) found.add(line);
    isInHeading = text === undefined ? readMarker(whole) !== undefined : isInHeading;
  }
  return found;
}

/** The markers and the words in a file, by their lines. */
export function readComments(lines: Lines): Map<number, Marker | Words> {
  const comments = new Map<number, Marker | Words>();
  const switchedOff = linesSwitchedOff(lines);
  // Upwards, since `# hold` is surely a statement if `# place T north 4 0` comes next.
  for (let line = lines.lineCount - 1; line >= 0; line--) {
    const comment = commentOf(lines.lineAt(line));
    if (comment === '' || switchedOff.has(line)) continue;
    const isAlone = lines.lineAt(line).trimStart() === comment;
    const isPlain = isAlone && comment.startsWith('#');
    const text = comment.replace(/^(#|\/\/) ?/, '');
    // Beside a statement, `// page 3 has the rest` is a note.
    const marker = isAlone || /^\/\/ page \d+\s*(,|$)/.test(comment) ? readMarker(comment) : undefined;
    const isEscaped = comment.startsWith('## ') && asStatements(comment.slice(3)) !== 'no';
    const reading = asStatements(text);
    if (marker) comments.set(line, marker);
    else if (isEscaped) comments.set(line, { text: comment.slice(3), isPlain, mayBeStatement: false });
    else if (reading === 'surely' || (reading === 'maybe' && isAlone && switchedOff.has(line + 1)))
      switchedOff.add(line);
    else comments.set(line, { text, isPlain, mayBeStatement: isAlone && reading === 'maybe' });
  }
  return comments;
}
