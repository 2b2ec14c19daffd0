import { sample, seededRandom, type Random } from '@/core/lib/random';
import { asSet, type SetWork } from '@/core/memory/homework';
import { recall, standingOf, type Memory } from '@/core/memory/standing';
import { createExaminer } from '@/core/questions/examiner';
import type { AskedEntry } from '@/core/questions/question';
import { wordsMissed, type RoundState } from '@/core/questions/round';
import type { ListWords } from '@/core/words/entry';
import type { PracticeRecord } from './record';

const USUAL_TEST_SIZE = 20;

/**
 * A test of homework is of all its words, and the same ones for every pupil if there are too many.
 * Any other is of the words that the pupil has met, if there are any.
 */
export function dealTest(
  whole: ListWords,
  source: AskedEntry['list'],
  memory: Memory,
  random: Random,
  homework?: SetWork,
): Pick<PracticeRecord, 'words'> {
  const list = asSet(whole, homework);
  const examiner = createExaminer({ ...list, entries: whole.entries }, source);
  const met = homework
    ? []
    : list.entries.filter((entry) => standingOf(recall(entry, list, memory)) !== 'new');
  const size = homework?.testSize ?? USUAL_TEST_SIZE;
  const chosen = sample(
    homework ? seededRandom(0) : random,
    met.length > 0 ? met : list.entries,
    size,
  );
  return {
    words: sample(random, chosen, size).map((entry) => {
      const word = examiner.asked(entry);
      // Asking for the word and for its meaning in one test would show each answer to the other.
      const questions = sample(random, word.questions, 1);
      return { ...word, questions, conventions: { ...word.conventions, articles: true } };
    }),
  };
}

/** The words that were missed, to be written once more. */
export const mistakesRound = (
  { list }: PracticeRecord,
  state: RoundState,
  day: number,
): PracticeRecord => ({
  list,
  day,
  words: wordsMissed(state).map((word) => ({
    ...word,
    questions: word.questions.filter(({ step }) => step === 'write'),
  })),
  moves: [],
});
