import type { Alphabet } from './alphabet';

/** The languages that a list can be in. `other` is any other in Latin letters. */
export const LIST_LANGUAGES = ['el', 'en', 'fr', 'de', 'es', 'it', 'other'] as const;
export type ListLanguage = (typeof LIST_LANGUAGES)[number];

interface LanguageFacts {
  readonly alphabet: Alphabet;
  /** What may stand before a headword without being part of it. English counts "to" among them. */
  readonly articles: readonly string[];
  /** Sets of articles of which a noun takes just one. */
  readonly rivalArticles: readonly (readonly string[])[];
  /** The articles that show a noun's gender, which a test therefore asks for. */
  readonly genders: Readonly<Record<string, readonly string[]>>;
  /** A Greek or an English keyboard lacks these letters, so the app offers them as keys. */
  readonly accentedLetters: string;
  /** The BCP 47 tag chooses a voice, and fills the `lang` attribute. */
  readonly tag: string | undefined;
}

export const LANGUAGE_FACTS: Readonly<Record<ListLanguage, LanguageFacts>> = {
  el: {
    alphabet: 'greek',
    articles: ['ο', 'η', 'το', 'οι', 'τα', 'ένας', 'μια', 'ένα'],
    rivalArticles: [
      ['ο', 'η', 'το', 'οι', 'τα'],
      ['ένας', 'μια', 'ένα'],
    ],
    genders: { m: ['ο', 'ένας'], f: ['η', 'μια'], n: ['το', 'ένα'] },
    accentedLetters: '',
    tag: 'el-GR',
  },
  en: {
    alphabet: 'latin',
    articles: ['the', 'a', 'an', 'to'],
    rivalArticles: [['a', 'an']],
    genders: {},
    accentedLetters: '',
    tag: 'en-GB',
  },
  fr: {
    alphabet: 'latin',
    articles: ['le', 'la', "l'", 'les', 'un', 'une', 'des'],
    rivalArticles: [
      ['le', 'la'],
      ['un', 'une'],
    ],
    genders: { m: ['le', 'un'], f: ['la', 'une'] },
    accentedLetters: 'éèêëàâçîïôùûüœ',
    tag: 'fr-FR',
  },
  de: {
    alphabet: 'latin',
    articles: ['der', 'die', 'das', 'ein', 'eine'],
    rivalArticles: [
      ['der', 'die', 'das'],
      ['ein', 'eine'],
    ],
    genders: { m: ['der'], f: ['die', 'eine'], n: ['das'] },
    accentedLetters: 'äöüß',
    tag: 'de-DE',
  },
  es: {
    alphabet: 'latin',
    articles: ['el', 'la', 'los', 'las', 'un', 'una', 'unos', 'unas'],
    rivalArticles: [
      ['el', 'la'],
      ['los', 'las'],
      ['un', 'una'],
    ],
    genders: { m: ['el', 'un', 'los'], f: ['la', 'una', 'las'] },
    accentedLetters: 'áéíóúüñ',
    tag: 'es-ES',
  },
  it: {
    alphabet: 'latin',
    articles: ['il', 'lo', 'la', "l'", 'i', 'gli', 'le', 'un', 'uno', 'una', "un'"],
    rivalArticles: [
      ['il', 'lo', 'la'],
      ['i', 'gli', 'le'],
      ['un', 'uno', 'una'],
    ],
    genders: { m: ['il', 'lo', 'un', 'uno', 'i', 'gli'], f: ['la', 'una', 'le'] },
    accentedLetters: 'àèéìòù',
    tag: 'it-IT',
  },
  other: {
    alphabet: 'latin',
    articles: [],
    rivalArticles: [],
    genders: {},
    accentedLetters: '',
    tag: undefined,
  },
};

/** The language to assume where only the alphabet is known. */
export const USUAL_LANGUAGE = { greek: 'el', latin: 'en' } as const satisfies Record<
  Alphabet,
  ListLanguage
>;
