import { memo } from '@/core/lib/memo';
import { flawOf } from '@/core/words/admission';
import { alphabetOf, type Alphabet } from '@/core/words/alphabet';
import { isAnyArticle } from '@/core/words/articles';
import { boardForm } from '@/core/words/boardForm';
import { LIST_LANGUAGES } from '@/core/words/languages';
import { SAMPLE_LENGTH } from '@/core/words/sampling';
import { tidyEntry } from '@/core/words/tidy';
import { wordOf } from '@/core/words/word';
import type { Row } from './reading';

/** `code` is a number, a date or an id; `text` is a sentence, an emoji or another script. */
export type Kind = Alphabet | 'article' | 'code' | 'text';

/** Nothing, or a stretch of a ruled line. */
const VOID = /^\s*(?::?-+:?|[=_*]{3,})?\s*$/;

export const cellsOf = (line: string | Row = ''): Row => (typeof line === 'string' ? [line] : line);
export const isFilled = (cell: string | undefined): cell is string => !!cell && cell.trim() !== '';
const isVoid = (cell: string): boolean => VOID.test(cell.slice(0, SAMPLE_LENGTH));
export const isBlank = (line: string | Row = ''): boolean =>
  typeof line === 'string' ? isVoid(line) : line.every(isVoid);
export const isCapitalised = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);

export const textOf = (line: string | Row): string =>
  cellsOf(line)
    .slice(0, SAMPLE_LENGTH)
    .filter(isFilled)
    .map((cell) => cell.trim().slice(0, SAMPLE_LENGTH))
    .join(', ');

// Every guess asks about the same few cells.
const headwordOfStart = memo((start) => {
  const { spelling } = tidyEntry(start);
  if (!/[ '’]/.test(spelling)) return wordOf(spelling, 'other').headword;
  const words = LIST_LANGUAGES.map((language) => wordOf(spelling, language));
  return (words.find(({ article }) => article) ?? words[0]!).headword;
});

/** Before a list's language is known, an article of any language counts. */
export const headwordOf = (cell: string): string => headwordOfStart(cell.slice(0, SAMPLE_LENGTH));

export const wordCount = (cell: string): number => headwordOf(cell).split(' ').length;

const kindOfWord = memo((word): Kind => {
  if (isAnyArticle(word)) return 'article';
  const form = boardForm(word, 'other');
  if (!flawOf(word, 'other'))
    return word.split(' ').length > 3 ? 'text' : (alphabetOf(form) ?? 'text');
  const isCode = /\d/.test(form) && !/\p{L}{2} \p{L}/u.test(form) && !form.includes('\u20e3');
  return isCode || /^[\p{P}|•\uf000-\uf0ff]*$|^\p{Lu}$/u.test(form) ? 'code' : 'text';
});

export const kindOf = (cell: string): Kind => kindOfWord(headwordOf(cell));
