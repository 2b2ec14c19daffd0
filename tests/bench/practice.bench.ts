import { keepFile, textFile } from '../e2e/support/lists';
import { storedRows } from '../e2e/support/storage';
import { onSlowPhone, watchLongTasks } from './support/phone';
import { median, report } from './support/report';

const RUNS = 7;
const ANSWERS_PER_WORD = 20;
const LIST_SIZE = 25;
const LONG_LIST = 100_000;

const wordAt = (place) =>
  [...place.toString(10).padStart(5, '0')]
    .map((digit) => ['κα', 'λι', 'μο', 'νε', 'ρη', 'σω', 'τυ', 'πει', 'δοι', 'φαι'][digit])
    .join('') + 'ς';
const wordsUpTo = (count) => Array.from({ length: count }, (_, place) => wordAt(place));

/**
 * Weekly lists with twenty answers to each word, written past the app as a restore writes them. The
 * answers end a hundred days ago, so every list has words due.
 */
async function storeYears(page, count) {
  const [[{ id: owner }], [first]] = [
    await storedRows(page, 'players'),
    await storedRows(page, 'lists'),
  ];
  await page.evaluate(
    async ({ owner, first, words, size, answers }) => {
      const opening = indexedDB.open('tetradio');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const stores = ['lists', 'listEntries', 'events', 'digests'];
      const transaction = opening.result.transaction(stores, 'readwrite');
      const [lists, entries, events, digests] = stores.map((name) => transaction.objectStore(name));
      const idOf = (week) => (week === 0 ? first.id : `week${week}`);
      digests.clear();
      for (let week = 1; week < words.length / size; week++) {
        const id = idOf(week);
        lists.put({ ...first, id, identity: id, name: id, time: first.time - week });
        entries.put(words.slice(week * size, (week + 1) * size).join('\n'), id);
      }
      for (let place = 0; place < answers; place++) {
        const list = idOf(Math.floor((place % words.length) / size));
        events.put({
          id: String(place).padStart(6, '0'),
          owner,
          time: Date.now() - 86_400_000 * (1100 - (1000 * place) / answers),
          source: `practice/${list}`,
          list,
          subject: `el/${words[place % words.length]}`,
          step: 'write',
          result: place % 7 ? 'right' : 'wrong',
        });
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
    },
    {
      owner,
      first,
      words: wordsUpTo(count * LIST_SIZE),
      size: LIST_SIZE,
      answers: count * LIST_SIZE * ANSWERS_PER_WORD,
    },
  );
}

/** From the start of a page load to the first frame with the player's progress, or with a question. */
function timeOpening() {
  window.opened = new Promise((resolve) => {
    const look = () =>
      /Today: \d/.test(document.body?.textContent) || document.querySelector('.task')
        ? resolve(performance.now())
        : requestAnimationFrame(look);
    look();
  });
}

/** Fills a phone with lists, and gives the function that times a screen's opening on it. */
async function withLists({ page, devtools }, count) {
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await keepFile(page, textFile('week.txt', wordsUpTo(LIST_SIZE).join('\n')));
  await storeYears(page, count);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(timeOpening);
  return async (route) => {
    await page.goto('about:blank');
    await page.goto(`./#/${route}`);
    return page.evaluate(() => window.opened);
  };
}

// The two phones take turns, so that whatever else the machine is doing slows both.
await onSlowPhone((one) =>
  onSlowPhone(async (other) => {
    const [few, many] = [await withLists(one, 1), await withLists(other, 200)];
    await few('');
    report(
      'home, once, with 100,000 events and no digest yet',
      `${(await many('')).toFixed(0)} ms`,
    );
    for (const [screen, route] of Object.entries({ home: '', round: 'practice' })) {
      const runs = [];
      for (let run = 0; run < RUNS; run++) runs.push([await few(route), await many(route)]);
      const [least, most] = [0, 1].map((phone) => median(runs.map((times) => times[phone])));
      const times = `${least.toFixed(0)} ms with one list, ${most.toFixed(0)} ms with 200 and 100,000 events`;
      report(
        `${screen} opens`,
        `${times}: ${(most / least).toFixed(2)} times`,
        '1.5',
        most <= 1.5 * least,
      );
    }
  }),
);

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
