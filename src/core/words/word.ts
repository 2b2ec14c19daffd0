import { ELLIPSIS, PLACEHOLDER, spellingsOf, withoutNotes } from './alternatives';
import { isArticle, languageOfWord } from './articles';
import { withoutMarkers, type Span } from './brackets';
import { splitCell, type Word } from './cell';
import { isGrammar } from './grammar';
import type { ListLanguage } from './languages';
import { MOST_FORMS } from './limits';
import { isSentence } from './sentences';

export type Spelling = Pick<Word, 'article' | 'headword'>;

/** One thing that a pupil writes in one box. */
interface Form {
  /** This is the form as a teacher writes it up, with its article, spellings and placeholders. */
  readonly shown: string;
  /** Each is right. Games play the first. */
  readonly spellings: readonly [Spelling, ...Spelling[]];
}

/** What an entry's spelling holds. As a `Word`, it is the first spelling of its first form. */
export interface ParsedEntry extends Word {
  readonly kind: 'word' | 'either' | 'phrase' | 'forms' | 'sentence';
  readonly forms: readonly [Form, ...Form[]];
  /** The letters of the headword at which gaps are aimed. */
  readonly marked: readonly Span[];
}

const SENTENCE_MARKS = /^[¿¡]+|[ .?!;…]+$/g;
/** A spelling with none of these is one word or phrase, whose only spelling is its headword. */
const NEEDS_PARSING = new RegExp(`[,/([.…?!;]|${PLACEHOLDER.source}`, 'u');

export const withArticle = (article: string, text: string): string =>
  article + (/^$|['’]$/.test(article) ? '' : ' ') + text;

/** `go/went/gone` is three forms, where `colour/color` is two spellings. */
function formTexts(text: string, { headword }: Word, language: ListLanguage): string[] {
  const isSlashed = /^\p{L}{2,}(?: ?\/ ?\p{L}{3,}){2,}$/u.test(text);
  const [first = text, ...others] = text
    .split(isSlashed ? '/' : /,(?![^()]*\))/)
    .map((each) => each.trim());
  const lastWord = (form: string): string | undefined => / (\S+)$/.exec(form)?.[1];
  const isPhrasalVerb =
    !!lastWord(first) && others.every((each) => lastWord(each) === lastWord(first));
  if (headword.includes(',') && !isPhrasalVerb) return [text];
  const isWhole = (form: string): boolean =>
    /^\p{L}./u.test(form) && !isArticle(form, language) && !isGrammar(form);
  return [first, ...others.filter(isWhole)].slice(0, MOST_FORMS);
}

function formOf(text: string, article: string, language: ListLanguage): Form {
  const [first = splitCell(text, language), ...others] = spellingsOf(text, language).map((each) =>
    splitCell(each, language),
  );
  const spellingOf = ({ article: own, headword }: Word): Spelling => ({
    article: own || first.article || article,
    headword,
  });
  const main = spellingOf(first);
  const hasChoice = others.length > 0 || text.search(ELLIPSIS) >= 0;
  return {
    shown: withArticle(
      hasChoice && first.article ? '' : main.article,
      hasChoice ? text : main.headword,
    ),
    spellings: [main, ...others.map(spellingOf)],
  };
}

function kindOf(text: string, [first, ...others]: readonly [Form, ...Form[]]): ParsedEntry['kind'] {
  if (others.length > 0) return 'forms';
  if (PLACEHOLDER.test(text) || /(?:^| )\(|…|\.\./.test(first.shown)) return 'phrase';
  return first.spellings.length > 1 ? 'either' : 'word';
}

/** Takes an entry's spelling apart. `docs/word-lists.md` has the kinds and how each is typed. */
export function parseEntry(spelling: string, listLanguage: ListLanguage): ParsedEntry {
  const { text, marked } = withoutMarkers(spelling, listLanguage);
  if (isSentence(text)) {
    const forms = [{ shown: text, spellings: [{ article: '', headword: text }] }] as const;
    const headword = text.replace(SENTENCE_MARKS, '');
    return { kind: 'sentence', forms, marked, article: '', headword, notes: '' };
  }
  const cell = splitCell(text, listLanguage);
  if (!NEEDS_PARSING.test(spelling)) {
    const shown = withArticle(cell.article, cell.headword);
    return { kind: 'word', forms: [{ shown, spellings: [cell] }], marked, ...cell };
  }
  const language = languageOfWord(cell.headword, listLanguage);
  const bare = withoutNotes(text.replace(/\s+/g, ' '), language);
  const [firstText = bare, ...otherTexts] = formTexts(bare, cell, language);
  const article = bare.includes('(to)') ? '' : cell.article;
  const forms = [
    formOf(firstText || text, article, language),
    ...otherTexts.map((each) => formOf(each, '', language)),
  ] as const;
  const [main] = forms[0].spellings;
  const offset = text.indexOf(
    main.headword,
    main.article && text.startsWith(main.article) ? main.article.length : 0,
  );
  return {
    kind: kindOf(bare, forms),
    forms,
    marked: marked
      .map(({ start, end }) => ({ start: start - offset, end: end - offset }))
      .filter(({ start, end }) => offset >= 0 && start >= 0 && end <= main.headword.length),
    ...main,
    notes: cell.notes,
  };
}

/** The word that games play. Half a million plain ones should not pay for a whole parse. */
export function wordOf(spelling: string, language: ListLanguage): Word {
  if (!NEEDS_PARSING.test(spelling)) return splitCell(spelling, language);
  const { headword, article, notes } = parseEntry(spelling, language);
  return { headword, article, notes };
}

/** The word as a pupil writes it: with its article, and without its notes. */
export function writtenForm(spelling: string, language: ListLanguage, form = 0): string {
  const { forms } = parseEntry(spelling, language);
  const { article, headword } = (forms[form] ?? forms[0]).spellings[0];
  return withArticle(article, headword);
}
