import type { Conventions } from '@/core/marking/conventions';
import type { DictationMark } from '@/core/marking/dictation';
import { isPassed, markPart, verdictOf, type Verdict } from '@/core/marking/marking';
import { scoreOf, type Score } from '@/core/marking/score';
import { variantsOf } from '@/core/marking/variants';
import { capitals } from '@/core/words/capitals';
import type { Entry, Part } from '@/core/words/entry';
import type { ListLanguage } from '@/core/words/languages';
import { splitClue } from '@/core/words/sentences';
import { parseEntry, type ParsedEntry } from '@/core/words/word';
import type { TestAnswer } from './result';
import { wordByWord } from './wordByWord';

/** One thing that a test asks: a word, a form, a meaning or a sentence. */
export interface Item {
  readonly entry: Entry;
  readonly part: Part;
  readonly kind: ParsedEntry['kind'];
  /** The form as a teacher would write it up. For a meaning, it is the form that was shown. */
  readonly word: string;
  /** This is `word` without its article. */
  readonly headword: string;
}

export interface Mark {
  readonly item: Item;
  /** It is empty if the pupil passed. */
  readonly typed: string;
  readonly verdict: Verdict;
  readonly score: Score;
  readonly dictation?: DictationMark;
  readonly isSeen?: boolean;
  readonly isOnPaper?: boolean;
  /** These were misses until the teacher accepted them. */
  readonly accepted?: readonly Miss[];
}

const isRight = ({ verdict }: Mark): boolean => isPassed(verdict);

/** There is none for a form that the entry does not have. */
export function itemOf(entry: Entry, part: Part, language: ListLanguage): Item | undefined {
  const { kind, forms } = parseEntry(entry.spelling, language);
  const form = forms[part === 'meaning' ? 0 : part];
  return form && { entry, part, kind, word: form.shown, headword: form.spellings[0].headword };
}

const markWith = (item: Item, typed: string, verdict: Verdict): Mark => ({
  item,
  typed,
  verdict,
  score: scoreOf(verdict),
});

/** An answer with the verdict that the pupil was given. */
export function markAsSent(answer: TestAnswer, language: ListLanguage): Mark[] {
  const item = itemOf({ spelling: answer.spelling }, answer.part, language);
  return item ? [markWith(item, answer.typed, answer.isRight ? 'right' : 'wrong')] : [];
}

const plain = (text: string): string => capitals(text).replace(/\P{L}/gu, '');

/**
 * Marks the answers to one item. Laying an answer against its word is slow and a year has
 * thousands, so each text is marked once, and one that is plainly right or wrong not at all.
 */
export function markerOf(item: Item, conventions: Conventions): (answer: TestAnswer) => Mark {
  const { entry, part } = item;
  const { language } = conventions;
  const isWord = part !== 'meaning' && item.kind !== 'sentence';
  const rightLetters = isWord
    ? parseEntry(entry.spelling, language)
        .forms[part]!.spellings.flatMap(({ headword }) => variantsOf(headword, language))
        .map(plain)
    : [];

  const quickly = part === 0 && !isWord ? wordByWord(item.word, conventions) : undefined;

  function mark({ typed, spelling, isRight: wasRight }: TestAnswer): Mark {
    // A result does not carry meanings, so without its list only the pupil's device knew this one.
    if (part === 'meaning' && !splitClue(entry.clue).meaning)
      return markWith(item, typed, wasRight ? 'right' : 'wrong');
    if (isWord && typed === item.word) return markWith(item, typed, 'right');
    if (isWord && !wasRight && spelling === entry.spelling) {
      const letters = plain(typed);
      if (!rightLetters.some((right) => letters.endsWith(right)))
        return markWith(item, typed, 'wrong');
    }
    const quick = quickly?.(typed);
    const marked = quick
      ? { isRight: quick.mistakes === 0, segments: quick.segments, dictation: quick }
      : markPart(typed, entry, part, conventions);
    const [verdict, { dictation }] = [verdictOf(marked), marked];
    return { item, typed, verdict, score: scoreOf(verdict, dictation), dictation };
  }

  const known = new Map<string, Mark>();
  return (answer) => {
    const marked = known.get(answer.typed) ?? mark(answer);
    known.set(answer.typed, marked);
    return answer.isSeen ? { ...marked, isSeen: true } : marked;
  };
}

export interface Miss {
  readonly word: string;
  readonly typed: string;
}

/** A pupil who gave up on a sentence has not misspelt each word of it. */
export function missesOf(mark: Mark): readonly Miss[] {
  const { item, typed, dictation } = mark;
  if (dictation) return typed ? dictation.missed : [];
  return isRight(mark) ? [] : [{ word: item.word, typed: mark.isOnPaper ? '' : typed }];
}
