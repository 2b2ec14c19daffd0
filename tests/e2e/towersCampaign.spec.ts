import { skilled } from '../../scripts/balance/games';
import { GUARD } from '../../src/games/towers/ai/skill';
import { newStage } from '../../src/games/towers/rules/record';
import { STAGES } from '../../src/games/towers/rules/stages';
import { button, expect, expectAccessible, expectNoScroll, test } from './support/app';
import { backUp, restore } from './support/backup';
import { storedRows, storeGames } from './support/storage';
import { nearItsEnd, rowOf, scriptedGame, sent, storedRecords, tapField } from './support/towers';

const link = (page, name) => page.getByRole('link', { name });
const title = (page) => page.getByRole('heading', { level: 1 });
const tray = (page) => page.getByRole('group', { name: 'Your units' }).getByRole('button');
const byTheGuard = (stage) => ({ record: newStage(stage, 1), player: skilled(GUARD) });

test('a first visit leads into the campaign, and one tap from home goes on with it', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./');
  await link(page, 'Towers').tap();
  await expect(page.getByRole('main').getByRole('button')).toHaveText([
    /^Spelling battle/,
    /^Campaign/,
    /^Classic/,
    /^Face to face/,
  ]);
  await expectNoScroll(page);
  await page.getByRole('button', { name: /^Campaign/ }).tap();
  await expect(page).toHaveURL(/#\/towers\/campaign$/);
  await expect(page.getByRole('img', { name: 'locked', exact: true })).toHaveCount(17);

  await link(page, 'Play stage 1').tap();
  await expect(page.getByRole('region', { name: 'Pencils!' })).toContainText(
    'The eraser rubs out the pencil',
  );
  await expectAccessible(page);
  await button(page, 'Start').tap();
  const advice = page.getByTestId('announcement');
  await expect(advice).toContainText('Eraser, at x');
  const [x, y] = (await advice.textContent()).match(/\d+/g);
  await tray(page).nth(1).tap();
  await tapField(page, Number(x), Number(y));
  await expect.poll(() => sent(page)).toEqual([`eraser ${x} ${y}`]);

  await button(page, 'Back').tap();
  await link(page, /^1\. Pencils/).tap();
  await expect(button(page, 'Carry on')).toBeVisible();
  await page.goto('./#/towers?stage=general');
  await expect(page.getByText('That stage opens when you win')).toBeVisible();
  await expect(title(page)).toHaveText('Stage 1');

  await page.goto('./');
  await expect(link(page, /^Continue/)).toContainText('Stage 1');
  const [{ id }] = await storedRows(page);
  await storeGames(page, [rowOf(id, scriptedGame(byTheGuard(STAGES[0])))]);
  await page.reload();
  await link(page, /^Towers/).tap();
  await expect(title(page)).toHaveText('Stage 2');
});

test('a stage wins stars and a unit, which outlive a reset, travel in a backup and go into a Battle', async ({
  page,
  otherPage,
}) => {
  await page.goto('./');
  await storeGames(page, [
    ...STAGES.slice(0, 4).map((stage) => rowOf(stage.id, scriptedGame(byTheGuard(stage)))),
    rowOf('fifth', nearItsEnd(byTheGuard(STAGES[4]), 10)),
  ]);
  await link(page, /^Towers/).tap();
  await button(page, 'Carry on').tap();
  await expect(page.getByRole('region', { name: 'You won!' })).toContainText(
    'In your pencil case: Sharpener',
  );
  await button(page, 'Next stage').tap();
  await expect(page.getByRole('region', { name: 'Hold on!' })).toContainText(
    'Their towers are tougher',
  );
  await expect(page.getByRole('timer')).toHaveText('1:00');

  await page.goto('./#/stats');
  await button(page, 'Reset the statistics').tap();
  await button(page, 'Reset').tap();
  await restore(otherPage, await backUp(page));
  await expect(otherPage.getByText('Restored.')).toBeVisible();
  await otherPage.goto('./#/towers/campaign');
  await expect(link(otherPage, /^5\. The sharpener/)).toHaveAccessibleName(/[23] stars of three/);
  await link(otherPage, 'Play stage 6').tap();

  await button(otherPage, 'Menu').tap();
  await otherPage.getByRole('button', { name: /^New game/ }).tap();
  await otherPage.getByRole('radio', { name: 'Battle' }).check();
  const sheet = otherPage.getByRole('dialog');
  await expect(button(sheet, 'Ruler: win stage 9 of the campaign')).toBeDisabled();
  await button(sheet, 'Eraser').tap();
  await expect(button(sheet, 'Start')).toBeDisabled();
  await button(sheet, 'Sharpener').tap();
  await expectAccessible(otherPage);
  await button(sheet, 'Start').tap();
  await expect
    .poll(async () =>
      (await storedRecords(otherPage)).filter(({ opponent }) => opponent.type === 'computer'),
    )
    .toMatchObject([{ mode: 'battle', hands: { player: ['pencil', 'plane', 'sharpener'] } }]);
});
