import { languageOf, sayIn, type Language, type Say } from '../../core';

/** `--lang` is read before the other arguments, since their help and errors must use that language. */
function flagIn(args: readonly string[]): string | undefined {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const words = own.flatMap((word) => (word.startsWith('--lang=') ? word.split('=') : word));
  return words.includes('--lang') ? words[words.lastIndexOf('--lang') + 1] : undefined;
}

export function chosenLanguage({ argv, env }: NodeJS.Process): Language {
  // Windows sets none of the three, and there Intl knows the user's language.
  const locale = (): string =>
    env['LC_ALL'] || env['LC_MESSAGES'] || env['LANG'] || Intl.DateTimeFormat().resolvedOptions().locale;
  return languageOf(flagIn(argv.slice(2)) ?? '') ?? languageOf(env['MINO_LANG'] ?? '') ?? languageOf(locale()) ?? 'en';
}

let chosen: Say | undefined;

/** Puts a message into the user's language. */
export const say: Say = (message) => (chosen ??= sayIn(chosenLanguage(process)))(message);
