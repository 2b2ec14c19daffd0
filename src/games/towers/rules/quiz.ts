import * as v from 'valibot';
import { replay } from '@/core/lib/turns';
import {
  askedEntrySchema,
  moveSchema,
  type AskedEntry,
  type Move,
} from '@/core/questions/question';
import { roundRules, turnOf, type RoundState, type WordInRound } from '@/core/questions/round';
import { entrySchema } from '@/core/words/entry';
import { isRinging, WORDS_PER_BELL } from './bells';
import { FIRST_HAND, KINDS, type Kind } from './kinds';
import type { World } from './world';

/** The words of a spelling battle. Its `words` and `moves` are a round, which only ever grows. */
export const quizSchema = v.object({
  list: v.object({ id: v.string(), name: v.string() }),
  /** The words to draw from, in order. Each has its questions from the easiest to the hardest. */
  deck: v.pipe(v.array(askedEntrySchema), v.nonEmpty()),
  /** The entries that the deck was made from, by which a change to their lists is noticed. */
  sources: v.array(
    v.object({
      listId: v.string(),
      edition: v.optional(v.number()),
      entries: v.array(entrySchema),
    }),
  ),
  /** The words that have been answered, three to a bell, each with the one question that it had. */
  words: v.array(askedEntrySchema),
  moves: v.array(moveSchema),
  /** The golden units of each bell that is over. */
  prizes: v.array(v.array(v.picklist(KINDS))),
});

export type Quiz = v.InferOutput<typeof quizSchema>;

function stateOf(words: readonly AskedEntry[], moves: readonly Move[]): RoundState {
  const state = replay(roundRules, { words, moves });
  if (!state.ok) throw new Error('The answers break the rules');
  return state.value;
}

/** The round of the words that have been answered. */
export const answeredRound = ({ words, moves }: Quiz): RoundState => stateOf(words, moves);

const isSameWord = (a: AskedEntry, b: AskedEntry): boolean =>
  a.spelling === b.spelling && a.clue === b.clue;

const timesIn = (words: readonly AskedEntry[], word: AskedEntry): number =>
  words.filter((each) => isSameWord(each, word)).length;

const isEarned = ({ passed, misses }: WordInRound): boolean => passed > 0 && misses === 0;

/** A missed word keeps its place at the next bell. Other places go to the words asked least. */
function wordsOfBell(quiz: Quiz): AskedEntry[] {
  const answered = answeredRound(quiz).words;
  const start = WORDS_PER_BELL * quiz.prizes.length;
  const returning = answered
    .slice(Math.max(0, start - WORDS_PER_BELL), start)
    .map(({ word, misses }) => quiz.deck.find((each) => misses > 0 && isSameWord(each, word)));
  const bell = quiz.words.slice(start);
  const earned = answered.slice(0, start).flatMap((each) => (isEarned(each) ? each.word : []));

  while (bell.length < WORDS_PER_BELL) {
    const taken = [...bell, ...returning.filter((word) => word !== undefined)];
    // A word is asked twice at one bell only if the deck has fewer than three.
    const word =
      returning[bell.length] ??
      quiz.deck.toSorted(
        (a, b) =>
          timesIn(taken, a) - timesIn(taken, b) || timesIn(quiz.words, a) - timesIn(quiz.words, b),
      )[0]!;
    const question = word.questions[Math.min(timesIn(earned, word), word.questions.length - 1)]!;
    bell.push({ ...word, questions: [question], isAskedOnce: true });
  }
  return bell;
}

/** The round as far as the end of the bell that is ringing. */
export const bellRound = (quiz: Quiz): RoundState =>
  stateOf(
    [...quiz.words.slice(0, WORDS_PER_BELL * quiz.prizes.length), ...wordsOfBell(quiz)],
    quiz.moves,
  );

/** The quiz after one more move at the bell that is ringing, or the same quiz if it is refused. */
export function withMove(quiz: Quiz, move: Move): Quiz {
  const next = roundRules.apply(bellRound(quiz), move);
  if (!next.ok) return quiz;
  const words = next.value.words.flatMap(({ word, passed }) => (passed > 0 ? word : []));
  return { ...quiz, words, moves: [...quiz.moves, move] };
}

/** The quiz with a new deck. A missed word that is no longer in it need not be copied. */
export function withDeck(quiz: Quiz, { deck, sources }: Pick<Quiz, 'deck' | 'sources'>): Quiz {
  const turn = turnOf(answeredRound(quiz));
  const isOutdated = turn && timesIn(deck, turn.word) === 0;
  const copied = isOutdated ? withMove(quiz, { replies: [{ typed: '', verdict: 'right' }] }) : quiz;
  return { ...copied, deck, sources };
}

/** The golden units that a bell has earned so far. Bells count from 0. */
export const prizesAt = ({ words }: RoundState, bell: number): Kind[] =>
  FIRST_HAND.filter((_, place) => {
    const word = words[WORDS_PER_BELL * bell + place];
    return word && isEarned(word);
  });

/** The quiz once the bell that is ringing is over. */
export const withBellOver = (quiz: Quiz): Quiz => ({
  ...quiz,
  prizes: [...quiz.prizes, prizesAt(answeredRound(quiz), quiz.prizes.length)],
});

/** Whether the answers replay, and account for each bell and golden unit of the world. */
export function isConsistent({ words, moves, prizes }: Quiz, world: World): boolean {
  const round = replay(roundRules, { words, moves });
  if (!round.ok || world.bells?.answered !== prizes.length) return false;
  const atOpenBell = words.length - WORDS_PER_BELL * prizes.length;
  return (
    atOpenBell >= 0 &&
    atOpenBell <= (isRinging(world) ? WORDS_PER_BELL : 0) &&
    round.value.words.every(({ word, passed }) => passed === word.questions.length) &&
    prizes.every((kinds, bell) => kinds.join() === prizesAt(round.value, bell).join())
  );
}
