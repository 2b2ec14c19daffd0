import { markPart } from '@/core/marking/marking';
import { scoreOf, type Score } from '@/core/marking/score';
import type { AskedEntry, Move } from '@/core/questions/question';
import { judge, partsOf, type RoundState } from '@/core/questions/round';
import type { TestAnswer } from '@/core/results/result';
import type { Entry } from '@/core/words/entry';
import { withoutAnswers } from '@/core/words/withoutAnswer';
import { parseEntry } from '@/core/words/word';
import type { PracticeRecord } from './record';

export interface MarkedAnswer extends TestAnswer {
  readonly word: AskedEntry;
  readonly score: Score;
}

/** A test's answers, box by box. */
export const answersOfTest = ({ history }: RoundState): MarkedAnswer[] =>
  history.flatMap(({ word, question, move: { replies, isSeen = false } }) =>
    (word.isWithdrawn ? [] : partsOf(question)).map((part, box) => {
      const { typed, verdict } = replies[box]!;
      const score = scoreOf(verdict, markPart(typed, word, part, word.conventions).dictation);
      return {
        word,
        spelling: word.spelling,
        part,
        typed,
        isRight: score.right === score.asked,
        isSeen,
        score,
      };
    }),
  );

function withEntry(old: AskedEntry, entry: Entry): AskedEntry {
  const { language } = old.conventions;
  const { forms, headword } = parseEntry(entry.spelling, language);
  const meaning = withoutAnswers(entry, language);
  return {
    ...old,
    spelling: entry.spelling,
    clue: entry.clue,
    meaning,
    toldBy: old.toldBy === 'meaning' && !meaning ? 'ear' : old.toldBy,
    hint: old.hint && headword.replace(/^to /, '').slice(0, old.hint.length),
    questions: old.questions.map((question) => {
      const parts = partsOf(question).filter((part) =>
        part === 'meaning' ? meaning : forms[part],
      );
      return { step: 'write', parts: parts.length > 0 ? parts : [0] };
    }),
  };
}

/**
 * A test with its list's corrections. What was typed for a corrected word is marked again, and a
 * removed word is no longer asked or counted. There is no test if no word is left.
 */
export function correctedTest(
  record: PracticeRecord,
  { history }: RoundState,
  corrections: (entry: Entry) => Entry | undefined,
): PracticeRecord | undefined {
  const corrected = new Map(
    record.words.flatMap((old): [AskedEntry, AskedEntry][] => {
      const entry = corrections(old);
      if (entry)
        return [[old, entry === old ? old : { ...withEntry(old, entry), isWithdrawn: false }]];
      return history.some(({ word }) => word === old) ? [[old, { ...old, isWithdrawn: true }]] : [];
    }),
  );
  const moves = history.map(({ word: old, question: asked, move }): Move => {
    const word = corrected.get(old)!;
    if (word === old || word.isWithdrawn) return move;
    const question = word.questions[old.questions.indexOf(asked)]!;
    const texts = partsOf(question).map(
      (part) => move.replies[partsOf(asked).indexOf(part)]?.typed ?? '',
    );
    return { ...move, ...judge({ word, question }, texts) };
  });
  const words = [...corrected.values()];
  return words.some(({ isWithdrawn }) => !isWithdrawn) ? { ...record, words, moves } : undefined;
}
