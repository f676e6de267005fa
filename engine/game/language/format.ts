import type { RuleSet, RulesLoader } from '../rules/contract';
import { NONE } from '../rules/vocabulary';
import { isSpeltFrom } from './arguments';
import { LineCutter } from './lines';
import { Parser, startOfFile } from './parser';
import { Scanner } from './scanner';
import { statementWords } from './strays';

const LINES_A_CHUNK = 4096;

/** Whether a word is pieces. A rules file's letters can also spell the language's own words. */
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
 * Gives one spelling to words, rows and the gaps between them. Statements stay on their lines, comments stay
 * as they are, and so does any line with a mistake.
 */
export function formatText(text: string, defaultRules: RuleSet, load?: RulesLoader): string {
  let isPieces = piecesTest(defaultRules);
  let isMistaken = false;
  const starts = new Set<number>();
  const parser = new Parser(
    {
      rules: (rules) => (isPieces = piecesTest(rules)),
      start: (column) => column > 0 && starts.add(column),
      command: () => undefined,
      expectation: () => undefined,
      diagnostic: () => (isMistaken = true),
    },
    startOfFile(defaultRules, load),
  );

  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const scanner = new Scanner();
  // Joined a chunk at a time, since a million small strings take ten times the room of their text.
  const chunks: string[] = [];
  const lines: string[] = [];
  let gap: 'start' | 'none' | 'blank' = 'start';
  const cutter = new LineCutter((line, number) => {
    isMistaken = false;
    if (starts.size > 0) starts.clear();
    parser.line(line, number);
    const formatted = isMistaken ? line : formatLine(line, scanner.open(line), isPieces, starts);
    if (formatted === '') return void (gap = gap === 'start' ? gap : 'blank');
    if (gap === 'blank') lines.push(lineEnd);
    gap = 'none';
    if (lines.push(formatted, lineEnd) >= LINES_A_CHUNK) chunks.push(lines.splice(0).join(''));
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
  // How many numbers have come since `cells`, whose pairs are set apart.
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
