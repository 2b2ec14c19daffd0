import { test } from './support/journey';

test('a list goes out as homework, is tested, and its result comes back to Class', async ({
  tab,
}) => {
  async function copyLink() {
    await tab.run(
      () => void (navigator.clipboard.writeText = async (text) => (window.copied = text)),
    );
    await tab.tap('Copy the link');
    return tab.run(() => window.copied);
  }

  await tab.open('/lists');
  await tab.tap('Paste words');
  await tab.tap(/.*/, 'textarea');
  await tab.type('rabbit - hops');
  await tab.tap('Preview');
  await tab.tap('Keep the list');
  await tab.tap('Share');
  await tab.open(await copyLink());
  await tab.tap('Start practising');
  await tab.sees('A new word');

  await tab.tap('Menu');
  await tab.tap('Test');
  await tab.sees('1 of 1');
  await tab.type('rabit\n');
  await tab.tap('Send my result');
  await tab.sees('What is your name?');
  await tab.type('Zoe\n');
  const result = await copyLink();

  await tab.open(result.slice(0, -9));
  await tab.sees('This link is cut short');
  await tab.open(result);
  await tab.sees('rabbit missed by 1 of 1: rabit');
  await tab.sees('Zoe 0/1');
});
