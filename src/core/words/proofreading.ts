import { capitals } from './capitals';
import type { Dictionary } from './dictionary';
import type { PackedEntries } from './packedEntries';

const SPELLING_WITH_BRACKETS = /^[^\t\n]*(?:\p{L}\(\p{L}|\p{L}\)\p{L})[^\t\n]*/gmu;
const ROUND_IN_A_WORD = /(?<!\p{L})(\p{L}*)\((\p{L}+)\)(\p{L}*)/gu;

export const hasRoundBrackets = (packed: PackedEntries): boolean =>
  packed.includes('(') && packed.search(SPELLING_WITH_BRACKETS) >= 0;

/** Round brackets mark letters where the rest is no word, and are then written square. */
export const withMarksSquared = (packed: PackedEntries, dictionary: Dictionary): PackedEntries =>
  packed.replace(SPELLING_WITH_BRACKETS, (spelling) =>
    spelling.replace(ROUND_IN_A_WORD, (typed, before: string, inner: string, after: string) => {
      const isWord = (text: string): boolean => dictionary.has(capitals(text));
      const rest = before + after;
      return rest && isWord(before + inner + after) && !isWord(rest)
        ? `${before}[${inner}]${after}`
        : typed;
    }),
  );
