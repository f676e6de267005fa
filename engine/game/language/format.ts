import type { RuleSet, RulesLoader } from '../rules/contract';
import { NONE } from '../rules/vocabulary';
import { isSpeltFrom } from './arguments';
import { LineCutter } from './lines';
import { Parser, startOfFile } from './parser';
import { Scanner } from './scanner';
import { statementWords } from './unexpected';

const LINES_PER_CHUNK = 4096;

/** Returns a test for words that are lists of pieces. In a rules file, piece letters can also spell a keyword. */
function piecesTest(rules: RuleSet): (word: string) => boolean {
  const { boards, measures, phrases } = rules.vocabulary;
  const alphabet = boards.map((board) => board.alphabet).join('');
  const values = [
    ...measures.flatMap(({ options = [] }) => options),
    ...phrases.flatMap(({ suggestions = [] }) => suggestions.flat()),
  ];
  const words = new Set([...statementWords(rules), ...measures.map(({ word }) => word), ...values, 'rules', NONE]);
  return (word) => isSpeltFrom(word, alphabet) && !(words.has(word) && word === word.toLowerCase());
}

/**
 * Normalises the case of words and rows, and the spacing. Statements stay on their lines. Comments, and lines with
 * errors, are unchanged.
 */
export function formatText(text: string, defaultRules: RuleSet, load?: RulesLoader): string {
  let isPieces = piecesTest(defaultRules);
  let hasError = false;
  const starts = new Set<number>();
  const parser = new Parser(
    {
      rules: (rules) => (isPieces = piecesTest(rules)),
      start: (column) => column > 0 && starts.add(column),
      command: () => undefined,
      expectation: () => undefined,
      diagnostic: () => (hasError = true),
    },
    startOfFile(defaultRules, load),
  );

  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const scanner = new Scanner();
  // Lines are joined in chunks, because a million small strings take ten times the memory of their text.
  const chunks: string[] = [];
  const lines: string[] = [];
  let gap: 'start' | 'none' | 'blank' = 'start';
  const cutter = new LineCutter((line, number) => {
    hasError = false;
    if (starts.size > 0) starts.clear();
    parser.line(line, number);
    const formatted = hasError ? line : formatLine(line, scanner.open(line), isPieces, starts);
    if (formatted === '') return void (gap = gap === 'start' ? gap : 'blank');
    if (gap === 'blank') lines.push(lineEnd);
    gap = 'none';
    if (lines.push(formatted, lineEnd) >= LINES_PER_CHUNK) chunks.push(lines.splice(0).join(''));
  });
  cutter.write(text);
  cutter.end();
  return chunks.join('') + lines.join('');
}

function formatLine(
  line: string,
  scanner: Scanner,
  isPieces: (word: string) => boolean,
  starts: ReadonlySet<number>,
): string {
  let formatted = '';
  // The count of numbers since the word `cells`. A comma goes between each pair of them.
  let numbers = NaN;
  for (; !scanner.is('end'); scanner.advance()) {
    const { token } = scanner;
    if (formatted !== '') formatted += starts.has(scanner.column) || (numbers > 0 && numbers % 2 === 0) ? ', ' : ' ';
    numbers = scanner.is('number') ? numbers + 1 : token.toLowerCase() === 'cells' ? 0 : NaN;
    if (scanner.is('number') || token.startsWith('"')) formatted += token;
    else if (scanner.is('row')) formatted += token.toUpperCase().replaceAll('_', '.');
    else formatted += isPieces(token) ? token.toUpperCase() : token.toLowerCase();
  }
  const comment = line.slice(scanner.column);
  return formatted !== '' && comment !== '' ? `${formatted}  ${comment}` : formatted + comment;
}
