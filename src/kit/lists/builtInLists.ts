import { LANGUAGES, type Language } from '@/platform/i18n';
import { COURSE, type CoursePart } from './course/courseLists';

export interface BuiltInList {
  /** Games remember it and links carry it: it must never change. */
  readonly id: string;
  /** It is in the list's own language. */
  readonly name: string;
  readonly language: Language;
  readonly kind: 'everyday' | 'theme' | 'classic';
  readonly path: string;
  /** A list of the course has one. */
  readonly part?: CoursePart;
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

/** These are the lists that are not of the course. */
export const BUILT_IN_LISTS: readonly BuiltInList[] = LANGUAGES.flatMap((language) =>
  Object.entries(NAMES).flatMap(([topic, { [language]: name }]): BuiltInList[] => {
    const kind = topic === 'everyday' || topic === 'classic' ? topic : 'theme';
    const path = `lists/${language}/${topic}.txt`;
    return name ? [{ id: `${language}-${topic}`, name, language, kind, path }] : [];
  }),
);

/** A player who has no list starts with this one. */
export const firstThemeId = (language: Language): string => `${language}-animals`;

const BY_ID = new Map([...BUILT_IN_LISTS, ...COURSE].map((list) => [list.id, list]));

export const builtInList = (id: string): BuiltInList | undefined => BY_ID.get(id);
