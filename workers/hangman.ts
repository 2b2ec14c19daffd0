import { expose } from 'comlink';
import { createGuesser, type Guesser, type Question, type View } from '@/games/hangman/ai/guesser';
import type { Alphabet } from '@/words/alphabet';

let known: { listId: string; guess: Guesser } | undefined;

const api = {
  knows: (listId: string): boolean => known?.listId === listId,

  /** `spellings` has one a line: a single string crosses over without stalling the page. */
  learn(listId: string, spellings: string, alphabet: Alphabet): void {
    known = { listId, guess: createGuesser(spellings.split('\n'), alphabet) };
  },

  ask(view: View): Question | null {
    if (!known) throw new Error('No list has been learnt');
    return known.guess(view);
  },
};

export type HangmanApi = typeof api;

expose(api);
