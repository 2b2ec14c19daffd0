import { memo } from '@/core/lib/memo';
import { sum } from '@/core/lib/numbers';
import { conventionsFor, type Conventions } from '@/core/marking/conventions';
import { markDictation, type DictationMark } from '@/core/marking/dictation';
import { variantsOf } from '@/core/marking/variants';
import { capitals } from '@/core/words/capitals';
import { WORD } from '@/core/words/sentences';

const ONE_WORD = /^\p{L}+\p{P}*$/u;
const ELISION = /['’] /;
const SPACE = { typed: ' ', wanted: ' ' };

const lettersOf = (text: string): string => capitals(text).replace(/\P{L}/gu, '');

/**
 * Marks a dictation as `markDictation` does, but a word at a time, which a class's answers mostly
 * share. It gives nothing unless the words plainly stand in their places.
 */
export function wordByWord(
  sentence: string,
  conventions: Conventions,
): (typed: string) => DictationMark | undefined {
  const counted = conventionsFor(sentence, conventions);
  const isPlain =
    variantsOf(sentence, conventions.language).length === 1 && !ELISION.test(sentence);
  const words = sentence.split(' ').map((word) => ({
    word,
    letters: lettersOf(word),
    mark: memo((typed) => markDictation(typed, word, counted)),
  }));

  return (typed) => {
    const given = typed.split(' ');
    if (!isPlain || given.length !== words.length || ELISION.test(typed)) return undefined;
    const pairs = words.map((each, place) => ({ ...each, own: given[place]! }));
    const changed = pairs.filter(({ word, own }) => own !== word);
    const misspelt = pairs.map(
      ({ word, own, letters }) => own !== word && lettersOf(own) !== letters,
    );
    const isInPlace =
      changed.every(({ word, own }) => ONE_WORD.test(word) && ONE_WORD.test(own)) &&
      !misspelt.some((isMisspelt, place) => isMisspelt && misspelt[place + 1]);
    if (!isInPlace) return undefined;
    const marks = changed.map(({ mark, own }) => mark(own));
    return {
      segments: pairs
        .flatMap(({ word, own, mark }) => [
          SPACE,
          ...(own === word ? [{ typed: own, wanted: word }] : mark(own).segments),
        ])
        .slice(1),
      words: sentence.match(WORD)?.length ?? 0,
      mistakes: sum(marks.map(({ mistakes }) => mistakes)),
      capitals: sum(marks.map((mark) => mark.capitals)),
      punctuation: sum(marks.map(({ punctuation }) => punctuation)),
      missed: marks.flatMap(({ missed }) => missed),
    };
  };
}
