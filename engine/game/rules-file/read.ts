import { createScanner, findNodeAtLocation, getNodeValue, parseTree, printParseErrorCode } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import { msg, spanOn, type Diagnostic, type Failure, type Message } from '../../core';
import { splitLines } from '../language/lines';
import type { RuleSet } from '../rules/contract';
import { checkRules, isMistake } from './check';
import { RULES_LIMITS } from './schema';

export const TOO_LARGE: Message = msg('rules.tooLarge', { kibibytes: RULES_LIMITS.bytes / 2 ** 10 });

function errorAt(text: string, { offset, length }: Pick<Node, 'offset' | 'length'>, message: Message): Diagnostic {
  const above = splitLines(`${text.slice(0, offset)} `);
  const [line, column] = [above.length - 1, (above.at(-1)?.length ?? 1) - 1];
  const quote = splitLines(text)[line] ?? '';
  const span = spanOn(line, column, Math.min(column + length, quote.length));
  return { severity: 'error', code: 'bad-rules', message, span, quote };
}

/** The offset at which the text is nested too deeply for the recursive JSON parser, if any. */
function tooDeepAt(text: string): number | undefined {
  const scanner = createScanner(text, true);
  for (const open: string[] = []; scanner.getPosition() < text.length;) {
    scanner.scan();
    const first = text.charAt(scanner.getTokenOffset());
    if (first === '[' || first === '{') open.push(first === '[' ? ']' : '}');
    else if (first === open.at(-1)) open.pop();
    if (open.length > RULES_LIMITS.depth) return scanner.getTokenOffset();
  }
  return undefined;
}

/** The first duplicate key in any object. JSON would silently keep the last value. */
function repeatedKey({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>();
  const keys = type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  return keys.find(({ value }) => seen.size === seen.add(value).size) ?? children.map(repeatedKey).find(Boolean);
}

/** The rules in a file's text, or its first error. The rule set is named after the file, without its folder. */
export function readRules(path: string, textWithBom: string): RuleSet | Diagnostic {
  const text = textWithBom.replace(/^\ufeff/, '');
  const start = { offset: 0, length: 0 };
  if (text.length > RULES_LIMITS.bytes) return errorAt('', start, TOO_LARGE);
  const offset = tooDeepAt(text);
  if (offset !== undefined) return errorAt(text, { offset, length: 1 }, msg('rules.tooDeep', RULES_LIMITS));

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (!root) return errorAt(text, error ?? start, msg('rules.notAnObject'));
  if (error) return errorAt(text, error, msg('rules.syntax', { fault: printParseErrorCode(error.error) }));
  const repeated = repeatedKey(root);
  if (repeated) return errorAt(text, repeated, msg('rules.repeatedKey', { key: String(repeated.value) }));

  const result = checkRules(path.slice(path.search(/[^/\\]*$/)), getNodeValue(root));
  if (!isMistake(result)) return { ...result, file: { path } };
  const node = result.places.map((place) => findNodeAtLocation(root, [...place])).find(Boolean) ?? root;
  return errorAt(text, (result.isKey && node.parent?.children?.[0]) || node, result.message);
}

/**
 * Like `readRules`, for a game that names the file. The error is shown in the game, so it includes the position in the
 * rules file.
 */
export function readNamedRules(path: string, text: string): RuleSet | Failure {
  const result = readRules(path, text);
  if (!('span' in result)) return result;
  const { code, span, message } = result;
  return { code, message: msg('rules.inFile', { path, line: span.line + 1, column: span.column + 1, message }) };
}
