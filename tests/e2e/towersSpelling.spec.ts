import { turnOf } from '../../src/core/questions/round';
import { bellRound } from '../../src/games/towers/rules/quiz';
import { worldOf } from '../../src/games/towers/rules/record';
import { button, expect, expectAccessible, expectNoScroll, goOffline, test } from './support/app';
import { keepFile, textFile } from './support/lists';
import { tapOut, task } from './support/practice';
import { reloadOnceSaved, storedRows } from './support/storage';
import { tapField } from './support/towers';

const bell = (page) => page.getByRole('region', { name: 'The bell!' });
const result = (page) => page.getByRole('region', { name: /You won|You lost|A draw/ });
const tray = (page) => page.getByRole('group', { name: 'Your units' });
const saved = async (page) => (await storedRows(page)).find(({ game }) => game === 'towers').record;

/** Shortens the praise and the ringing, and runs the field at `window.pace` times its speed. */
const hurry = (page) =>
  page.addInitScript(() => {
    const [now, later] = [performance.now.bind(performance), setTimeout];
    let [real, shown] = [0, 0];
    performance.now = () => {
      const passed = now() - real;
      real += passed;
      return (shown += passed * (window.pace ?? 1));
    };
    window.setTimeout = (work, delay) => later(work, delay >= 300 && delay <= 1100 ? 30 : delay);
  });

/** Answers the question that the saved game has open, by touch. */
async function answer(page, isRight = true) {
  const { quiz } = await saved(page);
  const { word, question, mistake } = turnOf(bellRound(quiz));
  const shown = await task(page).elementHandle();
  if (question.gap && !mistake) {
    const { choices, hidden } = question.gap;
    await button(
      bell(page),
      choices.find(({ fills }) => (fills === hidden) === isRight).label,
    ).tap();
  } else {
    await tapOut(page, word.spelling);
    await button(page, 'Check').tap();
  }
  await shown.waitForElementState('hidden');
  await expect(page.locator('.praise')).toHaveCount(0);
  await expect.poll(async () => (await saved(page)).quiz.moves.length).toBe(quiz.moves.length + 1);
}

/** Answers every bell rightly and sends its golden units, until the battle is over. */
async function playToTheEnd(page) {
  const golden = tray(page).getByRole('button', { name: /golden/ });
  const halt = bell(page).or(result(page));
  while (await bell(page).isVisible()) {
    while (turnOf(bellRound((await saved(page)).quiz))) await answer(page);
    await expectNoScroll(page);
    await page.evaluate(() => (window.pace = 0.2));
    await button(page, 'To battle!').tap();
    await expect(button(page, 'To battle!')).toBeHidden();
    // A tower may fall between two taps, and bring a bell or the end.
    for (let held; (held = await golden.count()) > 0 && !(await halt.isVisible());) {
      await tapField(page, 4 * held, 18);
      await expect.poll(async () => (await golden.count()) < held || halt.isVisible()).toBe(true);
    }
    await page.evaluate(() => (window.pace = 40));
    await halt.waitFor();
  }
}

/** Starts a battle from the screen of a new list, and gives that screen's address. */
async function startOnAList(page) {
  await keepFile(page, textFile('Week.txt', 'bee\tμέλισσα\negg\tαυγό\nsea\tθάλασσα'));
  const list = page.url();
  await page.getByRole('link', { name: 'Towers' }).tap();
  await button(page, 'Start').tap();
  await task(page).waitFor();
  return list;
}

test('a spelling battle at 320 px, offline, outlives a kill at a bell, replays, and counts in Practice', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await hurry(page);
  await goOffline(page, site);
  await startOnAList(page);
  await answer(page);
  await answer(page, false);
  await reloadOnceSaved(page);
  await expect(page.getByTestId('correction')).toBeVisible();
  await expect(bell(page).getByRole('img', { name: 'One golden unit!' })).toBeVisible();
  await expectAccessible(page);
  await playToTheEnd(page);

  const record = await saved(page);
  const { words, prizes } = record.quiz;
  expect(prizes.slice(0, 2).map((kinds) => kinds.join())).toEqual([
    'pencil,plane',
    'pencil,eraser,plane',
  ]);
  expect(words[4].spelling).toBe(words[1].spelling);
  await expect(result(page)).toContainText(`${words.length - 1} of ${words.length} right`);
  expect(worldOf(record).bells.held.length).toBeLessThan(words.length - 3);
  const events = (await storedRows(page, 'events')).filter(({ step }) => step !== 'copy');
  expect(events.map(({ subject, result }) => `${subject} ${result}`)).toEqual(
    words.map(({ spelling }, place) => `en/${spelling} ${place === 1 ? 'wrong' : 'right'}`),
  );

  const reason = await result(page).getByRole('status').innerText();
  await button(page, 'Replay').tap();
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('main').getByRole('status')).toContainText(reason);
  const hitPoints = worldOf(record).towers.map((tower) => String(tower.hitPoints));
  const score = page.getByRole('main').getByRole('listitem').locator('strong');
  await expect(score).toHaveText([...hitPoints.slice(3), ...hitPoints.slice(0, 3)]);

  await page.goto('./#/practice');
  await expect(task(page)).toHaveText('Write the word');
});

test('a spelling battle in landscape follows a correction to its list, and is played to its end', async ({
  page,
}) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await hurry(page);
  const list = await startOnAList(page);
  await answer(page);
  const { spelling } = (await saved(page)).quiz.deck[1];
  await page.goto(list);
  await page.getByRole('button', { name: new RegExp(`^${spelling}`) }).tap();
  await page.getByRole('dialog').getByRole('textbox').first().fill(`${spelling}s`);
  await button(page, 'Save').tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto('./#/towers');
  await expect(page.getByText('The list has been corrected').last()).toBeVisible();
  await task(page).waitFor();
  await playToTheEnd(page);
  const asked = (await saved(page)).quiz.words.map((word) => word.spelling);
  expect([asked.includes(spelling), asked.includes(`${spelling}s`)]).toEqual([false, true]);
  await expect(result(page)).toContainText(/(9|12) of \1 right/);
  await expect(button(page, 'Play again')).toBeInViewport();
});
