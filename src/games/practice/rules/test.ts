import { sample, type Random } from '@/core/lib/random';
import type { ListWords } from '@/core/words/entry';
import { MOST_TEST_WORDS } from '@/core/words/limits';
import type { Deal } from './deal';
import { createExaminer } from './questions';

/** Every word once, to be written. There is no test of a list that is too long. */
export function dealTest(list: ListWords, random: Random): Deal | undefined {
  if (list.entries.length > MOST_TEST_WORDS) return undefined;
  const examiner = createExaminer(list);
  return {
    conventions: examiner.conventions,
    words: sample(random, list.entries, list.entries.length).map((entry) => ({
      ...examiner.prompted(entry),
      questions: [{ step: 'write' }],
    })),
  };
}
