import { hangmanRules, placesOf } from '@/games/hangman/rules/turns';
import { LETTERS } from '@/core/words/alphabet';

/** Plays every word through the rules. A position that comes up again is asked only once. */
export function playAll(words, alphabet, guess) {
  const asked = new Map();
  const totals = { games: words.length, won: 0, misses: 0, slowestMs: 0 };
  for (const word of words) {
    let state = hangmanRules.start({ mode: 'computer', alphabet, length: word.length, moves: [] });
    while (state.status === 'playing') {
      const key = JSON.stringify([state.cells, state.guesses]);
      const started = performance.now();
      if (!asked.has(key)) asked.set(key, guess(state).letter);
      totals.slowestMs = Math.max(totals.slowestMs, performance.now() - started);
      const letter = asked.get(key);
      state = hangmanRules.apply(state, { letter, places: placesOf(letter, word) }).value;
    }
    if (state.status === 'solved') totals.won++;
    totals.misses += state.misses;
  }
  return totals;
}

/** The baseline: the letter that is in the most remaining words. */
export const commonestLetter =
  (words, alphabet) =>
  ({ cells, guesses }) => {
    const tried = guesses.map(({ letter }) => letter);
    const remaining = words.filter(
      (word) =>
        word.length === cells.length &&
        cells.every((cell, place) => (cell ? cell === word[place] : !tried.includes(word[place]))),
    );
    const untried = [...LETTERS[alphabet]].filter((letter) => !tried.includes(letter));
    const counts = untried.map(
      (letter) => remaining.filter((word) => word.includes(letter)).length,
    );
    return { letter: untried[counts.indexOf(Math.max(...counts))] };
  };
