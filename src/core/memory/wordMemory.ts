import { FSRS6_DEFAULT_WEIGHTS, FSRS6_MODEL_BOUNDS, FSRS6Algorithm } from 'ts-fsrs/models/fsrs-6';
import type { Answer } from '@/core/lib/answer';
import { DAYS_TO_KNOW, memoryKey, STEPS, type WordMemory } from './standing';
import { trickyLanguageOf } from './tricky';
import { languageOfSubject, subjectOf } from './wordAnswer';

/** Above the usual 0.9, so that a word of this week's list is back the day after it is first written. */
const RETENTION = 0.95;
const [AGAIN, GOOD] = [1, 3] as const;
const WRITE = STEPS.indexOf('write');

const fsrs = new FSRS6Algorithm([...FSRS6_DEFAULT_WEIGHTS], true, FSRS6_MODEL_BOUNDS);

const unseen = (day: number): WordMemory => ({
  stability: 0,
  difficulty: 0,
  reviewed: day,
  due: day,
  step: 0,
  writtenOn: [],
  misses: 0,
});

function reviewed(word: WordMemory, grade: typeof AGAIN | typeof GOOD, day: number): WordMemory {
  const strength = fsrs.next_state(word, Math.max(0, day - word.reviewed), grade);
  const wait = grade === GOOD ? fsrs.next_interval(strength.stability, RETENTION) : 0;
  return { ...word, ...strength, reviewed: day, due: day + wait };
}

/** The events of earlier releases name their list only in their source. */
const listOf = ({ source, list }: Answer): string => list ?? source.slice(source.indexOf('/') + 1);

/** Whether an answer was one of Practice's steps, in whichever game it was given. */
export const isPractice = (answer: Answer): boolean => STEPS.some((step) => step === answer.step);

function missed(word: WordMemory, answer: Answer, step: number, day: number): WordMemory {
  const [{ entry }, list] = [answer, listOf(answer)];
  return {
    // A day's later misses say nothing more about how soon the word is forgotten.
    ...(word.missedOn === day ? { ...word, due: day } : reviewed(word, AGAIN, day)),
    missedOn: day,
    step: Math.max(word.step, step),
    // A miss in another game says less about spelling, so one more day's writing makes up for it.
    writtenOn: step < 0 ? word.writtenOn.slice(0, DAYS_TO_KNOW - 1) : [],
    misses: word.misses + 1,
    ...(entry && !trickyLanguageOf(list) && { origin: { entry, list } }),
  };
}

/** A word's memory after one more answer to it. Seeing or copying it changes nothing. */
export function remember(
  before: WordMemory | undefined,
  answer: Answer,
  day: number,
): WordMemory | undefined {
  if (answer.step === 'copy' || !['right', 'wrong'].includes(answer.result)) return before;
  const { gender = answer.gender } = before ?? {};
  const word = { ...(before ?? unseen(day)), ...(gender && { gender }) };
  const step = STEPS.findIndex((name) => name === answer.step);
  if (answer.result === 'wrong') return missed(word, answer, step, day);
  if (step !== WRITE) return { ...word, step: Math.max(word.step, step + 1) };
  const writtenOn = [...new Set([...word.writtenOn, day])].slice(-DAYS_TO_KNOW);
  return { ...reviewed(word, GOOD, day), step, writtenOn };
}

/** Folds an answer into a player's memory. An answer to a puzzle changes nothing. */
export function addToMemory(memory: Map<string, WordMemory>, answer: Answer, day: number): void {
  const language = languageOfSubject(answer.subject);
  if (!language) return;
  // An event with no list may name a phrase with its placeholders and its other spellings.
  const written = answer.subject.slice(language.length + 1);
  const subject =
    answer.list === undefined && /[ …]/.test(written) && !written.includes(',')
      ? subjectOf(written, language)
      : answer.subject;
  const key = memoryKey(memory, { ...answer, subject });
  const before = memory.get(key);
  const word = remember(before, answer, day);
  if (!word || word === before) return;
  const [{ lists = [] }, list] = [word, listOf(answer)];
  // Finding a word in a game does not put its list on the agenda.
  const isStudied = answer.result === 'wrong' || isPractice(answer);
  const joins = isStudied && !trickyLanguageOf(list) && !lists.includes(list);
  memory.set(key, {
    ...word,
    ...(joins && { lists: [...lists, list] }),
    // Answers that another device dated ahead of this one's clock are folded in first.
    ...(word.step > 0 && { since: Math.min(before?.since ?? day, day) }),
  });
}
