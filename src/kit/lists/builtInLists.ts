import { LANGUAGES, type Language } from '@/platform/i18n';

export interface BuiltInList {
  /** Games remember it and links carry it: it must never change. */
  readonly id: string;
  /** It is in the list's own language. */
  readonly name: string;
  readonly language: Language;
  readonly kind: 'everyday' | 'theme' | 'classic';
  readonly path: string;
}

const NAMES: Readonly<Record<string, Partial<Record<Language, string>>>> = {
  everyday: { el: 'Καθημερινές λέξεις', en: 'Everyday words' },
  animals: { el: 'Ζώα', en: 'Animals' },
  food: { el: 'Φαγητό', en: 'Food' },
  school: { el: 'Σχολείο', en: 'School' },
  mythology: { el: 'Μυθολογία', en: 'Mythology' },
  nature: { el: 'Φύση', en: 'Nature' },
  home: { el: 'Σπίτι', en: 'Home' },
  body: { el: 'Σώμα', en: 'The body' },
  sports: { el: 'Αθλήματα', en: 'Sports' },
  classic: { el: 'Οι κλασικές 32' },
};

export const BUILT_IN_LISTS: readonly BuiltInList[] = LANGUAGES.flatMap((language) =>
  Object.entries(NAMES).flatMap(([topic, { [language]: name }]): BuiltInList[] => {
    const kind = topic === 'everyday' || topic === 'classic' ? topic : 'theme';
    const path = `lists/${language}/${topic}.${kind === 'theme' ? 'csv' : 'txt'}`;
    return name ? [{ id: `${language}-${topic}`, name, language, kind, path }] : [];
  }),
);

/** A player who has no list starts with this one. */
export const firstThemeId = (language: Language): string => `${language}-animals`;

export const builtInList = (id: string): BuiltInList | undefined =>
  BUILT_IN_LISTS.find((list) => list.id === id);
