import { expect, test } from 'vitest';
import { t } from '@/platform/messages';

test.each([
  ['Μαρία', 'Μαρία: more'],
  ['Eve\u202Eabc', 'Eveabc: more'],
  ['\u2069\u2067Eve\u200F', 'Eve: more'],
  ['مريم', '\u2068مريم\u2069: more'],
])('the name %j cannot turn a sentence round', (name, sentence) => {
  expect(t('more', { name })).toBe(sentence);
});
