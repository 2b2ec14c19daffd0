import { expose } from 'comlink';
import { createGuesser, type View } from '@/games/hangman/ai/guesser';
import { rememberLast } from '@/lib/rememberLast';
import type { Alphabet } from '@/words/alphabet';
import { boardForm } from '@/words/boardForm';
import type { ListLanguage } from '@/words/languages';
import { unpackEntries, type PackedEntries } from '@/words/packedEntries';

const guesserOf = rememberLast(
  (packed: PackedEntries, language: ListLanguage, alphabet: Alphabet) =>
    createGuesser(
      unpackEntries(packed).map(({ spelling }) => boardForm(spelling, language)),
      alphabet,
    ),
);

const api = {
  ask: (list: { packed: PackedEntries; language: ListLanguage; alphabet: Alphabet }, view: View) =>
    guesserOf(list.packed, list.language, list.alphabet)(view),
};

export type HangmanApi = typeof api;

expose(api);
