import type { Answer } from '@/core/lib/answer';
import { fail, ok, type Result } from '@/core/lib/result';
import type { TurnRules } from '@/core/lib/turns';
import type { Conventions } from '@/core/marking/conventions';
import { mark } from '@/core/marking/marking';
import type { PracticeRecord, Question, RoundWord } from './record';

/** A word that is missed this often has had enough for one round. */
const MOST_MISSES = 3;

export interface WordInRound {
  readonly word: RoundWord;
  /** How many of its questions are behind it. */
  readonly passed: number;
  readonly misses: number;
}

interface Given extends Pick<Answer, 'step' | 'result' | 'typed'> {
  readonly word: RoundWord;
}

export interface RoundState {
  readonly conventions: Conventions;
  /** A test corrects nothing, and asks nothing twice. */
  readonly isTest: boolean;
  readonly words: readonly WordInRound[];
  /** Places in `words`. The first is being asked, and then goes to the back. */
  readonly queue: readonly number[];
  /** The wrong answer that is being corrected, until the word has been written rightly once. */
  readonly mistake: string | null;
  readonly given: readonly Given[];
}

export interface Turn {
  readonly word: RoundWord;
  readonly question: Question;
  readonly mistake: string | null;
}

type Refusal = 'over' | 'not-a-choice' | 'miscopied';

/** Null once the round is over. */
export function turnOf({ words, queue: [place], mistake }: RoundState): Turn | null {
  if (place === undefined) return null;
  const { word, passed } = words[place]!;
  return { word, question: word.questions[passed]!, mistake };
}

export const isDone = ({ word, passed, misses }: WordInRound): boolean =>
  passed === word.questions.length || misses === MOST_MISSES;

export const wordsMissed = ({ words }: RoundState): RoundWord[] =>
  words.flatMap(({ word, misses }) => (misses > 0 ? word : []));

/** The word as an answer spells it. An answer to `choose` spells nothing. */
export function spelledBy(question: Question, answer: string): string | undefined {
  if (question.step === 'fill') return question.gap.before + answer + question.gap.after;
  return question.step === 'write' ? answer : undefined;
}

function judge(
  { word, question }: Turn,
  answer: string,
  conventions: Conventions,
): Result<Answer['result'], Refusal> {
  const verdict = (isRight: boolean): Result<Answer['result'], never> =>
    ok(isRight ? 'right' : 'wrong');
  switch (question.step) {
    case 'meet':
      return ok('shown');
    case 'choose':
      return question.choices.includes(answer)
        ? verdict(answer === question.right)
        : fail('not-a-choice');
    case 'fill':
      return question.gap.choices.some(({ fills }) => fills === answer)
        ? verdict(answer === question.gap.hidden)
        : fail('not-a-choice');
    case 'write':
      return verdict(mark(answer, word.spelling, conventions).isRight);
  }
}

function withNextWord(state: RoundState): RoundState {
  const [place, ...others] = state.queue as [number, ...number[]];
  const queue = isDone(state.words[place]!) ? others : [...others, place];
  return { ...state, queue, mistake: null };
}

function apply(state: RoundState, answer: string): Result<RoundState, Refusal> {
  const turn = turnOf(state);
  if (!turn) return fail('over');
  const { word, question } = turn;
  if (turn.mistake !== null) {
    if (!mark(answer, word.spelling, state.conventions).isRight) return fail('miscopied');
    const copied: Given = { word, step: 'copy', result: 'right', typed: answer };
    return ok(withNextWord({ ...state, given: [...state.given, copied] }));
  }

  const result = judge(turn, answer, state.conventions);
  if (!result.ok) return result;
  const typed = spelledBy(question, answer);
  const given = [
    ...state.given,
    { word, step: question.step, result: result.value, ...(typed && { typed }) },
  ];
  const place = state.queue[0]!;
  const { passed, misses } = state.words[place]!;
  const isWrong = result.value === 'wrong';
  if (isWrong && !state.isTest) {
    const words = state.words.with(place, { word, passed, misses: misses + 1 });
    return ok({ ...state, words, given, mistake: answer });
  }
  const words = state.words.with(place, {
    word,
    passed: passed + 1,
    misses: misses + Number(isWrong),
  });
  return ok(withNextWord({ ...state, words, given }));
}

export const roundRules: TurnRules<PracticeRecord, RoundState, Refusal> = {
  start: ({ conventions, test, words }) => ({
    conventions,
    isTest: !!test,
    words: words.map((word) => ({ word, passed: 0, misses: 0 })),
    queue: [...words.keys()],
    mistake: null,
    given: [],
  }),
  apply,
};

/** The words that were missed, to be written once more. */
export const mistakesRound = (record: PracticeRecord, state: RoundState): PracticeRecord => ({
  ...record,
  test: undefined,
  words: wordsMissed(state).map((word) => ({ ...word, questions: [{ step: 'write' }] })),
  moves: [],
});
