import type { DuelRecord } from '../../rules/record';

/** The first five moves of the reference game. */
export const GUIDE_GAME: DuelRecord = {
  size: 11,
  // prettier-ignore
  doubles: [[0, 0], [0, 10], [1, 7], [2, 8], [3, 2], [4, 9], [5, 5], [6, 3], [7, 1], [8, 8], [9, 5], [10, 0], [10, 10]],
  words: ['ΤΡΑΠΕΖΙ', 'ΚΑΡΕΚΛΑ', 'ΤΕΛΙΚΟΣ', 'ΦΥΤΟ', 'ΤΑΙΝΙΑ', 'ΑΣ'],
  moves: [
    { word: 'ΤΡΑΠΕΖΙ', row: 5, col: 3, dir: 'across' },
    { word: 'ΚΑΡΕΚΛΑ', row: 3, col: 4, dir: 'down' },
    { word: 'ΤΕΛΙΚΟΣ', row: 3, col: 0, dir: 'across' },
    { word: 'ΦΥΤΟ', row: 0, col: 5, dir: 'down' },
    { word: 'ΤΑΙΝΙΑ', row: 2, col: 5, dir: 'across' },
  ],
};
