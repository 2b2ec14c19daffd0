import { mayAskArticle } from '../marking/marking';
import { sample, seededRandom, type Random } from '../lib/random';
import { asSet, type SetWork } from '../memory/homework';
import { recall, standingOf, type Memory } from '../memory/standing';
import { createExaminer } from './examiner';
import type { AskedEntry } from './question';
import type { ListWords } from '../words/entry';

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
): { words: AskedEntry[] } {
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
      return {
        ...word,
        questions,
        conventions: { ...word.conventions, articles: mayAskArticle(entry) },
      };
    }),
  };
}
