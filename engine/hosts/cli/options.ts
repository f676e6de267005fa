import { Option } from 'commander';
import { FailureError, msg, type Message } from '../../core';
import { DEFAULT_RULES, RULE_NAMES } from '../../game';
import type { Shard } from './commands/replay';
import { say } from './language';
import { rulesNamed } from './rules-files';

export function flag(flags: string, description: Message): Option {
  return new Option(flags, say(description));
}

/** An option whose value is parsed. `parse` gives undefined for a bad one, and `advice` says what to write instead. */
function parsedOption(flags: string, description: Message, parse: (text: string) => unknown, advice: Message): Option {
  return flag(flags, description).argParser((value) => {
    const parsed = parse(value);
    if (parsed === undefined) throw new FailureError('usage', msg('usage.badValue', { flags, value, advice }));
    return parsed;
  });
}

export function choiceOption(flags: string, description: Message, choices: readonly string[]): Option {
  const parse = (text: string): string | undefined => choices.find((choice) => choice === text);
  return parsedOption(
    flags,
    msg('help.withChoices', { description, choices }),
    parse,
    msg('usage.choose', { choices }),
  );
}

export function rulesOption(
  description = msg('help.withChoices', {
    description: msg('help.rules'),
    choices: [...RULE_NAMES, 'FILE.rules.json'],
  }),
): Option {
  const advice = msg('rules.choose', { choices: RULE_NAMES });
  const parse = (name: string): unknown => rulesNamed(/^\d+$/.test(name) ? `boj-${name}` : name);
  return parsedOption('--rules <name>', description, parse, advice).default(DEFAULT_RULES, DEFAULT_RULES.name);
}

export function reporterOption(): Option {
  const names = ['human', 'json', 'junit', 'github', 'html'];
  return choiceOption('--reporter <name>', msg('help.reporter'), names).default('human');
}

export function shardOption(): Option {
  const parse = (text: string): Shard | undefined => {
    const [, index = 0, count = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.map(Number) ?? [];
    return index >= 1 && index <= count ? { index, count } : undefined;
  };
  return parsedOption('--shard <i/n>', msg('help.shard'), parse, msg('usage.shard'));
}

export function seedOption(): Option {
  const parse = (text: string): number | undefined => (/^\d{1,9}$/.test(text) ? Number(text) : undefined);
  return parsedOption('--seed <number>', msg('help.seed'), parse, msg('usage.seed'));
}

export function commandsOption(): Option {
  const parse = (text: string): number | undefined => (/^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined);
  return parsedOption('--commands <number>', msg('probe.helpCommands'), parse, msg('probe.badCommands'));
}

export function jobsOption(): Option {
  const parse = (text: string): number | undefined =>
    /^[1-9]\d*$/.test(text) && Number(text) <= 256 ? Number(text) : undefined;
  return parsedOption('-j, --jobs <number>', msg('help.jobs'), parse, msg('usage.jobs'));
}

export function encodingOption(): Option {
  const parse = (text: string): string | undefined => {
    // Python, Java and Windows have their own names for what the web calls windows-949 and utf-16le.
    const label = text.replace(/^(?:cp|ms)?949$/i, 'windows-949').replace(/^utf_?16[-_]?/i, 'utf-16');
    try {
      return new TextDecoder(label).encoding;
    } catch {
      return undefined;
    }
  };
  return parsedOption('--encoding <name>', msg('help.encoding'), parse, msg('usage.encoding'));
}

export function timeoutOption(description = msg('help.timeout'), flag = '--timeout'): Option {
  const parse = (text: string): number | undefined =>
    Number(text) > 0 && Number(text) <= 3600 ? Number(text) : undefined;
  return parsedOption(`${flag} <seconds>`, description, parse, msg('usage.seconds'));
}
