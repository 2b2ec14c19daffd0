import { capitals } from '@/words/capitals';

const WORD = /[\p{L}\p{M}]+/gu;
const OPENING_ARTICLE = /^(?:THE|AN?|TO|Ο|Η|ΤΟ|ΟΙ|ΤΑ) /;
/** A shorter word is inside many others by chance. */
const SHORTEST_STEM = 4;
const LONGEST_ENDING = 2;

function betrays(text: string, word: string): boolean {
  if (word.length >= SHORTEST_STEM) return text.includes(word);
  return text.startsWith(word) && text.length <= word.length + LONGEST_ENDING;
}

/** A clue that does not give its word away. There is none if nothing else is left of it. */
export function meaningOf(clue: string, headword: string): string | undefined {
  const own = capitals(headword).match(WORD) ?? [];
  const words = Array.from(clue.matchAll(WORD), ([word]) => capitals(word));
  const starts = words.flatMap((_, start) =>
    own.every((word, place) => betrays(words[start + place] ?? '', word)) ? start : [],
  );
  let place = -1;
  const blotted = clue.replace(WORD, (word) => {
    place++;
    return starts.some((start) => place >= start && place < start + own.length) ? '…' : word;
  });
  return /[\p{L}\p{N}\p{S}]/u.test(blotted) ? blotted : undefined;
}

/** "big, large" shares a sense with "large". */
export function sensesOf(clue: string): string[] {
  const senses = capitals(clue)
    .replace(/\([^()]*\)(?=.*\p{L})|(?<=\p{L}.*)\([^()]*\)/gu, '')
    .split(/[,;/]/)
    .map((sense) => sense.replace(/[.!?]/g, '').trim().replace(OPENING_ARTICLE, ''));
  return [...new Set(senses.filter(Boolean))];
}
