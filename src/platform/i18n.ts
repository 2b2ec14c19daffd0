import { shallowRef } from 'vue';

export const LANGUAGES = ['el', 'en'] as const;
/** This is the interface's language. A list's language is a `ListLanguage`. */
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = { el: 'Ελληνικά', en: 'English' };

export const language = shallowRef<Language>('en');

interface Messages {
  [key: string]: string | Messages;
}

/** The dotted paths to a tree's messages. */
type KeyOf<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${KeyOf<Tree[Key]>}`;
}[keyof Tree & string];

type MessageValues = Readonly<Record<string, string | number>>;

type Translate<Tree> = (key: KeyOf<Tree>, values?: MessageValues) => string;

/** What `scripts/build/messages.ts` makes of a file of messages. */
type Compiled = Record<string, (values: MessageValues) => string>;

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** Isolates a user's text, so that it can't change the direction of the sentence around it. */
export function contained(text: string): string {
  const plain = text.replace(/\p{Bidi_Control}/gu, '');
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

const allContained = (values: MessageValues): MessageValues =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' ? contained(value) : value,
    ]),
  );

/**
 * Gives one feature its `t`. A key that a language lacks is a type error.
 * @public The module that the build writes for each folder of messages calls it.
 */
export function translator<Tree extends Messages>(
  messages: { en: Tree } & Record<Language, NoInfer<Tree>>,
): Translate<Tree> {
  const compiled = messages as unknown as Record<Language, Compiled>;
  return (key, values = {}) => compiled[language.value][key]?.(allContained(values)) ?? key;
}

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(language.value, options);

export const formatDate = (time: number, timeZone?: 'UTC'): string =>
  new Date(time).toLocaleDateString(language.value, { dateStyle: 'medium', timeZone });

export const formatTime = (time: number): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
