import { plainCapitals } from '@/core/words/boardForm';
import { LIST_LANGUAGES, type ListLanguage } from '@/core/words/languages';
import { isCapitalised, isFilled } from './cells';
import type { Row } from './reading';

/** What a column's header says that it holds. */
export type Label = 'word' | 'form' | 'clue' | 'language' | 'other';

const anyOf = (words: string): RegExp =>
  new RegExp(`(?:^|[ _/(])(?:${words.trim().split(/\s+/).join('|')})(?:$|[ _/):.])`);

/** What people write above a column, in board form. The first match counts. */
const LABELS: readonly (readonly [Label, RegExp])[] = [
  [
    'form',
    anyOf('PLURAL PAST PARTICIPLE PRATERITUM PERFEKT ΠΛΗΘΥΝΤΙΚΟΣ ΑΟΡΙΣΤΟΣ ΠΑΡΑΤΑΤΙΚΟΣ ΜΕΤΟΧΗ'),
  ],
  [
    'other',
    anyOf(`# ID NO NR NUM NUMBER INDEX RANK COUNT FREQ FREQUENCY ARTICLE GENDER TAGS? LEVEL UNIT
      CATEGORY TOPIC TYPE CLASS POS SPEECH DATE PAGE NOTES? EXAMPLES? SENTENCE PRONUNCIATION IPA
      TRANSLITERATION COMMENTS? CHAPTER ARTIKEL BEISPIEL EXEMPLE EJEMPLO ESEMPIO Α/Α ΑΑ ΑΡ
      ΑΡΙΘΜΟΣ ΑΡΘΡΟ ΓΕΝΟΣ ΣΥΧΝΟΤΗΤΑ ΕΠΙΠΕΔΟ ΕΝΟΤΗΤΑ ΚΑΤΗΓΟΡΙΑ ΛΟΓΟΥ ΣΕΛΙΔΑ ΣΗΜΕΙΩΣΕΙΣ ΠΑΡΑΔΕΙΓΜΑ
      DIFFICULTY STATUS LEARNED KNOWN ΔΥΣΚΟΛΙΑ ΠΡΟΦΟΡΑ`),
  ],
  [
    'clue',
    anyOf(`CLUES? MEANINGS? DEFINITIONS? TRANSLATIONS? HINTS? DESCRIPTION EXPLANATION SYNONYMS?
      BACK ANSWER TARGET EMOJI BEDEUTUNG ERKLARUNG
      UBERSETZUNG TRADUCTION SIGNIFICATION TRADUCCION DEFINICION
      SIGNIFICA[DT]O TRADUZIONE ΟΡΙΣΜΟΣ ΟΡΙΣΜΟΙ ΣΗΜΑΣΙΑ ΜΕΤΑΦΡΑΣΗ ΕΡΜΗΝΕΙΑ ΕΞΗΓΗΣΗ ΕΠΕΞΗΓΗΣΗ
      ΠΕΡΙΓΡΑΦΗ ΣΥΝΩΝΥΜ[ΟΑ] ΑΝΤΙΘΕΤ[ΟΑ] ΥΠΟΔΕΙΞΗ ΒΟΗΘΕΙΑ`),
  ],
  [
    'word',
    anyOf(`WORDS? TERMS? FRONT SPELLING VOCABULARY LEMMA HEADWORD INFINITI[VF]E? VERB[ES]? NOUNS?
      ADJECTIVES? QUESTION SOURCE BEGRIFF PRESENT SINGULAR ΕΝΕΣΤΩΤΑΣ ΕΝΙΚΟΣ
      WORT VOKABEL MOTS? PALABRAS? PAROL[AE] ΛΕΞΗ ΛΕΞΕΙΣ ΟΡΟΣ ΛΗΜΜΑ ΛΕΞΙΛΟΓΙΟ ΕΝΝΟΙΑ
      ΡΗΜΑ ΡΗΜΑΤΑ ΟΥΣΙΑΣΤΙΚ[ΟΑ] ΕΠΙΘΕΤ[ΟΑ]`),
  ],
];

const TITLE_WORDS = anyOf(`WORDS? LIST VOCABULARY SPELLINGS? UNIT LESSON CHAPTER VOKABELN LEKTION
  WORTSCHATZ VOCABULAIRE VOCABULARIO LESSICO
  ΛΕΞΗ ΛΕΞΕΙΣ ΛΕΞΕΩΝ ΛΙΣΤΑ ΛΕΞΙΛΟΓΙΟ ΟΡΘΟΓΡΑΦΙΑΣ? ΕΝΟΤΗΤΑΣ? ΚΕΦΑΛΑΙΟ`);

