import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hangmanRules } from '@/games/hangman/rules/turns';
import { validateRecord } from '@/core/lib/game';
import { matchAfter, NEW_MATCH, readSecret } from '@/games/hangman/rules/match';
import { hangmanGame } from '@/games/hangman/game';
import { letterOfKey } from '@/kit/letterGrid/physicalKeys';
import { replay } from '@/core/lib/turns';
import { LETTERS } from '@/core/words/alphabet';
import { askedWord } from '@/games/hangman/rules/study';
import { boardForm } from '@/core/words/boardForm';
import { mark } from '@/core/marking/marking';
import stored from '../../fixtures/hangman/records-v1.json';

const round = (typed, letters, fromMemory = false) => ({
  mode: 'pair',
  match: NEW_MATCH,
  word: readSecret(typed).value,
  fromMemory,
  moves: [...letters],
});
const played = (...args) => replay(hangmanRules, round(...args)).value;
const shown = ({ cells }) => cells.map((cell) => cell ?? '*').join('');

describe('a round', () => {
  test.each([
    ['', '*****', 0],
    ['A', '*****', 1],
    ['AE', '*E***', 1],
    ['AET', '*E***', 2],
    ['AETL', '*ELL*', 2],
    ['AETLT', '*ELL*', 3],
  ])('the reference game after "%s" shows %s with %i misses', (letters, text, misses) => {
    const state = played('hello', letters, true);
    expect([shown(state), state.misses]).toEqual([text, misses]);
  });

  test('from memory, a repeated right letter changes nothing', () => {
    const state = played('hello', 'LL', true);
    expect([shown(state), state.misses, state.guesses[1].result]).toEqual(['**LL*', 0, 'known']);
  });

  test.each([
    ['L', 'tried'],
    ['T', 'tried'],
    ['Α', 'not-a-letter'],
    ['AB', 'not-a-letter'],
    ['', 'not-a-letter'],
  ])('refuses "%s" as %s', (letter, reason) => {
    expect(hangmanRules.apply(played('hello', 'LT'), letter).error).toBe(reason);
  });

  test.each([
    ['σάς', 'ΑΣ', 'ΣΑΣ'],
    ['πρωτεΐνη', 'Ι', '*****Ι**'],
    ['ice-cream let’s', '', "***-***** ***'*"],
  ])('%s with %s shows %s', (secret, letters, text) => {
    expect(shown(played(secret, letters))).toBe(text);
  });

  test('is solved exactly when its last letter comes before the sixth miss', () => {
    const letters = [...LETTERS.greek];
    const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 20 });
    fc.assert(
      fc.property(word, fc.shuffledSubarray(letters, { minLength: 24 }), (secret, order) => {
        const end = order.reduce(
          (state, letter) => hangmanRules.apply(state, letter).value ?? state,
          played(secret, ''),
        );
        const needed = order.slice(
          0,
          order.findLastIndex((letter) => secret.includes(letter)),
        );
        const misses = needed.filter((letter) => !secret.includes(letter)).length;
        expect([end.status, end.misses]).toEqual(misses < 6 ? ['solved', misses] : ['hanged', 6]);
      }),
    );
  });

  test.each([[[1]], [[4]]])(
    'the place %j cannot be marked when taken or past the end',
    (places) => {
      const state = replay(hangmanRules, stored.computer).value;
      expect(hangmanRules.apply(state, { letter: 'K', places }).error).toBe('wrong-places');
    },
  );
});

