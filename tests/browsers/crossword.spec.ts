import { readFileSync } from 'node:fs';
import { test } from './support/journey';

const { begun } = JSON.parse(readFileSync('tests/fixtures/crossword/records-v1.json', 'utf8'));

test('a crossword is solved, and the next is made', async ({ tab, resume }) => {
  await resume('crossword', begun);
  for (const letter of 'ΑΡΝΙ') await tab.tap(letter);
  await tab.sees('Σβήνει το μολύβι');
  await tab.type('om');
  await tab.sees('2 of 3 words without help');
  await tab.tap('Next crossword');
  await tab.sees(/0\/1\d/);
});

test('sheets to print are drawn', async ({ tab }) => {
  await tab.open('/print?list=en-food');
  await tab.sees('Crossword · 1 of');
  await tab.tap('Word search');
  await tab.sees('Circle the words');
});
