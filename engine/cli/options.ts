import { InvalidArgumentError, Option } from 'commander';
import type { RuleSet } from '../rules/contract';
import { DEFAULT_RULES, findRules, RULE_NAMES } from '../rules/registry';
import { listOf } from '../rules/words';
import type { Shard } from './commands/replay';

function rulesNamed(name: string): RuleSet {
  const rules = findRules(name);
  if (!rules) throw new InvalidArgumentError(`Use ${listOf(RULE_NAMES, 'or')}.`);
  return rules;
}

export function rulesOption(description = `the rules of a file that names none: ${RULE_NAMES.join(', ')}`): Option {
  return new Option('--rules <name>', description).argParser(rulesNamed).default(DEFAULT_RULES, DEFAULT_RULES.name);
}

export function parseShard(text: string): Shard {
  const [, index = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.map(Number) ?? [];
  if (index < 1 || index > count) throw new InvalidArgumentError('Write I/N with I from 1 to N, such as 2/4.');
  return { index, count };
}

export function parseSeed(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Write a whole number of up to nine digits.');
  return Number(text);
}

export function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (!(seconds > 0 && seconds <= 3600))
    throw new InvalidArgumentError('Write a number of seconds above 0, and up to 3600.');
  return seconds;
}