describe('two players', () => {
  test.each([
    [' καλή   χρονιά ', 'ΚΑΛΗ ΧΡΟΝΙΑ'],
    ['the end', 'THE END'],
    ['Eυρώπη', 'ΕΥΡΩΠΗ'],
    ['ά'.normalize('NFD').repeat(20), 'Α'.repeat(20)],
  ])('"%s" is the secret %s', (typed, secret) => {
    expect(readSecret(typed).value.secret).toBe(secret);
  });

  test.each([
    ['  ', 'empty'],
    ['--', 'empty'],
    ['a'.repeat(21), 'long'],
    ['r2d2', 'digits'],
    ['good μέρα', 'mixed'],
    ['καλημέραworld', 'mixed'],
    ['привет', 'symbols'],
    ['hi!', 'symbols'],
  ])('"%s" is refused as %s', (typed, fault) => {
    expect(readSecret(typed).error).toBe(fault);
  });

  test('the winner of a round scores, and they change places', () => {
    expect(matchAfter(NEW_MATCH, played('a', 'A'))).toEqual({ score: [0, 1], guesser: 0 });
    expect(matchAfter(NEW_MATCH, played('z', 'ABCDEF'))).toEqual({ score: [1, 0], guesser: 0 });
    expect(matchAfter(NEW_MATCH, played('z', 'A'))).toEqual(NEW_MATCH);
  });
});

/** The slip that the spelling step names, which must agree with what the round logs. */
function verdictOn(typed, spelling, language) {
  const record = {
    ...stored.solo,
    word: { secret: boardForm(spelling, language), spelling },
    language,
    typed,
  };
  const slip = mark(typed, spelling, askedWord(record).conventions).segments.find(
    (each) => each.slip,
  )?.slip;
  const [, written] = hangmanGame.answers({ record, state: { status: 'solved' } });
  expect(written).toMatchObject({ step: 'write', typed, result: slip ? 'wrong' : 'right' });
  return slip ?? 'right';
}

test.each([
  ['θεός', 'θεός', 'right'],
  [' Θεός '.normalize('NFD'), 'θεός', 'right'],
  ['δρόμος', 'ο δρόμος', 'right'],
  ['ο δρόμος', 'δρόμος, ο', 'right'],
  ['θεός', 'ΘΕΟΣ', 'right'],
  ['άνθρωπος', 'ἄνθρωπος', 'right'],
  ['Ευρώπη', 'Eυρώπη', 'right'],
  ["let's", 'let’s', 'right'],
  ['θεος', 'θεός', 'accent'],
  ['ποτέ', 'πότε', 'accent'],
  ['πρωτείνη', 'πρωτεΐνη', 'diaeresis'],
  ['cafe', 'café', 'accent'],
  ['θεόσ', 'θεός', 'sigma'],
  ['θαιός', 'θεός', 'sound'],
])('writing "%s" for %s: %s', (typed, spelling, verdict) => {
  expect(verdictOn(typed, spelling, 'el')).toBe(verdict);
});

test.each([
  ['de', 'Hund', 'der Hund, -e', 'right'],
  ['fr', 'ecole', 'l’école', 'accent'],
  ['en', 'arrive', 'to arrive (v)', 'right'],
  ['es', 'menudo', 'a menudo', 'missing'],
])('in %s, writing "%s" for %s: %s', (language, typed, spelling, verdict) => {
  expect(verdictOn(typed, spelling, language)).toBe(verdict);
});

test.each([
  ['c', 'KeyC', 'greek', 'Ψ'],
  ['ς', 'KeyW', 'greek', 'Σ'],
  ['ά', 'KeyA', 'greek', 'Α'],
  ['q', 'KeyQ', 'greek', undefined],
  ['ς', 'KeyW', 'latin', 'W'],
  [';', 'KeyQ', 'latin', 'Q'],
  ['a', 'KeyQ', 'latin', 'A'],
  ['Enter', 'Enter', 'latin', undefined],
])('the key %s at %s is, in %s, %s', (key, code, alphabet, letter) => {
  expect(letterOfKey({ key, code }, alphabet)).toBe(letter);
});

describe('stored records', () => {
  test.each([
    ['solo', '*Α*Α', 1],
    ['pair', "*E*'* **", 2],
    ['computer', '*OO*', 1],
  ])('version 1 of %s opens', (mode, text, misses) => {
    const summary = hangmanGame.summary(validateRecord(hangmanGame, stored[mode]));
    expect(summary).toEqual({ shown: text, misses });
  });

  test.each([{ moves: ['Α', 'Α'] }, { word: null }, { word: { secret: '12', spelling: '12' } }])(
    '%j is damage',
    (change) => {
      expect(validateRecord(hangmanGame, { ...stored.solo, ...change })).toBeNull();
    },
  );
});
