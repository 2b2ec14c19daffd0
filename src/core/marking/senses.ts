import { capitals } from '@/core/words/capitals';

const OPENING_ARTICLE = /^(?:THE|AN?|TO|Ο|Η|ΤΟ|ΟΙ|ΤΑ) /;

/** "big, large" shares a sense with "large". */
export function sensesOf(clue: string): string[] {
  const senses = capitals(clue)
    .replace(/\([^()]*\)(?=.*\p{L})|(?<=\p{L}.*)\([^()]*\)/gu, '')
    .split(/[,;/]/)
    .map((sense) =>
      sense.replace(/[.!?]/g, '').trim().replace(OPENING_ARTICLE, '').replace(/\s+/g, ' '),
    );
  return [...new Set(senses.filter(Boolean))];
}
