// Ways to put other messages and plain text together.
import { entry, neutral, type Nested } from '../../entry';

export const COMMON = {
  'common.verbatim': neutral<{ text: string }>(({ text }) => text),
  'common.titled': neutral<{ title: Nested; text: Nested }>(({ title, text }, say) => `${say(title)}: ${say(text)}`),
  'common.clauses': neutral<{ clauses: readonly Nested[] }>(({ clauses }, say) => clauses.map(say).join('; ')),
  'common.sentences': neutral<{ sentences: readonly Nested[] }>(({ sentences }, say) => sentences.map(say).join(' ')),
  /** Lines count from 1. */
  'common.line': entry<{ line: number }>(
    ({ line }) => `Line ${line}`,
    ({ line }) => `${line}번째 줄`,
  ),
};
