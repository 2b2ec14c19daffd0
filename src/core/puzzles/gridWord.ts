import { boardForm } from '@/core/words/boardForm';
import type { Entry } from '@/core/words/entry';
import type { ListLanguage } from '@/core/words/languages';
import { withoutAnswer } from '@/core/words/withoutAnswer';

/** An entry as a grid takes it. Its clue does not show the answer. */
export interface GridWord extends Entry {
  /** The board form's letters, with no space or hyphen. */
  readonly word: string;
  /** A phrase has a length for each of its words. */
  readonly lengths: number[];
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

/** Groups the words as a fill-in lists them: by length, and then alphabetically. */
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