const OWN_CODES = LIST_LANGUAGES.filter((language) => language !== 'other');
const OTHER_CODES = 'la nl pt pl tr sv ro sq cs fi hu da ru uk bg ar zh ja ko he'.split(' ');

/** Each language by its name in each of ours, and ours by their codes too. */
const LANGUAGE_NAMES = new Map<string, string>([
  ...OWN_CODES.flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: 'language' });
    return [...OWN_CODES, ...OTHER_CODES].map(
      (code) => [plainCapitals(names.of(code) ?? ''), code] as const,
    );
  }),
  ...OWN_CODES.map((code) => [code.toUpperCase(), code] as const),
  ['GR', 'el'],
]);

const LONGEST_LABEL = 24;

function formOf(cell: string): string {
  const text = cell.trim();
  const isShort = text.length <= LONGEST_LABEL && text.split(' ').length <= 3;
  return isShort && !/\d/.test(text) ? plainCapitals(text.replace(/["*]/g, '')) : '';
}

function codeOf(cell: string): string | undefined {
  const words = formOf(cell)
    .replace(/ΙΚΗ(?= |$)/, 'ΙΚΑ')
    .split(/[ _/():.]/);
  // "en" and "de" are also words that a phrase may hold.
  const names = words.length > 1 ? words.filter((word) => word.length > 2) : words;
  return names.map((name) => LANGUAGE_NAMES.get(name)).find(Boolean);
}

/** The language that a column's label names, if it is one of the six. */
export const languageOfLabel = (cell: string): ListLanguage | undefined =>
  OWN_CODES.find((code) => code === codeOf(cell));

export function labelOf(cell: string): Label | undefined {
  const label = formOf(cell);
  const role = LABELS.find(([, pattern]) => pattern.test(label))?.[0];
  return (role ?? 'word') === 'word' && codeOf(cell) ? 'language' : role;
}

/** `λέξη, word` is an entry, since both cells say the same; `λέξη, μετάφραση` is a header. */
export function isHeader(row: Row): boolean {
  const cells = row.slice(0, 30).filter(isFilled);
  const labels = cells.filter(labelOf);
  const roles = labels.map(labelOf);
  const meanings = new Set(labels.map((cell) => codeOf(cell) ?? labelOf(cell)));
  const namesWords = roles.includes('word') || roles.includes('language');
  // Whatever stands before "Meaning" names the words.
  const namesMeanings = roles.length === 1 && cells.slice(1).some(isMeaningLabel);
  if (namesMeanings) return cells.length <= 3 && cells.every(isCapitalised) && cells.every(formOf);
  const isMostlyKnown =
    labels.length * 2 >= cells.length &&
    cells.every((cell) => isCapitalised(cell) || cell.trim().split(' ').length < 3);
  return namesWords && meanings.size > 1 && (labels.length === cells.length || isMostlyKnown);
}

const isMeaningLabel = (cell: string): boolean =>
  labelOf(cell) === 'clue' && !/^(?:BACK|ANSWER|TARGET|ΒΟΗΘΕΙΑ)$/.test(formOf(cell));

export const hasTitleWord = (text: string): boolean =>
  TITLE_WORDS.test(plainCapitals(text.replace(',', ''))) ||
  !!codeOf(text.includes(' ') ? '' : text);

export const RULE_LABEL = /^\s*(?:rule|κανόνας|règle|regel|regla|regola) ?: */iu;

const WEEKDAYS = /^(?:(?:MON|TUES|WEDNES|THURS|FRI)DAY|ΔΕΥΤΕΡΑ|ΤΡΙΤΗ|ΤΕΤΑΡΤΗ|ΠΕΜΠΤΗ|ΠΑΡΑΣΚΕΥΗ)$/;
export const isWeekday = (text: string): boolean => WEEKDAYS.test(formOf(text));

/** `Week 1`, `Ενότητα 4: τα ζώα`, `3η ενότητα`, `List A`. */
export const isSectionName = (text: string): boolean =>
  /^\s*(?:\p{Lu}\p{L}{2,12}\.? \d{1,3}(?![\p{L}\d])|(?:List|Group|Week|Λίστα|Ομάδα) \p{Lu}[΄']?$|\d{1,2}(?:[ηο]|st|nd|rd|th) \p{L}+$)/u.test(
    text,
  ) && !/\d \p{Ll}.*[.!?]$/u.test(text);

export const isHeading = (text: string): boolean =>
  /^\s*#/.test(text) || (text.includes(':') && /^[^:]*:\s*$/.test(text)) || isSectionName(text);
