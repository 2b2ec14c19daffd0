import { sample, type Random } from '../lib/random';
import { createExaminer } from '../questions/examiner';
import type { AskedEntry } from '../questions/question';
import type { ListWords } from '../words/entry';
import { wordsOfSentence } from '../words/played';
import { isSentence } from '../words/sentences';
import { asSet, directed, type SetWork } from './homework';
import { progressOf, type Progress } from './progress';
import {
  agendaOf,
  isDue,
  recall,
  standingOf,
  STEPS,
  type Memory,
  type Recalled,
  type WordMemory,
} from './standing';
import { subjectOf } from './wordAnswer';

const ROUND_SIZE = 10;
/** A sentence takes as long as this many words. */
const WORDS_PER_SENTENCE = 2.5;
const FEWEST_NEW = 2;
/** This many new words fill a round, and a day unless a test is near. */
const MOST_NEW = 5;
const MOST_EARLIER = 3;

export interface StudiedList extends ListWords {
  readonly source: AskedEntry['list'];
  readonly homework?: SetWork;
  /** The day of its homework's test. */
  readonly testDay?: number;
}

export interface Pupil {
  readonly memory: Memory;
  readonly today: number;
  /** The ids of the lists whose words no longer come. */
  readonly retired: readonly string[];
  /** A game needs a whole round, so the list's other words fill up a short one. */
  readonly wantsFullRound?: boolean;
}

/** A player's next round. Chance decides its order and its questions, and never its words. */
export interface Today {
  /** Each has its questions from the step that it has reached, and ends with `write`. */
  readonly words: AskedEntry[];
  /** How many of the words are not from the list itself. */
  readonly earlier: number;
  /** No list has a word due, and the day's new words have been met. The round is then an extra one. */
  readonly isDone: boolean;
  /** The list's rule, if this is the player's first round of it. */
  readonly rule?: string;
  readonly progress: Progress;
}

interface Candidate extends Recalled {
  readonly list: StudiedList;
}

/** It grows with the time since a word was last written, and faster for a weak word. */
const urgencyOf = (word: WordMemory | undefined, today: number): number =>
  word ? Math.abs(today - word.reviewed) / (word.stability || 1) : 0;

/** The lists that may have a word due, the most urgent first. The memory knows without opening them. */
function listsWithWork({ memory, today, retired }: Pupil): string[] {
  const ids = [...memory.values()]
    .filter((word) => isDue(word, today))
    .sort((a, b) => urgencyOf(b, today) - urgencyOf(a, today))
    .flatMap(({ lists = [] }) => lists);
  return [...new Set(ids)].filter((id) => !retired.includes(id));
}

/** Finds the entries that are due, and the words that were misspelt in the list's sentences. */
function dueIn(list: StudiedList, { memory, today }: Pupil, entries = list.entries): Candidate[] {
  const ofSentences = list.entries
    .filter(({ spelling }) => isSentence(spelling))
    .flatMap(({ spelling }) => wordsOfSentence(spelling, list.language))
    .filter((entry) => recall(entry, list, memory)?.lists?.includes(list.source.id));
  return agendaOf({ ...list, entries: [...entries, ...ofSentences] }, memory, today)
    .due.toSorted((a, b) => urgencyOf(b.word, today) - urgencyOf(a.word, today))
    .map((each) => ({ ...each, list }));
}

const subjectIn = ({ entry, list }: Candidate): string => subjectOf(entry.spelling, list.language);

/** Loads other lists until they have a round's worth due. `load` gives nothing for a deleted list. */
export async function listsToRevise(
  currentId: string,
  pupil: Pupil,
  load: (id: string) => Promise<StudiedList | undefined>,
): Promise<StudiedList[]> {
  const [lists, subjects] = [[] as StudiedList[], new Set<string>()];
  for (const id of listsWithWork(pupil)) {
    if (subjects.size >= ROUND_SIZE) break;
    const list = id === currentId ? undefined : await load(id);
    if (!list) continue;
    lists.push(list);
    for (const each of dueIn(directed(list), pupil)) subjects.add(subjectIn(each));
  }
  return lists;
}

