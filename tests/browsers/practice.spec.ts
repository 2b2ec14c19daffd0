import { readFileSync } from 'node:fs';
import { test } from './support/journey';

const round = JSON.parse(readFileSync('tests/fixtures/practice/round-v1.json', 'utf8'));

test('a round of Practice is corrected and finished, and its mistake is remembered', async ({
  tab,
  resume,
}) => {
  await resume('practice', round);
  await tab.sees('It goes with “die”.');
  await tab.type('die Katze\n');
  await tab.tap('die');
  await tab.sees('Write the word');
  await tab.type('Katze\n');
  await tab.sees('Only my mistakes');

  await tab.open('/lists');
  await tab.tap(/^My tricky words/);
  await tab.sees('0 known, 1 being learnt');
  await tab.tap('Practice');
  await tab.sees('η γάτα');
});
