import type { Entry } from '@/core/words/entry';
import type { ListLanguage } from '@/core/words/languages';
import { writtenForm } from '@/core/marking/marking';
import { subjectOf } from '@/core/words/subject';
import { wordOf } from '@/core/words/word';
import { grouped } from './grouped';
import { isRight, type Mark, type TestResult } from './result';
import type { Pupil } from './roll';

interface Column {
  readonly entry: Entry;
  /** As a result carries it. */
  readonly word: string;
  readonly headword: string;
}

/** One try of one pupil. */
export interface Row {
  readonly pupil: Pupil;
  /** From 1. */
  readonly attempt: number;
  readonly result: TestResult;
  /** By column. A word that the pupil's edition lacked has none. */
  readonly cells: readonly (Mark | undefined)[];
  readonly right: number;
  readonly asked: number;
}

export interface MarkTable {
  readonly language: ListLanguage;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

export interface HardWord extends Column {
  /** These two count pupils. */
  readonly missed: number;
  readonly asked: number;
  /** The commonest first. */
  readonly misspellings: readonly { readonly typed: string; readonly count: number }[];
}

/** For a list that is not here: every word that any of its results has. */
export function carriedEntries(results: readonly TestResult[]): Entry[] {
  const words = new Set(results.flatMap(({ marks }) => marks.map(({ word }) => word)));
  return [...words].sort((a, b) => a.localeCompare(b, 'el')).map((spelling) => ({ spelling }));
}

export function tableOf(
  entries: readonly Entry[],
  language: ListLanguage,
  roll: readonly Pupil[],
): MarkTable {
  const columns = entries.map((entry) => {
    const { headword } = wordOf(entry.spelling, language);
    return { entry, word: writtenForm(entry.spelling, language), headword };
  });
  const words = new Set(columns.map(({ word }) => word));
  const subjects = columns.map(({ word }) => subjectOf(word, language));

  /** A word is still the same when an edition gives it an article or a capital. */
  function cellsOf({ marks }: TestResult): (Mark | undefined)[] {
    const byWord = new Map(marks.map((mark) => [mark.word, mark]));
    const others = marks.filter(({ word }) => !words.has(word));
    const bySubject = new Map(others.map((mark) => [subjectOf(mark.word, language), mark]));
    return columns.map(({ word }, at) => byWord.get(word) ?? bySubject.get(subjects[at] ?? ''));
  }

  const rows = roll.flatMap((pupil) =>
    pupil.results.map((result, place): Row => {
      const cells = cellsOf(result);
      const counted = cells.filter((cell) => cell !== undefined);
      const [right, asked] = [counted.filter(isRight).length, counted.length];
      return { pupil, attempt: place + 1, result, cells, right, asked };
    }),
  );
  return { language, columns, rows };
}

/** The words that anyone missed, the hardest first. Each pupil's first answer to a word counts. */
export function hardWordsOf({ columns, rows }: MarkTable): HardWord[] {
  const triesByPupil = grouped(rows, ({ pupil }) => pupil.id);
  return columns
    .map((column, at) => {
      const marks = triesByPupil.flatMap(
        (tries) => tries.map(({ cells }) => cells[at]).find(Boolean) ?? [],
      );
      const wrong = marks.flatMap(({ typed }) => typed ?? []);
      const misspellings = grouped(wrong.filter(Boolean), (typed) => typed)
        .map((same) => ({ typed: same[0], count: same.length }))
        .sort((a, b) => b.count - a.count);
      return { ...column, missed: wrong.length, asked: marks.length, misspellings };
    })
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed || a.asked - b.asked);
}
