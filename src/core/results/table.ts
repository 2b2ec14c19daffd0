import { conventionsOf } from '@/core/marking/conventions';
import { mark } from '@/core/marking/marking';
import { writtenForm } from '@/core/words/word';
import { followCorrections } from '@/core/words/corrections';
import type { Entry, ListWords, Part } from '@/core/words/entry';
import type { ListLanguage } from '@/core/words/languages';
import { MOST_TEST_WORDS } from '@/core/words/limits';
import { wordOf } from '@/core/words/word';
import { grouped } from './grouped';
import { isRight, markOf, type Mark, type TestAnswer, type TestResult } from './result';
import type { Pupil } from './roll';

interface Column {
  readonly entry: Entry;
  readonly part: Part;
  /** The word has its article, but not its notes. */
  readonly word: string;
  readonly headword: string;
}

/** One try of one pupil. */
export interface Row {
  readonly pupil: Pupil;
  /** It counts from 1. */
  readonly attempt: number;
  readonly result: TestResult;
  /** Each column has a cell, which is empty if the pupil was not asked its word. */
  readonly cells: readonly (Mark | undefined)[];
  /** The answers to words that the list no longer has. */
  readonly uncounted: readonly Mark[];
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

/** Every word that any of the results has. These stand in for a list that is not here. */
export function carriedEntries(results: readonly TestResult[]): Entry[] {
  const words = new Set(results.flatMap(({ answers }) => answers.map(({ spelling }) => spelling)));
  return [...words].sort((a, b) => a.localeCompare(b, 'el')).map((spelling) => ({ spelling }));
}

/** Finds today's entry for each spelling of a result. Most results share one edition's spellings. */
function entryFinder(list: ListWords): (result: TestResult) => Map<string, Entry | undefined> {
  const byEdition = new Map<string, Map<string, Entry | undefined>>();
  return ({ answers }) => {
    const spellings = [...new Set(answers.map(({ spelling }) => spelling))].sort();
    const edition = spellings.join('\n');
    const known = byEdition.get(edition);
    if (known) return known;
    const entries = followCorrections(
      spellings.map((spelling) => ({ spelling })),
      list,
    );
    const found = new Map(spellings.map((spelling, place) => [spelling, entries[place]]));
    byEdition.set(edition, found);
    return found;
  };
}

/** Marks what each pupil typed against the list as it is now. */
export function tableOf(list: ListWords, roll: readonly Pupil[]): MarkTable {
  const { language } = list;
  const conventions = conventionsOf(
    list.entries.map(({ spelling }) => spelling),
    language,
  );
  const entriesOf = entryFinder(list);

  /** `mark` judges only the word itself, so any other part keeps the verdict that the pupil had. */
  function marked(answer: TestAnswer, { spelling }: Entry): Mark {
    const { part, typed } = answer;
    const verdict = part === 0 ? mark(typed, spelling, conventions) : answer;
    return markOf({ ...answer, spelling, isRight: verdict.isRight }, language);
  }

  const partsAsked = new Map<Entry, Set<Part>>();
  const tries = roll.flatMap((pupil) =>
    pupil.results.map((result, place) => {
      const entries = entriesOf(result);
      const marks = new Map<Entry, Map<Part, Mark>>();
      const uncounted: Mark[] = [];
      for (const answer of result.answers) {
        const entry = entries.get(answer.spelling);
        if (entry) {
          const parts = marks.get(entry) ?? new Map<Part, Mark>();
          marks.set(entry, parts.set(answer.part, marked(answer, entry)));
          partsAsked.set(entry, (partsAsked.get(entry) ?? new Set<Part>()).add(answer.part));
        } else uncounted.push(markOf(answer, language));
      }
      return { pupil, attempt: place + 1, result, marks, uncounted };
    }),
  );

  // A list that is too long for one test shows only the words that someone was asked.
  const partsIfUnasked: Part[] = list.entries.length > MOST_TEST_WORDS ? [] : [0];
  const columns = list.entries.flatMap((entry) =>
    [...(partsAsked.get(entry) ?? partsIfUnasked)].sort().map((part) => ({
      entry,
      part,
      word: writtenForm(entry.spelling, language),
      headword: wordOf(entry.spelling, language).headword,
    })),
  );
  const rows = tries.map(({ marks, ...row }): Row => {
    const cells = columns.map(({ entry, part }) => marks.get(entry)?.get(part));
    const counted = cells.filter((cell) => cell !== undefined);
    return { ...row, cells, right: counted.filter(isRight).length, asked: counted.length };
  });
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
