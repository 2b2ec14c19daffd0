import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardForm } from '@/core/words/boardForm';

test.each([
  ['ΘΕΟΣ', ['θεός', 'θεοσ', 'ΘΕΌΣ', 'θεὸς', 'θεός'.normalize('NFD'), ' θε\u00adός\u200b ']],
  ['ΠΡΩΤΕΙΝΗ', ['πρωτεΐνη']],
  ['ΝΕΡΑΙΔΑ', ['νεράιδα']],
  ['ΩΔΗ', ['ᾠδή']],
  ['ΑΛΟΓΟ', ['΄Αλογο', 'άλoγo']],
  ['ΕΥΡΩΠΗ', ['Eυρώπη']],
  ['ΕΙΝΑΙ', ['είvαι']],
  ['ΜΗΛΟ', ['µήλο', 'MHΛO']],
  ['TAXI', ['taxi', 'TAXI', 'Τaxi']],
  ['CAFE', ['café']],
  ['ICE-CREAM', ['ice-cream', 'ice‑cream', 'an ice-cream']],
  ['ΚΑΛΗ ΧΡΟΝΙΑ', ['καλή χρονιά', 'καλή\u00a0 χρονιά']],
  ["LET'S", ['let’s', "let's", 'let´s']],
  ['ΔΡΟΜΟΣ', ['ο δρόμος', 'δρόμος, ο', 'δρόμος (ο)', '(ο) δρόμος', 'O δρόμος', 'δρόμος,ο']],
  ['ΓΙΑΤΡΟΣ', ['ο/η γιατρός', 'γιατρός (ο, η)']],
  ['ROAD', ['the road', 'a road', 'road, the']],
  ['THE LONG ROAD', ['the long road']],
  ['VITAMIN A', ['vitamin A']],
  ['ΤΟ', ['το']],
])('%s', (form, spellings) => {
  expect(spellings.map((spelling) => boardForm(spelling))).toEqual(spellings.map(() => form));
});

test('a Greek word gives one capital a letter, however it is composed', () => {
  const letter = fc.constantFrom(...'αάἀᾶβγεέηήῃιίϊΐοόσςυύϋΰωώΆΈΪΣΏ');
  fc.assert(
    fc.property(fc.string({ unit: letter, minLength: 1 }), (word) => {
      expect(boardForm(word)).toMatch(new RegExp(`^[Α-Ω]{${word.length}}$`));
      expect(boardForm(word.normalize('NFD'))).toBe(boardForm(word));
    }),
    { seed: 1 },
  );
});
