import { REFERENCE } from '../e2e/support/duel';
import { test } from './support/journey';

test('Word Duel is played to its end with a hint', async ({ tab, resume }) => {
  const moves = REFERENCE.moves.slice(0, -1);
  await resume('duel', { ...REFERENCE, moves, opponent: 'person', seat: 0 });
  await tab.tap('Hint');
  await tab.sees('Ask again');
  await tab.tap('Hint');
  await tab.tap(/^Play \+/);
  await tab.sees('No word fits any more.');
});

test('the dictionary judges a word, and the computer answers it', async ({ tab }) => {
  await tab.run(() => (localStorage['tetradio:duel.options'] = '{"words":"open"}'));
  await tab.open('/duel');
  await tab.tap('Your word');
  await tab.type('zzzq');
  await tab.sees('ZZZQ is not in the dictionary');
  await tab.type('\b\b\b\bowls');
  await tab.tap(/^Play \+/);
  await tab.sees('Move 2 of 10');
});
