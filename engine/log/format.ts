import type { Command, GameEvent, RuleSet, State, Step } from '../rules/contract';

export const FORMAT = 'mino-log';
export const VERSION = 1;
export const LOG_SUFFIX = '.jsonl';

export const SOURCE_SUFFIX = '.mino';

/** Where a source's log goes. It always ends in `.mino.jsonl`, which is what folders are searched for. */
export function logBeside(source: string): string {
  return source + (source.toLowerCase().endsWith(SOURCE_SUFFIX) ? '' : SOURCE_SUFFIX) + LOG_SUFFIX;
}

/** The names whose log would be this one, the likeliest first. */
export function sourcesBeside(log: string): string[] {
  const stems = [LOG_SUFFIX, SOURCE_SUFFIX + LOG_SUFFIX].map((suffix) => log.slice(0, -suffix.length));
  return stems.filter((source) => logBeside(source) === log);
}

export function headerLine(rules: RuleSet): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, rules: rules.name })}\n`;
}

/** Keys come in the order in which `rules/` writes them, which the frozen fixtures pin. */
export function stepLine(command: Command, events: readonly GameEvent[]): string {
  return `${JSON.stringify({ command, events })}\n`;
}

/** The digest is the summary itself, so that a diff of two logs shows how their endings differ. */
export function sealOf(rules: RuleSet, steps: number, state: State): Readonly<Record<string, unknown>> {
  return { steps, ...rules.summarize(state) };
}

export function sealLine(rules: RuleSet, steps: number, state: State): string {
  return `${JSON.stringify({ end: sealOf(rules, steps, state) })}\n`;
}

export function logText(rules: RuleSet, steps: readonly Step[], state: State): string {
  const lines = steps.map(({ command, events }) => stepLine(command, events));
  return headerLine(rules) + lines.join('') + sealLine(rules, steps.length, state);
}
