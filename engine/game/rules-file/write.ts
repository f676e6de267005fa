import { isList } from '../rules/tetromino/spec';
import type { RulesFile } from './schema';

const LINE_LENGTH = 100;

/** Each part goes on one line if it fits. */
function laidOut(value: unknown, indent: string, used: number): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const [open, close, gap] = isList(value) ? ['[', ']', ''] : ['{', '}', ' '];
  const inner = `${indent}  `;
  const parts = Object.entries(value).map(([key, part]) => {
    const head = isList(value) ? '' : `${JSON.stringify(key)}: `;
    return head + laidOut(part, inner, inner.length + head.length);
  });
  const flat = parts.length === 0 ? open + close : [open, parts.join(', '), close].join(gap);
  if (used + flat.length < LINE_LENGTH && !flat.includes('\n')) return flat;
  return `${open}\n${parts.map((part) => inner + part).join(',\n')}\n${indent}${close}`;
}

/** The text of a rules file. It has no final line end. */
export function writeRules(spec: RulesFile): string {
  return laidOut(spec, '', 0);
}
