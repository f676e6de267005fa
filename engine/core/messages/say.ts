import { CATALOG } from './catalog';
import { LANGUAGES, type Language, type Nested } from './entry';
import type { Message, MessageId, Say } from './message';
import { oneLine } from './printable';

function isMessage(nested: Nested): nested is Message {
  return Object.hasOwn(CATALOG, nested.id);
}

function translate<Id extends MessageId>({ id, args }: Message<Id>, language: Language): string {
  return CATALOG[id][language](args, (nested) => (isMessage(nested) ? translate(nested, language) : nested.id));
}

export function sayIn(language: Language): Say {
  return (message) => oneLine(translate(message, language));
}

/** For output that programs read, which does not depend on the user's language. */
export const inEnglish = sayIn('en');

/** The language of a locale such as `ko_KR.UTF-8` or `en-US`, if Mino supports it. */
export function languageOf(locale: string): Language | undefined {
  return LANGUAGES.find((language) => language === locale.toLowerCase().split(/[^a-z]/)[0]);
}
