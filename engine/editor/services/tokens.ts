import { Scanner, statementWords, type RuleSet } from '../../game';

export interface Token {
  readonly column: number;
  readonly endColumn: number;
  readonly kind: 'keyword' | 'statement' | 'block' | 'number' | 'value' | 'row' | 'comment';
}

/** A line's tokens, for an editor that has no TextMate grammar. */
export function tokensOf(line: string, rules: RuleSet): Token[] {
  const statements = statementWords(rules);
  const scanner = new Scanner().open(line);
  const tokens: Token[] = [];
  const kindOf = (word: string): Token['kind'] => {
    if (scanner.is('row')) return 'row';
    // Three numbers are certainly a drop only when they are alone on their line.
    if (scanner.is('number'))
      return rules.vocabulary.triple && tokens.length === 0 && scanner.countNumbers() === 3 ? 'block' : 'number';
    if (word === 'rules' || word === 'expect') return 'keyword';
    return statements.includes(word) && tokens.at(-1)?.kind !== 'keyword' ? 'statement' : 'value';
  };
  for (; !scanner.is('end'); scanner.advance())
    tokens.push({ column: scanner.column, endColumn: scanner.endColumn, kind: kindOf(scanner.token.toLowerCase()) });
  return scanner.column < line.length
    ? [...tokens, { column: scanner.column, endColumn: line.length, kind: 'comment' }]
    : tokens;
}
