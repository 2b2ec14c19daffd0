import type { Random } from '@/core/lib/random';
import { createExaminer } from '@/core/questions/examiner';
import type { AskedEntry } from '@/core/questions/question';
import { isDictation } from '@/core/questions/round';
import { entryLine, unpackEntries } from '@/core/words/packedEntries';
import { playedEntries } from '@/core/words/played';
import type { Quiz } from './quiz';

const isNew = ({ questions }: AskedEntry): boolean => questions[0]?.step === 'meet';

/** A sentence would keep a child at the keys for too long, so its longer words stand in for it. */
function wordsFor(word: AskedEntry, random: Random): AskedEntry[] {
  const { language } = word.conventions;
  const entries = isDictation(word) ? unpackEntries(playedEntries(entryLine(word), language)) : [];
  if (entries.length === 0) return [word];
  const examiner = createExaminer({ entries, language }, word.list);
  return entries.map((entry) => ({
    ...(isNew(word) ? examiner.taught(entry, random) : examiner.asked(entry)),
    conventions: word.conventions,
  }));
}

/** Keeps only the last step before writing. A new word that has no such step is shown first. */
function shortened(word: AskedEntry): AskedEntry {
  const lessons = word.questions.filter(({ step }) => step === 'choose' || step === 'fill');
  const writing = word.questions.filter(({ step }) => step === 'write');
  return {
    ...word,
    ...(isNew(word) && lessons.length === 0 && { toldBy: 'eye' }),
    questions: [...lessons.slice(-1), ...writing],
  };
}

/** Makes a battle's deck from the words of today's agenda. */
export function deckOf(
  words: readonly AskedEntry[],
  random: Random,
): Pick<Quiz, 'deck' | 'sources'> {
  const editions = new Map(words.map(({ list }) => [list.id, list.edition]));
  return {
    deck: words.flatMap((word) => wordsFor(word, random)).map(shortened),
    sources: [...editions].map(([listId, edition]) => ({
      listId,
      edition,
      entries: words
        .filter(({ list }) => list.id === listId)
        .map(({ spelling, clue }) => ({ spelling, clue })),
    })),
  };
}
