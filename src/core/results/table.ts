import { conventionsOf, type Conventions } from '@/core/marking/conventions';
import { mayAskArticle } from '@/core/marking/marking';
import { totalOf, type Score } from '@/core/marking/score';
import { partsAsked } from '@/core/memory/standing';
import { followCorrections } from '@/core/words/corrections';
import type { Entry, ListWords, Part } from '@/core/words/entry';
import { MOST_TEST_WORDS } from '@/core/words/limits';
import { withAccepted, type Acceptance } from './accepted';
import { entriesSet, type Assignment } from './homework';
import { itemOf, markAsSent, markerOf, type Item, type Mark } from './marks';
import { markOnPaper } from './paper';
import type { TestAnswer, TestResult } from './result';
import type { Pupil } from './roll';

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
  readonly score: Score;
}

export interface MarkTable {
  readonly conventions: Conventions;
  readonly formHeadings?: readonly string[];
  readonly columns: readonly Item[];
  readonly rows: readonly Row[];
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

interface Column {
  readonly item: Item;
  readonly mark: (answer: TestAnswer, result: TestResult) => Mark;
}

function columnOf(item: Item, conventions: Conventions): Column {
  const mayWantArticle = mayAskArticle(item.entry);
  const markers: ReturnType<typeof markerOf>[] = [];
  function mark(answer: TestAnswer, { daysPractised, enteredAt }: TestResult): Mark {
    if (enteredAt) return markOnPaper(item, answer, conventions.language);
    // Only a result of version 1 has no days of practice, and its test asked for no articles.
    // An answer that passed without one was asked for none, which matters if the list is not here.
    const articles = daysPractised !== undefined && !answer.isRight && mayWantArticle;
    return (markers[Number(articles)] ??= markerOf(item, { ...conventions, articles }))(answer);
  }
  return { item, mark };
}

interface Terms {
  readonly assignment?: Assignment;
  /** These are the list's own. */
  readonly acceptances?: readonly Acceptance[];
}

/** Marks what each pupil typed against the list as it is now. */
export function tableOf(
  list: ListWords,
  roll: readonly Pupil[],
  { assignment, acceptances = [] }: Terms = {},
): MarkTable {
  const { language } = list;
  const conventions = conventionsOf(
    list.entries.map(({ spelling }) => spelling),
    language,
  );
  const entriesOf = entryFinder(list);
  const asked = new Map<Entry, Map<Part, Column | undefined>>();

  function columnFor(entry: Entry, part: Part): Column | undefined {
    const parts = asked.get(entry) ?? new Map<Part, Column | undefined>();
    if (!parts.has(part)) {
      const item = itemOf(entry, part, language);
      asked.set(entry, parts.set(part, item && columnOf(item, conventions)));
    }
    return parts.get(part);
  }

  const tries = roll.flatMap((pupil) =>
    pupil.results.map((result, place) => {
      const entries = entriesOf(result);
      const marks = new Map<Item, Mark>();
      const uncounted: Mark[] = [];
      for (const answer of result.answers) {
        const entry = entries.get(answer.spelling);
        const column = entry && columnFor(entry, answer.part);
        const mark = column?.mark(answer, result);
        if (mark) marks.set(mark.item, withAccepted(mark, acceptances, result.pupil));
        else uncounted.push(...markAsSent(answer, language));
      }
      return { pupil, attempt: place + 1, result, marks, uncounted };
    }),
  );

  // A list that is too long for one test shows only the words that someone was asked.
  const set = entriesSet(list, assignment?.words);
  const shown = new Set(set.length <= MOST_TEST_WORDS ? set : []);
  const direction = assignment?.direction ?? list.settings?.direction;
  const asSet = { language, settings: { ...list.settings, direction } };
  const columns = list.entries.flatMap((entry) => {
    const parts = asked.get(entry)?.keys() ?? (shown.has(entry) ? partsAsked(entry, asSet) : []);
    return [...parts].sort().flatMap((part) => columnFor(entry, part)?.item ?? []);
  });
  const rows = tries.map(({ marks, ...row }): Row => ({
    ...row,
    cells: columns.map((item) => marks.get(item)),
    score: totalOf(Array.from(marks.values(), ({ score }) => score)),
  }));
  return { conventions, formHeadings: list.settings?.formHeadings, columns, rows };
}
