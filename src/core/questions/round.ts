import type { Answer } from '../lib/answer';
import { fail, ok, type Result } from '../lib/result';
import type { TurnRules } from '../lib/turns';
import { isPassed, markPart, verdictOf, type Mark } from '../marking/marking';
import { wordAnswer } from '../memory/wordAnswer';
import type { Part } from '../words/entry';
import { wordInSentence } from '../words/sentences';
import { parseEntry, writtenForm } from '../words/word';
import type { AskedEntry, Move, Question, Reply } from './question';

/** A word that is missed this often has had enough for one round. */
const MOST_MISSES = 3;

/** What Practice, a test and a game's spelling questions have in common. */
export interface Round {
  /** A test corrects nothing, and asks nothing twice. */
  readonly test?: object;
  readonly words: readonly AskedEntry[];
  readonly moves: readonly Move[];
}

export interface WordInRound {
  readonly word: AskedEntry;
  /** How many of its questions are behind it. */
  readonly passed: number;
  readonly misses: number;
}

export interface Turn {
  readonly word: AskedEntry;
  readonly question: Question;
  /** The answer that is being corrected, until the word has been written rightly once. */
  readonly mistake: Move | null;
}

export interface RoundState {
  readonly isTest: boolean;
  readonly words: readonly WordInRound[];
  /** The queue holds places in `words`. Its first word is being asked, and then goes to the back. */
  readonly queue: readonly number[];
  readonly mistake: Move | null;
  readonly history: readonly (Turn & { readonly move: Move })[];
}

export type Refusal = 'over' | 'not-a-choice' | 'miscopied';

const isRight = ({ replies }: Move): boolean => replies.every(({ verdict }) => isPassed(verdict));

export const isDictation = ({ spelling, conventions }: AskedEntry): boolean =>
  parseEntry(spelling, conventions.language).kind === 'sentence';

/** Returns what is being asked, or null once the round is over. */
export function turnOf({ words, queue: [place], mistake }: RoundState): Turn | null {
  if (place === undefined) return null;
  const { word, passed } = words[place]!;
  return { word, question: word.questions[Math.min(passed, word.questions.length - 1)]!, mistake };
}

export const isDone = ({ word, passed, misses }: WordInRound): boolean =>
  passed === word.questions.length || misses === MOST_MISSES;

export const wordsMissed = ({ words }: RoundState): AskedEntry[] =>
  words.flatMap(({ word, misses }) => (misses > 0 && !word.isWithdrawn ? word : []));

export const partsOf = (question: Question): readonly Part[] =>
  question.step === 'write' ? question.parts : [0];

/** The word as an answer spells it. An answer to `choose` spells nothing. */
export function spelledBy(question: Question, typed: string): string | undefined {
  if (question.step === 'fill') return question.gap.before + typed + question.gap.after;
  return question.step === 'write' ? typed : undefined;
}

/** Marks what was picked, or what was typed in each box. */
export function judge(
  { word, question }: Pick<Turn, 'word' | 'question'>,
  texts: readonly string[],
): Move {
  const replies = partsOf(question).map((part, box): Reply => {
    const typed = texts[box] ?? '';
    if (question.step === 'meet') return { typed, verdict: 'right' };
    if (question.step !== 'write') {
      const right = question.step === 'fill' ? question.gap.hidden : question.right;
      return { typed, verdict: typed === right ? 'right' : 'wrong' };
    }
    const mark = markPart(typed, word, part, word.conventions);
    // A pupil who gives up on a sentence has not misspelt each word of it.
    const missed = typed ? mark.dictation?.missed : undefined;
    return { typed, verdict: verdictOf(mark), ...(missed?.length && { missed: [...missed] }) };
  });
  return { replies };
}

/** Whether a mistake lies in the letters that the list's rule is about. */
export function breaksRule(
  { ruled, spelling, conventions }: AskedEntry,
  { isRight, segments }: Mark,
): boolean {
  if (isRight || !ruled) return !isRight;
  // The segments may begin with an article, so places are counted back from the headword's end.
  let end = parseEntry(spelling, conventions.language).headword.length;
  return segments.toReversed().some(({ wanted, slip }) => {
    const [from, to] = [end - wanted.length, end];
    end = from;
    const isOfLetters = slip && !['accent', 'capital', 'sigma', 'article'].includes(slip);
    return (
      isOfLetters &&
      ruled.some((span) =>
        wanted ? from < span.end && to > span.start : from >= span.start && to <= span.end,
      )
    );
  });
}

function isOffered(question: Question, { replies }: Move): boolean {
  const { typed } = replies[0]!;
  if (question.step === 'choose') return question.choices.includes(typed);
  if (question.step === 'fill') return question.gap.choices.some(({ fills }) => fills === typed);
  return replies.length === partsOf(question).length;
}

function withNextWord(state: RoundState): RoundState {
  const [place, ...others] = state.queue as [number, ...number[]];
  const queue = isDone(state.words[place]!) ? others : [...others, place];
  return { ...state, queue, mistake: null };
}

function apply(state: RoundState, move: Move): Result<RoundState, Refusal> {
  const turn = turnOf(state);
  if (!turn) return fail('over');
  const history = [...state.history, { ...turn, move }];
  if (turn.mistake)
    return isRight(move) ? ok(withNextWord({ ...state, history })) : fail('miscopied');
  if (!isOffered(turn.question, move)) return fail('not-a-choice');

  const place = state.queue[0]!;
  const { word, passed, misses } = state.words[place]!;
  const isCorrected = !state.isTest && move.replies.some(({ verdict }) => verdict !== 'right');
  const returns = isCorrected && !isRight(move) && !word.isAskedOnce;
  const words = state.words.with(place, {
    word,
    passed: passed + Number(!returns),
    misses: misses + Number(!isRight(move)),
  });
  const next = { ...state, words, history };
  return ok(isCorrected ? { ...next, mistake: move } : withNextWord(next));
}

export const roundRules: TurnRules<Round, RoundState, Refusal> = {
  start: ({ test, words }) => ({
    isTest: !!test,
    words: words.map((word) => ({ word, passed: 0, misses: 0 })),
    queue: [...words.keys()],
    mistake: null,
    history: [],
  }),
  apply,
};

/** Turns a round's history into rows for the player's log. `game` is the id of the game that asked. */
export function answersOf({ history }: Pick<RoundState, 'history'>, game: string): Answer[] {
  return history.flatMap(({ word, question, mistake, move: { replies, isSeen } }) => {
    const { language } = word.conventions;
    const asked = { game, list: word.list.id, step: mistake ? 'copy' : question.step };
    // Meeting, choosing and filling count towards the first part that is to be written.
    const parts = partsOf(question.step === 'write' ? question : word.questions.at(-1)!);
    return replies.flatMap(({ typed: text, verdict, missed = [] }, box) => {
      const typed = mistake ? text : spelledBy(question, text);
      const result = asked.step === 'meet' ? 'shown' : isPassed(verdict) ? 'right' : 'wrong';
      const sentence = writtenForm(word.spelling, language);
      return [
        wordAnswer(word, language, { ...asked, result, part: parts[box], typed, isSeen }),
        ...missed
          .filter((each) => /^\p{L}{2,}$/u.test(each.word))
          .map((each) =>
            wordAnswer(wordInSentence(each.word, sentence), language, {
              ...asked,
              result: 'wrong',
              typed: each.typed,
            }),
          ),
      ];
    });
  });
}
