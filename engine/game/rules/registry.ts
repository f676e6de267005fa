import { eraseTypes, type RuleSet } from './contract';
import { boj19235, boj20061, tetris2d } from './monomino/rules';
import { PRESETS } from './tetromino/presets';

export const RULE_SETS: readonly RuleSet[] = [
  ...[boj20061, boj19235, tetris2d].map(eraseTypes),
  ...PRESETS.map(eraseTypes),
];

export const RULE_NAMES: readonly string[] = RULE_SETS.map((rules) => rules.name);

/** The rules of a file that names none, so that a judge's input is a valid `.mino` file. */
export const DEFAULT_RULES: RuleSet = eraseTypes(boj20061);

export function findRules(name: string): RuleSet | undefined {
  return RULE_SETS.find((rules) => rules.name === name.toLowerCase());
}
