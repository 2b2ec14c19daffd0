import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contentsOf, isIntact, sealed } from '@/core/lib/seal';
import { LETTERS } from '@/core/words/alphabet';
import { packDictionary, dictionaryIn } from '@/core/words/dictionaryFile';

const wordOf = (letters, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength, size: 'max' });
// Few letters make words that share beginnings, and that are the beginnings of others.
const word = fc.oneof(
  wordOf('ΑΒΩ', 6),
  wordOf('AZ', 21),
  wordOf(LETTERS.greek, 21),
  wordOf(LETTERS.latin, 21),
);
const words = fc.array(word, { maxLength: 300, size: 'max' });

const knownAmong = (file, forms) => forms.filter(dictionaryIn(file).has);

describe('a dictionary file', () => {
  test('has its words and no others', () => {
    fc.assert(
      fc.property(words, fc.array(fc.oneof(word, fc.string())), (held, others) => {
        const nearMisses = held.flatMap((form) => [form.slice(0, -1), form + form.at(-1)]);
        const asked = [...held, ...nearMisses, ...others];
        const expected = new Set(held);
        expect(knownAmong(packDictionary(held), asked)).toEqual(
          asked.filter((form) => expected.has(form)),
        );
      }),
      { numRuns: 50 },
    );
  });

  test('is the same whatever the order of its words, and their repeats', () => {
    fc.assert(
      fc.property(words, (held) => {
        expect(packDictionary([...held.toReversed(), ...held])).toEqual(packDictionary(held));
      }),
      { numRuns: 20 },
    );
  });

  test('leaves out what no board can hold', () => {
    const longest = 'Ω'.repeat(21);
    const forms = ['', 'Α', 'ΓΗ', longest, `${longest}Ω`, 'ICE-CREAM', 'γη', 'ΓΗS'];
    expect(knownAmong(packDictionary(forms), forms)).toEqual(['ΓΗ', longest]);
  });

  test('of version 1 still opens', () => {
    const file = readFileSync('tests/fixtures/dictionary/el.v1.bin');
    expect(isIntact(file)).toBe(true);
    expect(knownAmong(file, ['ΓΑΤ', 'ΓΑΤΑ', 'ΓΑΤΕΣ', 'ΩΡΑ'])).toEqual(['ΓΑΤΑ', 'ΓΑΤΕΣ', 'ΩΡΑ']);
  });
});

test('a seal holds for the whole file, and breaks if it is cut short or a byte changes', () => {
  fc.assert(
    fc.property(
      fc.uint8Array(),
      fc.nat(),
      fc.integer({ min: 1, max: 255 }),
      (contents, n, flip) => {
        const file = sealed(contents);
        const at = n % file.length;
        expect(isIntact(file)).toBe(true);
        expect(contentsOf(file)).toEqual(contents);
        expect(isIntact(file.subarray(0, at))).toBe(false);
        expect(isIntact(file.with(at, file[at] ^ flip))).toBe(false);
      },
    ),
  );
});
