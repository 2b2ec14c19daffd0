import { recordWith } from '../unit/tiles/support';
import { test } from './support/journey';

test('Tiles judges a word by its dictionary, and scores it', async ({ tab, resume }) => {
  await resume('tiles', recordWith('TRAINEDOGVVWUQIIUUOE'));
  await tab.sees('Swap');
  await tab.type('tnr');
  await tab.sees('TNR is not in the dictionary.');
  await tab.type('\b\brain');
  await tab.sees('TRAIN (1+1+1+2+1)×2 = 12');
});
