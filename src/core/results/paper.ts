import { scoreOf } from '@/core/marking/score';
import type { ListLanguage } from '@/core/words/languages';
import { GAP, WORD } from '@/core/words/sentences';
import { parseEntry } from '@/core/words/word';
import type { Item, Mark } from './marks';
import type { TestAnswer } from './result';

// The teacher taps only which words were wrong, so an answer on paper is its text with a gap for each.

const WORD_OR_GAP = new RegExp(`${GAP}|${WORD.source}`, 'gu');

const isDictated = ({ kind, part }: Item): boolean => kind === 'sentence' && part === 0;

/** A sentence has a word to tap for each of its own, and anything else has one. */
export const wordsOf = (item: Item): string[] =>
  isDictated(item) ? (item.word.match(WORD) ?? []) : [item.word];

/** `wrong` has places in `wordsOf(item)`. */
export function paperAnswer(item: Item, wrong: readonly number[]): TestAnswer {
  let place = 0;
  const typed = item.word.replace(isDictated(item) ? WORD : /.+/, (word) =>
    wrong.includes(place++) ? GAP : word,
  );
  const { entry, part } = item;
  return { spelling: entry.spelling, part, typed, isRight: wrong.length === 0, isSeen: false };
}

export const wrongPlaces = (typed: string): number[] =>
  (typed.match(WORD_OR_GAP) ?? []).flatMap((word, place) => (word === GAP ? place : []));

/** The teacher's own verdict stands, whatever becomes of the list. */
export function markOnPaper(item: Item, answer: TestAnswer, language: ListLanguage): Mark {
  const verdict = answer.isRight ? 'right' : 'wrong';
  const mark = { item, typed: answer.typed, verdict, isOnPaper: true } as const;
  if (!isDictated(item)) return { ...mark, score: scoreOf(verdict) };
  const words = parseEntry(answer.spelling, language).forms[0].shown.match(WORD) ?? [];
  const missed = wrongPlaces(answer.typed).map((place) => ({
    word: words[place] ?? '',
    typed: '',
  }));
  const dictation = {
    segments: [{ typed: answer.typed, wanted: item.word }],
    words: words.length,
    mistakes: missed.length,
    capitals: 0,
    punctuation: 0,
    missed,
  };
  return { ...mark, dictation, score: scoreOf(verdict, dictation) };
}
