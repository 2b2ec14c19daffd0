import { readFileSync } from 'node:fs';
import { test } from './support/journey';

const released = (file) => readFileSync(`tests/fixtures/${file}`, 'utf8').trim();

test('a list’s link is followed, and the link made from it opens too', async ({ tab }) => {
  await tab.open(`${released('lists/released/link.txt').slice(1)}).`);
  await tab.sees('η γάτα');
  await tab.tap('Keep the list');
  await tab.run(
    () => void (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await tab.tap('Share');
  await tab.tap(/^As homework/);
  await tab.tap('Copy the link');
  await tab.open(await tab.run(() => window.copied));
  await tab.sees(/2 words · Greek/);
});

test('a friend’s move is followed', async ({ tab }) => {
  await tab.open(`/duel/move/${released('duel/link-v1.txt')}`);
  await tab.sees('Pass');
});
