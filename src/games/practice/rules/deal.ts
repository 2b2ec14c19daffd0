import { sample, seededRandom, type Random } from '@/core/lib/random';
import {
  agendaOf,
  recall,
  standingOf,
  STEPS,
  type Agenda,
  type Memory,
  type Recalled,
} from '@/core/memory/standing';
import { createExaminer } from '@/core/questions/examiner';
import type { AskedEntry } from '@/core/questions/question';
import { wordsMissed, type RoundState } from '@/core/questions/round';
import type { ListWords } from '@/core/words/entry';
import { isSentence } from '@/core/words/sentences';
import type { PracticeRecord } from './record';

const MOST_WORDS = 10;
const MOST_NEW = 5;
/** A sentence takes as long as this many words. */
const WORDS_PER_SENTENCE = 2.5;
const USUAL_TEST_SIZE = 20;

export type Deal = Pick<PracticeRecord, 'words' | 'rule'>;
type Source = AskedEntry['list'];

/** A pupil who is up to date, and wants more, gets the words that are due next. */
function wordsOfRound({ due, fresh, later }: Agenda): Recalled[] {
  let met = 0;
  const owed = [...due, ...fresh].filter(({ word }) => !!word?.step || ++met <= MOST_NEW);
  let length = 0;
  return (owed.length > 0 ? owed : later)
    .slice(0, MOST_WORDS)
    .filter(
      ({ entry }) => (length += isSentence(entry.spelling) ? WORDS_PER_SENTENCE : 1) <= MOST_WORDS,
    );
}

/** Each word starts at the step that it has reached. */
export function deal(
  list: ListWords,
  source: Source,
  memory: Memory,
  today: number,
  random: Random,
): Deal {
  const examiner = createExaminer(list, source);
  const agenda = agendaOf(list, memory, today);
  const chosen = wordsOfRound(agenda);
  const isFirstRound = agenda.fresh.length === list.entries.length;
  return {
    ...(isFirstRound && { rule: list.settings?.rule }),
    words: sample(random, chosen, chosen.length).map(({ entry, word }) => {
      const taught = examiner.taught(entry, random);
      return {
        ...taught,
        questions: taught.questions.filter(({ step }) => STEPS.indexOf(step) >= (word?.step ?? 0)),
      };
    }),
  };
}

/**
 * A test of homework is of all its words, and the same ones for every pupil if there are too many.
 * Any other is of the words that the pupil has met, if there are any.
 */
export function dealTest(
  list: ListWords,
  source: Source,
  memory: Memory,
  random: Random,
  homework?: { size?: number },
): Deal {
  const examiner = createExaminer(list, source);
  const met = homework
    ? []
    : list.entries.filter((entry) => standingOf(recall(entry, list, memory)) !== 'new');
  const size = homework?.size ?? USUAL_TEST_SIZE;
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
export const mistakesRound = ({ list }: PracticeRecord, state: RoundState): PracticeRecord => ({
  list,
  words: wordsMissed(state).map((word) => ({
    ...word,
    questions: word.questions.filter(({ step }) => step === 'write'),
  })),
  moves: [],
});
