import { createI18n } from 'vue-i18n';

export const LANGUAGES = ['el', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = { el: 'Ελληνικά', en: 'English' };

interface Messages {
  [key: string]: string | Messages;
}

/** The dotted paths to a tree's messages. */
type KeyOf<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${KeyOf<Tree[Key]>}`;
}[keyof Tree & string];

/** `count` chooses between the forms of a message such as `one word | {count} words`. */
type MessageValues = Readonly<Record<string, string | number>>;

export type Translate<Tree> = (key: KeyOf<Tree>, values?: MessageValues) => string;

// eslint-disable-next-line @typescript-eslint/no-deprecated -- version 11 needs it to leave legacy mode
const { global: composer } = createI18n<Messages, Language, false>({ legacy: false, locale: 'en' });

export const language = composer.locale;

/**
 * Gives one area of the app its `t`. The messages travel in the chunk of the code that uses them,
 * and a key that a language lacks is a type error.
 */
export function translator<Tree extends Messages>(
  area: string,
  messages: { en: Tree } & Record<Language, NoInfer<Tree>>,
): Translate<Tree> {
  for (const each of LANGUAGES) composer.mergeLocaleMessage(each, { [area]: messages[each] });
  return (key, values = {}) => composer.t(`${area}.${key}`, values);
}

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(language.value, options);
