import { test } from './support/journey';

test('Number Guess is won by the keypad and the keyboard', async ({ tab, resume }) => {
  const run = { games: 0, wins: 0, fewestTries: null, triesInWins: 0 };
  const record = { level: 'normal', low: 1, high: 100, tries: 7, secret: 27, moves: [], run };
  await resume('guess', record);
  for (const key of ['5', '0', 'Guess']) await tab.tap(key);
  await tab.sees('Lower');
  await tab.type('27\n');
  await tab.sees('in 2 tries');
});
