import { boardForm } from '@/words/boardForm';
import { capitals } from '@/words/capitals';
import type { Entry } from '@/words/entry';
import type { ListLanguage } from '@/words/languages';

/** An entry as a grid takes it. Its clue does not show the answer. */
export interface GridWord extends Entry {
  /** The board form's letters, with no space or hyphen. */
  readonly word: string;
  /** Of the words of a phrase. */
  readonly lengths: number[];
}

const BLANK = '___';
/** A shorter answer lies inside other words by chance: "ant" in "giant". */
const TELLS_ANYWHERE = 4;

function patternOf(word: string): RegExp {
  if (word.length >= TELLS_ANYWHERE) return new RegExp(word.split('').join("[ '-]?"), 'gu');
  return new RegExp(String.raw`(?<!\p{L})${word}${word.length > 2 ? '' : '(?!\\p{L})'}`, 'gu');
}

/** Under any accent or case. A clue that says nothing but the answer is no clue. */
function withoutAnswer(clue: string, word: string): string | undefined {
  const forms = clue.split('').map(capitals);
  const sources = [...forms.flatMap((form, at) => form.split('').map(() => at)), clue.length];
  const found = [...forms.join('').matchAll(patternOf(word))];
  const hidden = found.reduceRight(
    (text, { index, 0: { length } }) =>
      text.slice(0, sources[index]) + BLANK + text.slice(sources[index + length]),
    clue,
  );
  return /[\p{L}\p{N}\p{S}]/u.test(hidden) ? hidden : undefined;
}

export function gridWordOf({ spelling, clue }: Entry, language: ListLanguage): GridWord {
  const parts =
    boardForm(spelling, language)
      .replaceAll("'", '')
      .match(/\p{L}+/gu) ?? [];
  const word = parts.join('');
  const lengths = parts.map(({ length }) => length);
  return { word, spelling, lengths, clue: clue && withoutAnswer(clue, word) };
}

/** "(4, 5)" */
export const lengthsText = ({ lengths }: GridWord): string => `(${lengths.join(', ')})`;

/** A list with fewer clues than this gives a fill-in, in which the words are given. */
export const FEWEST_CLUES = 2;

/** As a fill-in gives them: the shortest first, and each length in the order of the alphabet. */
export function byLength<Word extends GridWord>(
  words: readonly Word[],
): { count: number; words: Word[] }[] {
  const sorted = words.toSorted(
    (a, b) => a.word.length - b.word.length || (a.word < b.word ? -1 : 1),
  );
  return [...new Set(sorted.map(({ word }) => word.length))].map((count) => ({
    count,
    words: sorted.filter(({ word }) => word.length === count),
  }));
}
