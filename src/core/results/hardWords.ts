import { sum } from '@/core/lib/numbers';
import type { Entry } from '@/core/words/entry';
import { wordInSentence } from '@/core/words/sentences';
import { grouped } from '@/core/lib/grouped';
import { missesOf, type Item, type Mark } from './marks';
import type { MarkTable } from './table';

export interface HardWord extends Item {
  /** These two count pupils. */
  readonly missed: number;
  readonly asked: number;
  /** The commonest comes first. */
  readonly misspellings: readonly { readonly typed: string; readonly count: number }[];
}

/** A word of a sentence is an item of its own, with that sentence for its clue. */
function itemOfMiss(item: Item, word: string): Item {
  if (item.kind !== 'sentence' || item.part !== 0) return item;
  const entry: Entry = wordInSentence(word, item.word);
  return { entry, part: 0, kind: 'word', word: entry.spelling, headword: entry.spelling };
}

function hardWordsOfItem(item: Item, marks: readonly Mark[]): HardWord[] {
  const misses = marks.flatMap((mark) =>
    grouped(missesOf(mark), ({ word }) => word).map(([first]) => first),
  );
  return grouped(misses, ({ word }) => word).map((same) => ({
    ...itemOfMiss(item, same[0].word),
    missed: same.length,
    asked: marks.length,
    misspellings: grouped(
      same.filter(({ typed }) => typed),
      ({ typed }) => typed,
    )
      .map((alike) => ({ typed: alike[0].typed, count: alike.length }))
      .sort((a, b) => b.count - a.count),
  }));
}

const hardestFirst = (a: HardWord, b: HardWord): number => b.missed - a.missed || a.asked - b.asked;

/** The words that anyone missed, the hardest first. Each pupil's first answer to a word counts. */
export function hardWordsOf({ columns, rows }: MarkTable): HardWord[] {
  const triesByPupil = grouped(rows, ({ pupil }) => pupil.id);
  return columns
    .flatMap((item, at) =>
      hardWordsOfItem(
        item,
        triesByPupil.flatMap((tries) => tries.map(({ cells }) => cells[at]).find(Boolean) ?? []),
      ),
    )
    .sort(hardestFirst);
}

/** The hardest words of several weeks. An entry comes once, however many of its parts were missed. */
export const hardEntriesOf = (tables: readonly MarkTable[]): HardWord[] =>
  grouped(tables.flatMap(hardWordsOf), ({ entry }) => entry.spelling)
    .map((same) => ({
      ...same[0],
      missed: sum(same.map(({ missed }) => missed)),
      asked: sum(same.map(({ asked }) => asked)),
    }))
    .sort(hardestFirst);
