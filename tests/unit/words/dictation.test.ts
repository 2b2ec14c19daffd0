import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markDictation } from '@/core/marking/dictation';

const GREEK = { language: 'el', accents: true, capitals: true };
const RAIN = 'Όταν βρέχει, μένουμε στο σπίτι.';
const counts = (typed, sentence = RAIN) => {
  const { mistakes, capitals, punctuation } = markDictation(typed, sentence, GREEK);
  return [mistakes, capitals, punctuation];
};

test.each([
  [RAIN, 0, 0, 0],
  ['Όταν  βρέχει ,μένουμε στo σπίτι .', 0, 0, 0],
  ['Όταν βρέχι, μένουμε στο σπίτι.', 1, 0, 0],
  ['Όταν βρέχει, μένουμε σπίτι.', 1, 0, 0],
  ['Όταν βρέχει, μένουμε όλοι στο σπίτι.', 1, 0, 0],
  ['Όταν βρέχει, μένου με στο σπίτι.', 1, 0, 0],
  ['Όταν βρέχει, μένουμε στοσπίτι.', 1, 0, 0],
  ['Όταν βρέχει, μένουμε στο.', 1, 0, 0],
  ['όταν βρέχει, μένουμε στο Σπίτι.', 0, 2, 0],
  ['Όταν βρέχει μένουμε στο σπίτι', 0, 0, 2],
  ['οταν βρέχει. μένουμε στο σπίτη.', 2, 1, 1],
])('"%s" has %i mistakes, %i of capitals and %i of punctuation', (typed, ...expected) => {
  expect(counts(typed)).toEqual(expected);
});

test('the misspelt words are named, with what was typed', () => {
  expect(markDictation('Όταν βρέχι, μένουμε σπίτι.', RAIN, GREEK).missed).toEqual([
    { word: 'βρέχει', typed: 'βρέχι' },
    { word: 'στο', typed: '' },
  ]);
});

test('an elision is one word, with or without its space, and any kind of apostrophe or quote will do', () => {
  expect(counts('Είπε: "Σ\'αγαπώ πολύ".', 'Είπε: «Σ’ αγαπώ πολύ».')).toEqual([0, 0, 0]);
});

const word = fc.string({ unit: fc.constantFrom(...'αεηιοκλμντ'), minLength: 2, maxLength: 7 });
const words = fc.uniqueArray(word, { minLength: 3, maxLength: 12 });
const EDITS = {
  'left out': (all, at) => all.toSpliced(at, 1),
  added: (all, at) => all.toSpliced(at, 0, 'ξξ'),
  split: (all, at) => all.toSpliced(at, 1, all[at][0], all[at].slice(1)),
  joined: (all, at) => all.toSpliced(at, 2, all[at] + all[at + 1]),
  misspelt: (all, at) => all.with(at, `${all[at]}ξ`),
};

test.each(Object.keys(EDITS))('a word that is %s costs one mistake, wherever it is', (edit) => {
  fc.assert(
    fc.property(words, fc.nat(), (all, place) => {
      const typed = EDITS[edit](all, place % (all.length - 1));
      expect(counts(`${typed.join(' ')}.`, `${all.join(' ')}.`)).toEqual([1, 0, 0]);
    }),
  );
});

test('capitals and punctuation are counted apart, and never as spelling', () => {
  fc.assert(
    fc.property(words, fc.infiniteStream(fc.tuple(fc.boolean(), fc.boolean())), (all, stream) => {
      const slips = all.map(() => stream.next().value);
      const typed = all.map(
        (each, at) =>
          (slips[at][0] ? each[0].toUpperCase() + each.slice(1) : each) + (slips[at][1] ? ',' : ''),
      );
      const count = (kind) => slips.filter((slip) => slip[kind]).length;
      expect(counts(typed.join(' '), all.join(' '))).toEqual([0, count(0), count(1)]);
    }),
  );
});
