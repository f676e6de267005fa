import { msg, type Message, type Say } from '../../core';
import { NONE, RULE_SETS, Scanner, starterText, writeRows, type GameDocument, type RuleSet } from '../../game';
import type { Position } from './edit';

export interface Completion {
  readonly label: string;
  readonly kind: 'statement' | 'value' | 'snippet' | 'file';
  readonly doc?: Message;
  /** What to insert, in the snippet syntax of TextMate, if it is not the label. */
  readonly snippet?: string;
  /** The columns that it replaces, if that is more than the word at the cursor. */
  readonly replaces?: { readonly from: number; readonly to: number };
}

function values(words: readonly string[]): Completion[] {
  return words.map((label) => ({ label, kind: 'value' }));
}

function rowsSnippet(head: string, width: number): string {
  return writeRows(head, [`\${1:${'.'.repeat(width)}}`]);
}

function statements({ vocabulary }: RuleSet): Completion[] {
  return [
    ...vocabulary.phrases.map(({ word, doc }): Completion => ({ label: word, kind: 'statement', doc })),
    { label: 'expect', kind: 'statement', doc: msg('vocabulary.expect') },
    ...vocabulary.boards
      .filter((board) => 'set' in board)
      .map(({ word, width }): Completion => ({
        label: word,
        kind: 'snippet',
        doc: msg('vocabulary.setBoard'),
        snippet: rowsSnippet(word, width),
      })),
    ...(vocabulary.triple
      ? [
          {
            label: 'block',
            kind: 'snippet',
            doc: msg('vocabulary.block'),
            snippet: '${1|1,2,3|} ${2|0,1,2,3|} ${3|0,1,2,3|}',
          } as const,
        ]
      : []),
  ];
}

function openings(say: Say): Completion[] {
  return [
    { label: 'rules', kind: 'statement', doc: msg('vocabulary.rules') },
    ...RULE_SETS.map((rules): Completion => ({
      label: say(msg('editor.newGameOf', { rules: rules.name })),
      kind: 'snippet',
      doc: rules.description,
      snippet: starterText(rules, say),
    })),
  ];
}

/** The whole words before the cursor, or undefined inside a comment or a row. */
function wordsBefore(prefix: string): string[] | undefined {
  const scanner = new Scanner().open(prefix);
  const words: string[] = [];
  for (; !scanner.is('end'); scanner.advance()) {
    if (scanner.endColumn < prefix.length) words.push(scanner.token.toLowerCase());
    else if (!scanner.is('word')) return undefined;
  }
  return scanner.column < prefix.length ? undefined : words;
}

export function completionsAt(document: GameDocument, { line, column }: Position, say: Say): Completion[] {
  const words = wordsBefore(document.lines.lineAt(line).slice(0, column));
  if (!words) return [];
  const { phrases, measures, boards } = document.rules.vocabulary;
  if (words.at(-1) === 'rules')
    return RULE_SETS.map(({ name, description }) => ({ label: name, kind: 'value', doc: description }));
  if (words.at(-1) === 'expect') {
    return [
      ...measures.map(({ word, doc }): Completion => ({ label: word, kind: 'value', doc })),
      ...boards.map(({ word, doc, width }): Completion => ({
        label: word,
        kind: 'snippet',
        doc,
        snippet: rowsSnippet(word, width),
      })),
    ];
  }
  if (words.at(-2) === 'expect') {
    const options = measures.find(({ word }) => word === words.at(-1))?.options;
    return options ? values([...options, NONE]) : [];
  }

  const start = words.findLastIndex((word) => phrases.some((phrase) => phrase.word === word));
  const phrase = phrases.find(({ word }) => word === words[start]);
  const suggested = values(phrase?.suggestions?.[words.length - start - 1] ?? []);
  if (suggested.length > 0 && !phrase?.standsAlone) return suggested;
  const isAtTop = words.length === 0 && document.indexAtLine(line - 1) === -1;
  return [...suggested, ...(isAtTop ? openings(say) : []), ...statements(document.rules)];
}

/** The columns of the word or quoted path after `rules`, if the cursor is there. */
export function rulesArgumentAt(lineText: string, column: number): Completion['replaces'] {
  const [, keyword, argument = ''] = /^(\s*rules\s+)("[^"]*"?|[\w.-]*)/i.exec(lineText) ?? [];
  if (keyword === undefined) return undefined;
  const [from, to] = [keyword.length, keyword.length + argument.length];
  return column >= from && column <= to ? { from, to } : undefined;
}

/** The rules files as a game would name them, the nearest first. All paths are absolute, with forward slashes. */
export function rulesFileCompletions(
  game: string,
  rulesFiles: readonly string[],
  replaces: Completion['replaces'],
): Completion[] {
  const folder = game.split('/').slice(0, -1);
  const paths = rulesFiles.map((file) => {
    const parts = file.split('/');
    const firstOther = folder.findIndex((name, index) => name !== parts[index]);
    const shared = firstOther === -1 ? folder.length : firstOther;
    return [...folder.slice(shared).fill('..'), ...parts.slice(shared)];
  });
  return paths
    .sort((a, b) => a.length - b.length || a.join().localeCompare(b.join()))
    .map((parts) => ({ label: `"${parts.join('/')}"`, kind: 'file', replaces }));
}
