import { expect, test } from 'vitest';
import { withoutAnswer } from '@/core/words/withoutAnswer';

test.each([
  ['ball', 'A Football is a ball', 'A Foot___ is a ___'],
  ['ήλιος', 'Ο ΗΛΙΟΣ λάμπει', 'Ο ___ λάμπει'],
  ['γάτα', 'Η γάτα 🐈'.normalize('NFD'), 'Η ___ 🐈'],
  ['ice cream', 'Ice-cream is cold', '___ is cold'],
  ['give up', 'Never give up, give in', 'Never ___, give in'],
  ['Straße', 'Große Strasse, kleine Straße', 'Große ___, kleine ___'],
  ['ant', 'Ants are no giants, and have no antlers', '___s are no giants, and have no antlers'],
  ['ox', 'An ox breathes oxygen, like oxen', 'An ___ breathes oxygen, like oxen'],
  ['taxi', 'Taxi!', undefined],
  ['cat', '🐈', '🐈'],
])('%s is hidden in its clue "%s"', (answer, clue, shown) => {
  expect(withoutAnswer(clue, answer)).toBe(shown);
});
