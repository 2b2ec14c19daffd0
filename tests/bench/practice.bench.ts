import { keepFile, textFile } from '../e2e/support/lists';
import { storedRows } from '../e2e/support/storage';
import { onSlowPhone, watchLongTasks } from './support/phone';
import { median, report } from './support/report';

const RUNS = 7;
const ANSWERS_PER_WORD = 20;
const LONG_LIST = 100_000;

const wordAt = (place) =>
  [...place.toString(10).padStart(5, '0')]
    .map((digit) => ['κα', 'λι', 'μο', 'νε', 'ρη', 'σω', 'τυ', 'πει', 'δοι', 'φαι'][digit])
    .join('') + 'ς';
const wordsUpTo = (count) => Array.from({ length: count }, (_, place) => wordAt(place));

/** Three years of answers, twenty to a word, written past the app as a restore writes them. */
async function storeEvents(page, count) {
  const [{ id: owner }] = await storedRows(page, 'players');
  await page.evaluate(
    async ({ owner, words, count }) => {
      const opening = indexedDB.open('tetradio');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction(['events', 'digests'], 'readwrite');
      transaction.objectStore('digests').clear();
      for (let place = 0; place < count; place++) {
        transaction.objectStore('events').put({
          id: String(place).padStart(6, '0'),
          owner,
          time: Date.now() - 86_400_000 * (1100 - (1000 * place) / count),
          source: 'practice/earlier',
          subject: `el/${words[place % words.length]}`,
          step: 'write',
          result: place % 7 ? 'right' : 'wrong',
        });
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
    },
    { owner, words: wordsUpTo(count / ANSWERS_PER_WORD), count },
  );
}

/** From the start of a page load to the first frame with the player's progress, or with a question. */
function timeOpening() {
  window.opened = new Promise((resolve) => {
    const look = () =>
      /Due today/.test(document.body?.textContent) || document.querySelector('.task')
        ? resolve(performance.now())
        : requestAnimationFrame(look);
    look();
  });
}

const openings = (count) =>
  onSlowPhone(async ({ page, devtools }) => {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await keepFile(page, textFile('week.txt', wordsUpTo(15).join('\n')));
    await storeEvents(page, count);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.addInitScript(timeOpening);
    async function open(route) {
      await page.goto('about:blank');
      await page.goto(`./#/${route}`);
      return page.evaluate(() => window.opened);
    }
    const rebuilt = await open('');
    const [home, round] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      home.push(await open(''));
      round.push(await open('practice'));
    }
    return { rebuilt, home: median(home), round: median(round) };
  });

const [few, many] = [await openings(1000), await openings(100_000)];
for (const screen of ['home', 'round']) {
  const ratio = many[screen] / few[screen];
  const times = `${few[screen].toFixed(0)} ms with 1,000 events, ${many[screen].toFixed(0)} ms with 100,000`;
  report(`${screen} opens`, `${times}: ${ratio.toFixed(2)} times`, '1.5', ratio <= 1.5);
}
report('home, once, after a restore of 100,000 events', `${many.rebuilt.toFixed(0)} ms`);

await onSlowPhone(
  async ({ page }) => {
    await keepFile(page, textFile('long.txt', wordsUpTo(LONG_LIST).join('\n')));
    await page.getByText('0 known').waitFor();
    const longTasks = await watchLongTasks(page);
    const start = performance.now();
    await page.getByRole('link', { name: 'Practice' }).tap();
    await page.locator('.task').waitFor();
    report(
      'a round of a list of 100,000 words opens in',
      `${(performance.now() - start).toFixed(0)} ms`,
    );
    const tasks = (await longTasks()).map(Math.round);
    report('its tasks over 50 ms', tasks.join(', ') || 'none', 'none', tasks.length === 0);
  },
  { slowdown: 1 },
);
