import { boardForm } from '../boardForm';
import type { Row } from './reading';

export type Role = 'word' | 'clue' | 'language' | 'other';

const anyOf = (words: string): RegExp =>
  new RegExp(`(?:^|[ _/(])(?:${words.trim().split(/\s+/).join('|')})(?:$|[ _/):.])`);

/** What people write above a column, in board form. The first match counts. */
const LABELS: readonly (readonly [Role, RegExp])[] = [
  [
    'other',
    anyOf(`# ID NO NR NUM NUMBER INDEX RANK COUNT FREQ FREQUENCY ARTICLE GENDER TAGS? LEVEL UNIT
      CATEGORY TOPIC TYPE CLASS POS SPEECH DATE PAGE NOTES? EXAMPLES? PRONUNCIATION Α/Α ΑΑ ΑΡ
      ΑΡΙΘΜΟΣ ΑΡΘΡΟ ΓΕΝΟΣ ΣΥΧΝΟΤΗΤΑ ΕΠΙΠΕΔΟ ΕΝΟΤΗΤΑ ΚΑΤΗΓΟΡΙΑ ΛΟΓΟΥ ΣΕΛΙΔΑ ΣΗΜΕΙΩΣΕΙΣ ΠΑΡΑΔΕΙΓΜΑ`),
  ],
  [
    'clue',
    anyOf(`CLUES? MEANINGS? DEFINITIONS? TRANSLATIONS? HINTS? DESCRIPTION EXPLANATION SYNONYMS?
      BACK EMOJI ΟΡΙΣΜΟΣ ΟΡΙΣΜΟΙ ΣΗΜΑΣΙΑ ΜΕΤΑΦΡΑΣΗ ΕΡΜΗΝΕΙΑ ΕΞΗΓΗΣΗ ΕΠΕΞΗΓΗΣΗ ΠΕΡΙΓΡΑΦΗ ΣΥΝΩΝΥΜ[ΟΑ]
      ΥΠΟΔΕΙΞΗ ΒΟΗΘΕΙΑ`),
  ],
  ['language', anyOf('ENGLISH GREEK EN EL GR ΑΓΓΛΙΚ[ΑΗ] ΕΛΛΗΝΙΚ[ΑΗ]')],
  ['word', anyOf('WORDS? TERMS? FRONT SPELLING VOCABULARY LEMMA ΛΕΞΗ ΛΕΞΕΙΣ ΟΡΟΣ ΛΗΜΜΑ ΛΕΞΙΛΟΓΙΟ')],
];

const TITLE_WORDS = anyOf(`WORDS LIST VOCABULARY SPELLINGS? UNIT LESSON CHAPTER
  ΛΕΞΕΙΣ ΛΕΞΕΩΝ ΛΙΣΤΑ ΛΕΞΙΛΟΓΙΟ ΟΡΘΟΓΡΑΦΙΑΣ? ΕΝΟΤΗΤΑΣ? ΚΕΦΑΛΑΙΟ`);

const LONGEST_LABEL = 24;

export function roleOf(cell: string): Role | undefined {
  const text = cell.trim();
  if (text.length > LONGEST_LABEL || /\d/.test(text) || text.split(' ').length > 3)
    return undefined;
  const form = boardForm(text.replace(/["*]/g, ''));
  return LABELS.find(([, pattern]) => pattern.test(form))?.[0];
}

/** `λέξη, word` is an entry, since both cells say the same; `λέξη, μετάφραση` is a header. */
export function isHeader(row: Row): boolean {
  const cells = row.slice(0, 30).filter((cell) => cell.trim());
  const roles = cells.map(roleOf).filter((role) => role !== undefined);
  const saysTheSame = new Set(roles).size === 1 && roles[0] !== 'language';
  const namesWords = roles.includes('word') || roles.includes('language');
  return namesWords && !saysTheSame && roles.length * 2 >= cells.length;
}

export const hasTitleWord = (text: string): boolean => TITLE_WORDS.test(boardForm(text));
