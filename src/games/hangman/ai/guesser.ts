import { LETTERS, type Alphabet } from '@/core/words/alphabet';
import { boardForm } from '@/core/words/boardForm';
import { MOST_MISSES, type HangmanState } from '../rules/turns';
import { createLetterModel } from './letterModel';
import { bestLetters } from './lookAhead';

/** What anyone looking at the page can see. */
export type View = Pick<HangmanState, 'cells' | 'guesses' | 'misses'>;

export interface Question {
  readonly letter: string;
  /** How many words of the list fit what is known. */
  readonly fitting: number;
}

/** The answer is null if every letter has been asked for and a place is still empty. */
export type Guesser = (view: View) => Question | null;

export function createGuesser(spellings: readonly string[], alphabet: Alphabet): Guesser {
  const plainWord = new RegExp(`^[${LETTERS[alphabet]}]+$`);
  const words = [...new Set(spellings.map((spelling) => boardForm(spelling)))].filter((word) =>
    plainWord.test(word),
  );
  const byLikelihood = createLetterModel(words, alphabet);

  return ({ cells, guesses, misses }) => {
    const untried = LETTERS[alphabet]
      .split('')
      .filter((letter) => !guesses.some((guess) => guess.letter === letter));
    if (untried.length === 0) return null;
    const gap = `[${untried.join('')}]`;
    const pattern = new RegExp(`^${cells.map((cell) => cell ?? gap).join('')}$`);
    const fitting = words.filter((word) => word.length === cells.length && pattern.test(word));
    const best = fitting.length > 0 ? bestLetters(fitting, untried, MOST_MISSES - misses) : untried;
    // Letters that serve the list's words equally well differ for a word that it lacks.
    const letter = byLikelihood(cells, untried).find((each) => best.includes(each))!;
    return { letter, fitting: fitting.length };
  };
}
