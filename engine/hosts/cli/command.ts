import { Command, Option, type Argument } from 'commander';
import { FailureError, LANGUAGES, msg, widthOf, type Message } from '../../core';
import { spellingFix } from '../../game';
import { say } from './language';
import { choiceOption } from './options';

const HEADINGS: Readonly<Record<string, Message>> = {
  'Usage:': msg('help.usage'),
  'Arguments:': msg('help.arguments'),
  'Options:': msg('help.options'),
  'Commands:': msg('help.commands'),
};

function describe({ description, defaultValue, defaultValueDescription }: Option | Argument): string {
  if (defaultValue === undefined) return description;
  return say(msg('help.withDefault', { description, value: defaultValueDescription ?? JSON.stringify(defaultValue) }));
}

/**
 * A Commander command with translated help and errors. Commander has no option for its errors, so they are overridden.
 */
export class MinoCommand extends Command {
  constructor(name?: string) {
    super(name);
    this.helpOption('-h, --help', say(msg('help.help')))
      .addOption(choiceOption('--lang <language>', msg('help.lang'), LANGUAGES))
      .configureHelp({
        styleTitle: (title) => (HEADINGS[title] ? say(HEADINGS[title]) : title),
        displayWidth: widthOf,
        optionDescription: describe,
        argumentDescription: describe,
      });
  }

  override createCommand(name?: string): MinoCommand {
    return new MinoCommand(name);
  }

  missingArgument(name: string): never {
    throw new FailureError('usage', msg('usage.missingArgument', { name }));
  }

  optionMissingArgument({ flags }: Option): never {
    throw new FailureError('usage', msg('usage.missingValue', { flags }));
  }

  unknownOption(flag: string): never {
    const known = this.options.flatMap(({ long }) => long ?? []);
    throw new FailureError('usage', msg('usage.unknownOption', { flag, guess: spellingFix(flag, known)?.text }));
  }

  unknownCommand(): never {
    const [[name = ''], known] = [this.args, this.commands.map((command) => command.name())];
    throw new FailureError('usage', msg('usage.unknownCommand', { name, guess: spellingFix(name, known)?.text }));
  }

  _excessArguments(given: readonly string[]): never {
    const counts = { most: this.registeredArguments.length, given: given.length };
    throw new FailureError('usage', msg('usage.excess', { command: this.name(), ...counts }));
  }

  _conflictingOption(one: Option, other: Option): never {
    throw new FailureError('usage', msg('usage.conflict', { one: one.flags, other: other.flags }));
  }
}
