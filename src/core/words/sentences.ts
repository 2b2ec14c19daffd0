import type { Entry } from './entry';

/** Stands for a word in its sentence. */
export const GAP = '___';
const GAPS = /_{3,}/g;
/** Parts a clue that has both a meaning and a sentence. */
const BETWEEN_CLUES = ' · ';
/** Without a closing mark, fewer words are more likely a phrase. */
const FEWEST_UNCLOSED_WORDS = 7;
const MOST_WORDS_IN_PHRASE = 4;

/** A word with its inner apostrophes and hyphens. Greek leaves a space after an elision. */
export const WORD =
  /[οόΟΌ],τι(?!\p{L})|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?:(?<=\p{sc=Greek})['’] |['’-])[\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*/gu;

export function isSentence(text: string): boolean {
  // A textbook's `Take care of sb/sth.` and a glossary's `Haus, Häuser n.` are no sentences.
  const isGlossed = /\S\/\S| (?:sb|sth|pl|[mfnv])\.$/.test(text);
  if (!/^[¿¡«"“—–-]? ?\p{Lu}\S* /u.test(text) || isGlossed) return false;
  const words = text.split(' ').length;
  const isClosed = /[.!?;;…]["”»]?$/.test(text);
  return isClosed ? words > 2 || text.includes(', ') : words >= FEWEST_UNCLOSED_WORDS;
}

/** A clue holds a meaning, a sentence with a gap for the word, or both. */
export function splitClue(clue = ''): { meaning?: string; sentence?: string } {
  const parts = clue.split(BETWEEN_CLUES);
  const sentence = parts.find((part) => part.includes(GAP));
  const meaning = parts.filter((part) => part !== sentence).join(BETWEEN_CLUES);
  return { ...(meaning && { meaning }), ...(sentence && { sentence }) };
}

export const joinClue = (meaning?: string, sentence?: string): string =>
  [meaning, sentence].filter(Boolean).join(BETWEEN_CLUES);

export const withGapFilled = (sentence: string, word: string): string =>
  sentence.replace(GAPS, () => word);

/** A word of a sentence as an entry of its own, with that sentence for its clue. */
export function wordInSentence(word: string, sentence: string): Entry {
  const isIt = (other: string): boolean => other.toLowerCase() === word.toLowerCase();
  // The capital that opens a sentence is not part of its first word's spelling.
  const opensIt = sentence.match(WORD)?.[0] === word && /^\p{Lu}\P{Lu}+$/u.test(word);
  return {
    spelling: opensIt ? word.toLowerCase() : word,
    clue: sentence.replace(WORD, (other) => (isIt(other) ? GAP : other)),
  };
}

/** Cuts a sentence as a teacher dictates it: at its marks, and then into even runs of a few words. */
export function phrasesOf(sentence: string): string[] {
  return sentence.split(/(?<=[,.:;;··!?]["”»]?) (?=\P{P}|[«"“¿¡])/u).flatMap((clause) => {
    const words = clause.split(/(?<!['’]) (?=\P{P}|[«"“¿¡])/u);
    const runs = Math.ceil(words.length / MOST_WORDS_IN_PHRASE);
    const startOf = (run: number): number => Math.round((run * words.length) / runs);
    return Array.from({ length: runs }, (_, run) =>
      words.slice(startOf(run), startOf(run + 1)).join(' '),
    );
  });
}
