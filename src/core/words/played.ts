import { withoutMarkers } from './brackets';
import type { Entry } from './entry';
import type { ListLanguage } from './languages';
import {
  entryLine,
  entryLines,
  entryOfLine,
  packEntries,
  unpackEntries,
  type PackedEntries,
} from './packedEntries';
import { isSentence, WORD, wordInSentence } from './sentences';
import { wordOf } from './word';

const SHORTEST_PLAYED_WORD = 5;

/** Each word of a sentence as an entry of its own. Any other spelling has none. */
export function wordsOfSentence(spelling: string, language: ListLanguage): Entry[] {
  const { text } = withoutMarkers(spelling, language);
  const words = isSentence(text) ? (text.match(WORD) ?? []) : [];
  return words
    .filter((word) => /^\p{L}{2,}$/u.test(word))
    .map((word) => wordInSentence(word, text));
}

function playedLines(line: string, language: ListLanguage): string[] {
  const { spelling, clue } = entryOfLine(line);
  const { text } = withoutMarkers(spelling, language);
  if (!isSentence(text))
    return /\d/.test(wordOf(text, language).headword) ? [] : [entryLine({ spelling: text, clue })];
  const words = wordsOfSentence(text, language);
  const shortest = Math.min(
    SHORTEST_PLAYED_WORD,
    Math.max(...words.map((word) => word.spelling.length)),
  );
  return words.filter((word) => word.spelling.length >= shortest).map(entryLine);
}

/**
 * A list as the games and the grids take it. A sentence gives its longer words, an entry with a
 * number is left out, and the brackets round marked letters are gone.
 */
export function playedEntries(packed: PackedEntries, language: ListLanguage): PackedEntries {
  const mayDiffer = /^[^\t\n]*?(?:[[(\d]|[ ,][^\t\n]* |, )/m;
  if (!mayDiffer.test(packed)) return packed;
  const seen = new Set<string>();
  const isFirst = (line: string): boolean => {
    const { spelling } = entryOfLine(line);
    return !seen.has(spelling) && !!seen.add(spelling);
  };
  return entryLines(packed)
    .flatMap((line) => (mayDiffer.test(line) ? playedLines(line, language) : line))
    .filter(isFirst)
    .join('\n');
}

export const playedWords = (entries: readonly Entry[], language: ListLanguage): Entry[] =>
  unpackEntries(playedEntries(packEntries(entries), language));
