import { test } from './support/journey';

test('Hangman is won, and deals the next word', async ({ tab, resume }) => {
  await resume('hangman', {
    mode: 'solo',
    listId: 'en-everyday',
    word: { spelling: 'pelican', secret: 'PELICAN' },
    isClueShown: false,
    fromMemory: false,
    moves: [...'PELI'],
  });
  for (const letter of 'QCAN') await tab.tap(letter);
  await tab.sees('pelican');
  await tab.tap('Next word');
  await tab.tap('E');
});
