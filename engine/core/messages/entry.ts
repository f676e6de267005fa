export const LANGUAGES = ['en', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A message among another's arguments. The catalog cannot name `Message`, which is made from it. */
export interface Nested {
  readonly id: string;
  readonly args: unknown;
}

type Template<Args> = (args: Args, say: (message: Nested) => string) => string;

/** One message in every language. Each language builds its whole sentence, since none shares another's grammar. */
export type Entry<Args> = Readonly<Record<Language, Template<Args>>>;

export function entry<Args>(en: Template<Args>, ko: Template<Args>): Entry<Args> {
  return { en, ko };
}

export function fixed(en: string, ko: string): Entry<undefined> {
  return { en: () => en, ko: () => ko };
}

/** For what has no words of its own, such as "+2". */
export function neutral<Args>(template: Template<Args>): Entry<Args> {
  return { en: template, ko: template };
}
