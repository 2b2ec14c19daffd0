import { sample, type Random } from '@/core/lib/random';
import { agendaOf, STEPS, type Agenda, type Memory, type Recalled } from '@/core/memory/standing';
import type { ListWords } from '@/core/words/entry';
import { createExaminer } from './questions';
import type { PracticeRecord } from './record';

const MOST_WORDS = 10;
const MOST_NEW = 5;

export type Deal = Pick<PracticeRecord, 'conventions' | 'words'>;

/** A pupil who is up to date, and wants more, gets the words that are due next. */
function wordsOfRound({ due, fresh, later }: Agenda): Recalled[] {
  let met = 0;
  const owed = [...due, ...fresh].filter(({ word }) => !!word?.step || ++met <= MOST_NEW);
  return (owed.length > 0 ? owed : later).slice(0, MOST_WORDS);
}

/** Each word starts at the step that it has reached. */
export function deal(list: ListWords, memory: Memory, today: number, random: Random): Deal {
  const examiner = createExaminer(list);
  const chosen = wordsOfRound(agendaOf(list, memory, today));
  return {
    conventions: examiner.conventions,
    words: sample(random, chosen, chosen.length).map(({ entry, word }) => ({
      ...examiner.prompted(entry),
      questions: examiner
        .questions(entry, random)
        .filter(({ step }) => STEPS.indexOf(step) >= (word?.step ?? 0)),
    })),
  };
}
