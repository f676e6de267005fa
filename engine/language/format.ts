import type { RuleSet } from '../rules/contract';
import { isSpeltFrom } from './arguments';
import { splitLines } from './lines';
import { parseText } from './parse';
import { Scanner } from './scanner';

/**
 * Gives one spelling to words, rows and the gaps between them. Statements stay on their lines, comments stay
 * as they are, and so does any line with a mistake.
 */
export function formatText(text: string, defaultRules: RuleSet): string {
  const { rules, count, commands, expectations, diagnostics } = parseText(text, defaultRules);
  const mistaken = new Set(diagnostics.filter(({ code }) => code !== 'count').map(({ span }) => span.line));
  const statements = [...commands, ...expectations, ...(count ? [count] : [])];
  const starts = new Set(statements.map(({ span }) => `${span.line}:${span.column}`));
  const alphabet = rules.vocabulary.pictures.map((picture) => picture.alphabet).join('');

  const lines = splitLines(text).map((line, number) =>
    mistaken.has(number) ? line : formatLine(line, alphabet, (column) => starts.has(`${number}:${column}`)),
  );
  const kept = lines.filter((line, index) => line !== '' || (index > 0 && lines[index - 1] !== ''));
  if (kept.at(-1) === '') kept.pop();
  const lineEnd = /\r\n/.test(text) ? '\r\n' : '\n';
  return kept.map((line) => line + lineEnd).join('');
}

function formatLine(line: string, alphabet: string, startsStatement: (column: number) => boolean): string {
  const scanner = new Scanner().open(line);
  let formatted = '';
  for (; !scanner.is('end'); scanner.advance()) {
    const { token } = scanner;
    if (formatted !== '') formatted += startsStatement(scanner.column) ? ', ' : ' ';
    if (scanner.is('row')) formatted += token.toUpperCase().replaceAll('_', '.');
    else formatted += isSpeltFrom(token, alphabet) ? token.toUpperCase() : token.toLowerCase();
  }
  const comment = line.slice(scanner.column);
  return formatted !== '' && comment !== '' ? `${formatted}  ${comment}` : formatted + comment;
}
