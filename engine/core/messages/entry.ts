export const LANGUAGES = ['en', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A message that is an argument of another. The catalog cannot use `Message`, since that type is derived from it. */
export interface Nested {
  readonly id: string;
  readonly args: unknown;
}

type Template<Args> = (args: Args, say: (message: Nested) => string) => string;

/** One message in every language. Each language builds its whole sentence, because their grammars differ. */
export type Entry<Args> = Readonly<Record<Language, Template<Args>>>;

export function entry<Args>(en: Template<Args>, ko: Template<Args>): Entry<Args> {
  return { en, ko };
}

export function fixed(en: string, ko: string): Entry<undefined> {
  return { en: () => en, ko: () => ko };
}

/** A message that is the same in every language, such as "+2". */
export function neutral<Args>(template: Template<Args>): Entry<Args> {
  return { en: template, ko: template };
}
