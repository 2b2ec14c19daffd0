import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardForm } from '@/core/words/boardForm';
import { dictionaryIn } from '@/core/words/dictionaryFile';
import { builtDictionary } from '../../../scripts/build/dictionaries';

test.each([
  {
    language: 'el',
    words: 'θάλασσες γράφοντας ωραιότερος πρωτεΐνη νεράιδας ηλεκτροκαρδιογράφημα του',
    others: 'Θεσσαλονίκη Γιώργος ΟΤΕ κλπ χλμ τηλ κβο θάλασα cat',
  },
  {
    language: 'en',
    words: 'mice running colour color café quizzes ox aw ed bot bro za qi pawn',
    others: 'London Westralians kHz kb ts gre runing γάτα',
  },
])(
  'the $language dictionary has inflected and everyday words, but no names or abbreviations',
  async ({ language, words, others }) => {
    const dictionary = dictionaryIn(await builtDictionary(language));
    const has = (spelling) => dictionary.has(boardForm(spelling));
    const everyday = readFileSync(`public/lists/${language}/everyday.txt`, 'utf8').match(/.+/g);

    expect([...words.split(' '), ...everyday].filter((word) => !has(word))).toEqual([]);
    expect(others.split(' ').filter(has)).toEqual([]);
  },
);
