import { isArticle, languageOfWord } from './articles';
import { ABBREVIATION, ASIDE, ENDING } from './grammar';
import type { ListLanguage } from './languages';

/** A spelling taken apart: `der Hund, -e` is Hund, der and -e. A part that it lacks is empty. */
export interface Word {
  /** What games play and pupils write. */
  readonly headword: string;
  /** The article has no brackets here, wherever it stood. */
  readonly article: string;
  /** Other forms, the part of speech, the pronunciation: as they were written. */
  readonly notes: string;
}

const LETTERS_ONLY = /^\p{L}*$/u;
const TWO_WORDS = /^(\p{L}+) (\p{L}+)$/u;
const ASIDES = new RegExp(ASIDE, 'g');
const OUTER_MARKS = /^[¿¡]+|(?<=[^ ?!;…]) ?[?!;…]+$/g;

const GRAMMAR = new RegExp(`^(?:${ENDING}|${ABBREVIATION})$`, 'u');
/** `καλός -ή -ό`, `καλός-ή-ό`, `maison f.` */
const TRAILING_GRAMMAR = new RegExp(
  `(?:(?: (?:${ENDING}|${ABBREVIATION})){1,4}|(?<=[ςσ])(?:-[ηήαάοό]){2})$`,
  'u',
);
/** A comma or a slash, but not the one in `ό,τι`. */
const BETWEEN_FORMS = /(?<!^[οόΟΌ](?=,[τΤ][ιΙ](?!\p{L})))[,/]/u;
const LEADING_WORD = /^(\p{L}{1,4}(?: ?\/ ?\p{L}{1,3}|, ?\p{L}{1,3}){0,2} |\p{L}{1,2}['’] ?)(.+)/u;

function splitArticle(text: string, language: ListLanguage): [article: string, rest: string] {
  const [, first = '', rest = ''] = LEADING_WORD.exec(text) ?? [];
  return rest && isArticle(first, language) ? [first.trim(), rest] : ['', text];
}

/** The first form and the others. A sentence with a comma in it is one form. */
function splitForms(text: string, language: ListLanguage): [first: string, others: string] {
  const at = text.search(BETWEEN_FORMS);
  if (at < 2) return [text, ''];
  const [first, others] = [text.slice(0, at).trim(), text.slice(at + 1).trim()];
  const second = others.split(/[,/]/, 1)[0]!.trim();
  // `der Hund, die Hunde` and `λόγος, του λόγου`, but not `hello, how are you`.
  const [, , noun = second] = LEADING_WORD.exec(second) ?? [];
  const isForm =
    !second.includes(' ') ||
    splitArticle(second, language)[0] !== '' ||
    noun.startsWith(first.slice(0, 2));
  const areWords = isForm && !first.includes(' ') && !noun.includes(' ');
  const isNote = GRAMMAR.test(second.split(' ', 1)[0]!) || isArticle(second, language);
  return isNote || (areWords && !/[?!;]$/.test(text)) ? [first, others] : [text, ''];
}

/** `δρόμος, ο` and `ποταμός, ὁ, -οῦ` have their article among the notes. */
function liftArticle(notes: string[], language: ListLanguage): [article: string, notes: string[]] {
  const whole = notes.find((note) => isArticle(note, language));
  if (whole) return [whole.replace(/[()]/g, ''), notes.filter((note) => note !== whole)];
  const forms = notes[0]!.split(/, ?/);
  const article = forms.find((form) => isArticle(form, language)) ?? '';
  return [article, article ? notes.with(0, forms.filter((f) => f !== article).join(', ')) : notes];
}

/** Reads a spelling by its list's language, which alone tells `a road` from `a menudo`. */
export function splitCell(spelling: string, listLanguage: ListLanguage): Word {
  if (LETTERS_ONLY.test(spelling)) return { headword: spelling, article: '', notes: '' };
  // Half a million nouns with their articles should not pay for notes that they don't have.
  const [, first = '', second = ''] = TWO_WORDS.exec(spelling) ?? [];
  if (second && isArticle(first, languageOfWord(second, listLanguage))) {
    return { headword: second, article: first, notes: '' };
  }
  const spaced = spelling.replace(/\s+/g, ' ').trim();
  const text = spaced.replace(ASIDES, '').trim();
  const language = languageOfWord(text, listLanguage);

  const [leading, rest] = splitArticle(text, language);
  const [form, otherForms] = splitForms(rest, language);
  const grammar = TRAILING_GRAMMAR.exec(form)?.[0] ?? '';
  const word = form.slice(0, form.length - grammar.length);
  // Greek glossaries also write `δρόμος ο`, where English would have `vitamin A`.
  const [, noun = word, trailing = ''] = /^(\S+) (\S+)$/.exec(word) ?? [];
  const hasTrailing = language === 'el' && isArticle(trailing, language);
  const bare = hasTrailing ? noun : word;

  const asides = [
    otherForms,
    grammar,
    hasTrailing ? trailing : '',
    ...(spaced.match(ASIDES) ?? []),
  ];
  const notes = asides.map((note) => note.trim());
  const isPhrase = bare.includes(' ');
  const [article, others] = leading
    ? [isPhrase ? '' : leading, notes]
    : liftArticle(notes, language);
  const headword = leading && isPhrase ? text.slice(0, -rest.length) + bare : bare;
  return {
    headword: headword.replace(OUTER_MARKS, '') || spaced,
    article,
    notes: others.filter(Boolean).join(' '),
  };
}
