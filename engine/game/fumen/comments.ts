// Classifies a file's comments for fumen export: page markers, text for a page, and commented-out statements.
import { splitLines } from '../language/lines';
import { parseText } from '../language/parse';
import { commentOf } from '../language/scanner';
import type { Lines } from '../play/document';
import { DEFAULT_RULES, findRules } from '../rules/registry';
import { readMarker, type Marker } from './marker';

export interface CommentText {
  readonly text: string;
  /** True for a `#` comment on a line of its own, which is how a page's comment is written. */
  readonly isPlain: boolean;
  /** True for a line such as `# cw, drop`. Under a marker it is the page's comment, and elsewhere commented-out moves. */
  readonly mayBeStatement: boolean;
}

const RULES_WITH_EVERY_KEY = findRules('srs-plus') ?? DEFAULT_RULES;
const ROW = /^\|[.\w]{10}\|$/;

/** Whether a comment is commented-out code. `maybe` means that it parses, but could also be prose, like "hold". */
function asStatements(text: string): 'no' | 'maybe' | 'surely' {
  if (ROW.test(text.trim())) return 'surely';
  if (!/^\s*[a-z]/.test(text)) return 'no';
  const { commands, expectations, diagnostics } = parseText(text, RULES_WITH_EVERY_KEY);
  if (diagnostics.length > 0 || commands.length + expectations.length === 0) return 'no';
  const isExact = expectations.length > 0 || commands.some(({ command }) => 'facing' in command);
  return isExact ? 'surely' : 'maybe';
}

/** Writes a page's comment as lines of a file. A line that would parse as a statement gets `##`. */
export function writeComment(comment: string): string[] {
  return splitLines(comment).map((line) => (line === '' ? '#' : `${asStatements(line) === 'no' ? '#' : '##'} ${line}`));
}

/** The lines of pages that are commented out: each block of comments that starts with `# // page`. */
function commentedOutPages(lines: Lines): Set<number> {
  const found = new Set<number>();
  let isInHeading = false;
  for (let line = 0; line < lines.lineCount; line++) {
    const whole = lines.lineAt(line).trim();
    const text = readMarker(whole) ? undefined : /^(?:#|\/\/)\s*(.*)/.exec(whole)?.[1];
    // Directly under a marker, even `# // page` is that page's comment.
    if (text !== undefined && (found.has(line - 1) || (!isInHeading && readMarker(text)))) found.add(line);
    isInHeading = text === undefined ? readMarker(whole) !== undefined : isInHeading;
  }
  return found;
}

/** The file's page markers and comment texts, by line. */
export function readComments(lines: Lines): Map<number, Marker | CommentText> {
  const comments = new Map<number, Marker | CommentText>();
  const commentedOut = commentedOutPages(lines);
  // Go from the last line up: `# hold` is certainly code if the next line is `# place T north 4 0`.
  for (let line = lines.lineCount - 1; line >= 0; line--) {
    const comment = commentOf(lines.lineAt(line));
    if (comment === '' || commentedOut.has(line)) continue;
    const isAlone = lines.lineAt(line).trimStart() === comment;
    const isPlain = isAlone && comment.startsWith('#');
    const text = comment.replace(/^(#|\/\/) ?/, '');
    // After a statement, `// page 3 has the rest` is an ordinary comment.
    const marker = isAlone || /^\/\/ page \d+\s*(,|$)/.test(comment) ? readMarker(comment) : undefined;
    const isEscaped = comment.startsWith('## ') && asStatements(comment.slice(3)) !== 'no';
    const reading = asStatements(text);
    if (marker) comments.set(line, marker);
    else if (isEscaped) comments.set(line, { text: comment.slice(3), isPlain, mayBeStatement: false });
    else if (reading === 'surely' || (reading === 'maybe' && isAlone && commentedOut.has(line + 1)))
      commentedOut.add(line);
    else comments.set(line, { text, isPlain, mayBeStatement: isAlone && reading === 'maybe' });
  }
  return comments;
}
