import type { Diagnostic, Observation, Span } from '../../core';
import type { Command, RuleSet, RulesLoader } from '../rules/contract';
import { splitLines } from './lines';
import { Parser, startOfFile } from './parser';
import type { Count } from './statement';
import { NO_DIAGNOSTICS, tallied } from './tally';

export interface Parsed {
  readonly rules: RuleSet;
  readonly count: Count | undefined;
  readonly commands: readonly { readonly command: Command; readonly span: Span }[];
  readonly expectations: readonly { readonly claim: Observation; readonly span: Span }[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Parses a whole text without playing it. */
export function parseText(text: string, defaultRules: RuleSet, load?: RulesLoader): Parsed {
  const commands: Parsed['commands'][number][] = [];
  const expectations: Parsed['expectations'][number][] = [];
  const diagnostics: Diagnostic[] = [];
  let tally = NO_DIAGNOSTICS;
  const parser = new Parser(
    {
      rules: () => undefined,
      command: (command, span) => commands.push({ command, span }),
      expectation: (claim, span) => expectations.push({ claim, span }),
      diagnostic(diagnostic) {
        const [after, listed] = tallied(tally, diagnostic, true);
        tally = after;
        if (listed) diagnostics.push(listed);
      },
    },
    startOfFile(defaultRules, load),
  );
  splitLines(text).forEach((line, number) => parser.line(line, number));
  parser.end();
  const { rules, count } = parser.save();
  return { rules, count, commands, expectations, diagnostics };
}
