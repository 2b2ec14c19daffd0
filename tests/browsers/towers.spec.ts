import { skilled } from '../../scripts/balance/games';
import { GUARD } from '../../src/games/towers/ai/skill';
import { newStage } from '../../src/games/towers/rules/record';
import { STAGES } from '../../src/games/towers/rules/stages';
import { coloursOnField, nearItsEnd, scriptedGame } from '../e2e/support/towers';
import { expect, test } from './support/journey';

test('Towers is drawn, and runs to its end', async ({ tab, resume }) => {
  await resume('towers', nearItsEnd({}, 60));
  await tab.tap('Carry on');
  await expect.poll(() => tab.run(coloursOnField)).toBeGreaterThan(50);
  await tab.sees('You won');
  await tab.tap('Play again');
  await tab.sees('3:00');
  // The middle of the field is its moat.
  await tab.tap(/./, '[role="application"]');
  await tab.sees('Tap on your own bank');
  await tab.type('1\n');
  await tab.sees(/2:5\d/);
});

test('a stage of the campaign is won, and its stars open the next', async ({ tab, resume }) => {
  const byTheGuard = { record: newStage(STAGES[0], 1), player: skilled(GUARD) };
  await resume('towers', nearItsEnd(byTheGuard, 10));
  await tab.tap('Carry on');
  await tab.tap('Campaign');
  await tab.sees('3/54');
  await tab.tap('Play stage 2');
  await tab.tap('Start');
  await tab.type('1\n');
  await tab.sees(/2:5\d/);
});

test('the field is drawn anew when the phone is turned', async ({ tab, resume }) => {
  const isFieldWide = () => {
    const { width, height } = document.querySelector('canvas');
    return width > height;
  };
  await resume('towers', scriptedGame({ toTick: 100 }));
  await expect.poll(() => tab.run(coloursOnField)).toBeGreaterThan(50);
  expect(await tab.run(isFieldWide)).toBe(false);

  await tab.resize(900, 500);
  await expect.poll(() => tab.run(isFieldWide)).toBe(true);
  await expect.poll(() => tab.run(coloursOnField)).toBeGreaterThan(50);
});