/** How many new words a day takes. The last must come two days before a test, to be written twice. */
function dailyPace(words: number, today: number, testDay = -Infinity): number {
  const days = Math.max(1, testDay - today - 1);
  return testDay < today ? MOST_NEW : Math.max(MOST_NEW, Math.ceil(words / days));
}

/** The first candidates that fit a round. */
function fitted(candidates: readonly Candidate[]): Candidate[] {
  let [length, untaught] = [0, 0];
  return [...new Map(candidates.map((each) => [each.entry, each])).values()].filter(
    ({ entry, word }) => {
      const longer = length + (isSentence(entry.spelling) ? WORDS_PER_SENTENCE : 1);
      if (longer > ROUND_SIZE || (!word?.step && ++untaught > MOST_NEW)) return false;
      length = longer;
      return true;
    },
  );
}

function taught(chosen: readonly Candidate[], random: Random): AskedEntry[] {
  const lists = new Set(chosen.map(({ list }) => list));
  const examiners = new Map([...lists].map((list) => [list, createExaminer(list, list.source)]));
  return sample(random, chosen, chosen.length).map(({ entry, word, list }) => {
    const asked = examiners.get(list)!.taught(entry, random);
    const questions = asked.questions.filter(
      ({ step }) => STEPS.indexOf(step) >= (word?.step ?? 0),
    );
    return { ...asked, questions };
  });
}

/** Deals the next round of a player's one agenda. `others` come from `listsToRevise`. */
export function dealToday(
  current: StudiedList,
  others: readonly StudiedList[],
  pupil: Pupil,
  random: Random,
): Today {
  const { memory, today } = pupil;
  const { testDay = -Infinity } = current;
  const list = directed(current);
  const set = asSet(current, current.homework);
  const agenda = agendaOf(set, memory, today);
  const ofList = (words: readonly Recalled[]): Candidate[] =>
    words.map((each) => ({ ...each, list }));
  const needsAnotherDay = ({ word }: Recalled): boolean =>
    today < testDay && standingOf(word) !== 'known' && !word?.writtenOn.includes(today);
  const due = ofList([...agenda.due, ...agenda.later.filter(needsAnotherDay)]);
  const fresh = ofList(agenda.fresh.slice(0, MOST_NEW));
  const isSet = new Set(set.entries);
  const unset = list.entries.filter((entry) => !isSet.has(entry));
  const taken = new Set(due.map(subjectIn));
  const earlier = [
    ...dueIn(list, pupil, unset),
    ...others.flatMap((other) => dueIn(directed(other), pupil)),
  ].filter((each) => !taken.has(subjectIn(each)) && !!taken.add(subjectIn(each)));

  const met = [...agenda.due, ...agenda.later].filter(({ word }) => word?.since === today).length;
  const owed = dailyPace(agenda.fresh.length + met, today, testDay) - met;
  const owedFresh = fresh.slice(0, Math.max(0, owed));
  const hasOwnWork = due.length + owedFresh.length > 0;
  const isDone = !hasOwnWork && earlier.length === 0;
  const later = ofList(agenda.later.slice(0, ROUND_SIZE));
  const extra = fresh.length > 0 ? fresh : later;
  const wanted = isDone
    ? extra
    : [
        ...fresh.slice(0, FEWEST_NEW),
        ...due.slice(0, FEWEST_NEW),
        // Once the list's own work is done, a whole round of revision beats many short ones.
        ...(hasOwnWork ? earlier.slice(0, MOST_EARLIER) : earlier),
        ...due,
        ...owedFresh,
      ];
  const chosen = fitted(pupil.wantsFullRound ? [...wanted, ...later, ...fresh] : wanted);
  const progress = progressOf(agenda);
  const isFirstRound = ![...agenda.due, ...agenda.later].some(
    ({ word }) => word?.step && word.lists?.includes(current.source.id),
  );
  return {
    words: taught(chosen, random),
    earlier: chosen.filter((each) => each.list.source.id !== current.source.id).length,
    isDone,
    ...(isFirstRound && { rule: list.settings?.rule }),
    progress,
  };
}
