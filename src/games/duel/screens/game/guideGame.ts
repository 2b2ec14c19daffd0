import type { Language } from '@/platform/i18n';
import type { DuelRecord } from '../../rules/record';

/**
 * In both languages the words cross alike and earn the same. The last is the fifth move's side
 * word.
 */
const WORDS: Record<Language, string[]> = {
  el: ['ΤΡΑΠΕΖΙ', 'ΚΑΡΕΚΛΑ', 'ΤΕΛΙΚΟΣ', 'ΦΥΤΟ', 'ΤΑΙΝΙΑ', 'ΑΣ'],
  en: ['TEACHER', 'EVENING', 'MONKEYS', 'CITY', 'TABLET', 'AS'],
};

const PLACES = [
  { row: 5, col: 3, dir: 'across' },
  { row: 3, col: 4, dir: 'down' },
  { row: 3, col: 0, dir: 'across' },
  { row: 0, col: 5, dir: 'down' },
  { row: 2, col: 5, dir: 'across' },
] as const;

export const guideGame = (language: Language): DuelRecord => ({
  size: 11,
  // prettier-ignore
  doubles: [[0, 0], [0, 10], [1, 7], [2, 8], [3, 2], [4, 9], [5, 5], [6, 3], [7, 1], [8, 8], [9, 5], [10, 0], [10, 10]],
  words: WORDS[language],
  moves: PLACES.map((place, index) => ({ ...place, word: WORDS[language][index] ?? '' })),
});
