import { readFileSync } from 'node:fs';
import { newFaceToFace } from '../../src/games/towers/rules/record';
import { button, expect, expectAccessible, expectNoScroll, test } from './support/app';
import { reloadOnceSaved, storeGames } from './support/storage';
import { fingersOn, middleOf, onField, openTowers, rowOf, sent } from './support/towers';

const { record } = JSON.parse(readFileSync('tests/fixtures/towers/face-to-face-2.json', 'utf8'));

const icon = (page, side, kind) =>
  page.getByRole('group', { name: `${side}’s units` }).getByRole('button', { name: kind });

/** By how many degrees, clockwise, an element is turned on the screen. */
const turnOf = (locator) =>
  locator.evaluate((element) => {
    let degrees = 0;
    for (let each = element; each; each = each.parentElement)
      degrees += parseFloat(getComputedStyle(each).rotate) || 0;
    return Math.round(degrees);
  });

for (const [device, viewport, turns] of [
  ['phone', { width: 320, height: 568 }, [0, 180]],
  ['tablet on its side', { width: 1180, height: 820 }, [90, 270]],
]) {
  test(`on a ${device}, two people get ready, tap and drag at the same moment`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await openTowers(page);
    await button(page, 'Classic · Easy').tap();
    await page.getByRole('radio', { name: 'Face to face' }).check();
    await button(page, 'Start').tap();
    const ready = ['Blue', 'Red'].map((side) =>
      page.getByRole('button', { name: `${side}: Ready` }),
    );
    const pencils = ['Blue', 'Red'].map((side) => icon(page, side, 'Pencil'));
    await expect
      .poll(() => Promise.all([...ready, ...pencils].map(turnOf)))
      .toEqual([...turns, ...turns]);
    await expectNoScroll(page);
    for (const each of ready) await each.tap({ trial: true });

    const touch = await fingersOn(page);
    async function bothTap(points) {
      await touch('touchStart', await Promise.all(points));
      await touch('touchEnd');
    }
    await bothTap(ready.map(middleOf));
    await expect(page.getByRole('timer')).toHaveText(/^2:/);
    await bothTap([onField(page, 2, 20), onField(page, 14, 12)]);
    await touch('touchStart', [
      await middleOf(icon(page, 'Blue', 'Eraser')),
      await middleOf(icon(page, 'Red', 'Paper plane')),
    ]);
    await touch('touchMove', [await onField(page, 12, 22), await onField(page, 4, 10)]);
    await touch('touchEnd');
    await expect.poll(() => sent(page, 'player')).toEqual(['pencil 2 20', 'eraser 12 22']);
    await expect.poll(() => sent(page, 'opponent')).toEqual(['pencil 14 12', 'plane 4 10']);

    await reloadOnceSaved(page);
    await expect(button(page, 'Carry on')).toHaveCount(2);
  });
}

test('the clock waits for both, and one keyboard serves two', async ({ page }) => {
  await openTowers(page);
  await storeGames(page, [{ ...rowOf('pair', newFaceToFace('classic')), status: 'dealt' }]);
  await page.goto('./#/towers?game=pair');
  await page.getByRole('button', { name: 'Blue: Ready' }).waitFor();
  for (const key of ['Space', 'Space', '2', 'KeyA', '0', 'ArrowRight'])
    await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Blue: Waiting' })).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText('3:00');
  for (const key of ['Enter', 'Enter', 'Space']) await page.keyboard.press(key);
  await expect
    .poll(async () => [await sent(page), await sent(page, 'opponent')])
    .toEqual([['eraser 6 20'], ['plane 10 12']]);
});

test('each end is told its own result, and the replay and My games name the winner', async ({
  page,
}) => {
  const tick = record.tick - 10;
  await openTowers(page, {
    ...record,
    tick,
    spawns: record.spawns.filter((spawn) => spawn.tick < tick),
  });
  await button(page, 'Carry on').first().tap();
  const why = 'Red knocked down Blue’s green tower';
  await expect(page.getByRole('region', { name: 'Red: You won!' })).toContainText(why);
  await expect(page.getByRole('region', { name: 'Blue: You lost' })).toContainText(why);
  await expectAccessible(page);

  await button(page, 'Replay').first().tap();
  const position = page.getByRole('slider');
  await position.fill(await position.getAttribute('max'));
  await expect(page.getByRole('main').getByRole('status')).toHaveText(
    new RegExp(`Red won\\s*${why}`),
  );
  await page.goto('./#/games');
  await expect(page.getByRole('link', { name: /^Towers/ })).toContainText(
    /Red.*Battle · Face to face/,
  );
});
