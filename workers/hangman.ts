import { expose } from 'comlink';
import { createGuesser, type View } from '@/games/hangman/ai/guesser';
import { rememberLast } from '@/core/lib/rememberLast';
import type { Alphabet } from '@/core/words/alphabet';
import { boardForm } from '@/core/words/boardForm';
import type { ListLanguage } from '@/core/words/languages';
import { unpackEntries, type PackedEntries } from '@/core/words/packedEntries';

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
