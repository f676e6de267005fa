import type { Command, RuleSet } from '../rules/contract';
import type { Diagnostic, Span } from './diagnostic';
import { splitLines } from './lines';
import { Parser, startOfFile } from './parser';
import type { Count, Expectation } from './statement';

export interface Parsed {
  readonly rules: RuleSet;
  readonly count: Count | undefined;
  readonly commands: readonly { readonly command: Command; readonly span: Span }[];
  readonly expectations: readonly { readonly expectation: Expectation; readonly span: Span }[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Parses a whole text without playing it. */
export function parseText(text: string, defaultRules: RuleSet): Parsed {
  const commands: Parsed['commands'][number][] = [];
  const expectations: Parsed['expectations'][number][] = [];
  const diagnostics: Diagnostic[] = [];
  const parser = new Parser(
    {
      rules: () => undefined,
      command: (command, span) => commands.push({ command, span }),
      expectation: (expectation, span) => expectations.push({ expectation, span }),
      diagnostic: (diagnostic) => diagnostics.push(diagnostic),
    },
    startOfFile(defaultRules),
  );
  splitLines(text).forEach((line, number) => parser.line(line, number));
  parser.end();
  const { rules, count } = parser.save();
  return { rules, count, commands, expectations, diagnostics };
}
