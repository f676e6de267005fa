import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exampleText, rulesFileOf, type ProbeFinding } from '../../checks/probe';
import type { Say } from '../../core';
import { writeRules, type RuleSet } from '../../game';
import { systemError } from './errors';
import { saveAsNew } from './new-file';
import { isTaken, statOrNothing } from './paths';

export interface SavedExample {
  readonly file: string;
  readonly text: string;
  /** The line of the wrong move, from 0. */
  readonly line: number;
  readonly rulesFile?: string;
}

/** A file that an earlier run saved with the same text is used again, so that runs do not pile up copies. */
function saveOnce(folder: string, stem: string, suffix: string, text: string): string {
  for (let number = 1; ; number++) {
    const name = (number === 1 ? stem : `${stem}-${number}`) + suffix;
    const path = join(folder, name);
    if (!isTaken(path)) return saveAsNew(folder, stem, { [suffix]: text }) + suffix;
    const stats = statOrNothing(path);
    if (stats?.isFile() && stats.size === Buffer.byteLength(text) && readFileSync(path, 'utf8') === text) return name;
  }
}

/** Saves a finding's example, and the rules that it is played by unless those are built in. */
export function saveExample(
  folder: string,
  finding: ProbeFinding,
  given: RuleSet | undefined,
  say: Say,
): SavedExample | undefined {
  const { example, id } = finding;
  if (!example) return undefined;
  const { spec } = example.model;
  const isGiven = spec === given?.variant?.spec;
  const rules = isGiven ? spec : rulesFileOf(spec);
  if (!rules) return undefined;
  try {
    const rulesFile =
      isGiven && !given.file ? undefined : saveOnce(folder, 'probe', '.rules.json', `${writeRules(rules)}\n`);
    const { text, line } = exampleText(
      finding,
      example,
      rulesFile ? `rules "${rulesFile}"` : `rules ${given?.name}`,
      say,
    );
    return { file: saveOnce(folder, `probe-${id}`, '.mino', text), text, line, rulesFile };
  } catch (error) {
    throw systemError(error, 'save', folder);
  }
}
