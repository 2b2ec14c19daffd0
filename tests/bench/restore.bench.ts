import { restore } from '../e2e/support/backup';
import { onSlowPhone } from './support/phone';
import { median, report } from './support/report';

const RUNS = 3;
const PLAYER = { id: 'anna', name: 'Anna', since: 1, time: 1 };
const EMPTY = {
  format: 'tetradio-backup',
  version: 2,
  games: [],
  events: [],
  options: [],
  lists: [],
  preferences: {},
};

const wordAt = (place) =>
  [...String(place).padStart(4, '0')].map((digit) => 'bcdfglmnpr'[digit] + 'a').join('');

const lists = (count) =>
  Array.from({ length: count }, (_, place) => ({
    id: `list${place}`,
    name: `Week ${place}`,
    language: 'en',
    identity: `i${place}`,
    editions: [1],
    hasOwnName: false,
    predatesIdentity: false,
    packed: Array.from({ length: 15 }, (_, word) => wordAt(15 * place + word)).join('\n'),
  }));

const events = (count) =>
  Array.from({ length: count }, (_, place) => ({
    id: String(place).padStart(6, '0'),
    owner: PLAYER.id,
    time: Date.now() - 86_400_000 * (1100 - (1000 * place) / count),
    source: 'practice/list0',
    subject: `en/${wordAt(place % 5000)}`,
    step: 'write',
    result: place % 7 ? 'right' : 'wrong',
  }));

/** Gives how long the restore took, and how long home then took to show the day's words. */
const timeRestore = (parts) =>
  onSlowPhone(
    async ({ page }) => {
      // The app reads the picked file through a Response, which is where the clock starts.
      await page.addInitScript(() => {
        const { json } = Response.prototype;
        Response.prototype.json = function () {
          window.pickedAt = performance.now();
          return json.call(this);
        };
      });
      await restore(page, { ...EMPTY, players: [PLAYER], ...parts });
      const since = (text, from) =>
        page
          .waitForFunction(
            ([sought, start]) =>
              new RegExp(sought).test(document.body.textContent) &&
              performance.now() - window[start],
            [text, from],
            { timeout: 300_000 },
          )
          .then((time) => time.jsonValue());
      const restored = await since('Restored\\.', 'pickedAt');
      await page.evaluate(() => ((window.leftAt = performance.now()), (location.hash = '#/')));
      return { restored, home: await since('[Tt]oday', 'leftAt') };
    },
    { slowdown: 1, serviceWorkers: 'block' },
  );

async function medianFor(count) {
  const times = [];
  for (let run = 0; run < RUNS; run++)
    times.push((await timeRestore({ lists: lists(count) })).restored);
  return median(times);
}

const [few, many] = [await medianFor(40), await medianFor(400)];
report(
  'Restoring lists',
  `${few.toFixed(0)} ms for 40, ${many.toFixed(0)} ms for 400: ${(many / few).toFixed(1)} times`,
  '10',
  many / few <= 10,
);

const { restored, home } = await timeRestore({ lists: lists(1), events: events(100_000) });
report('Restoring 100,000 events, with its progress shown', `${(restored / 1000).toFixed(1)} s`);
report('Home after that', `${home.toFixed(0)} ms`, '1,000 ms', home <= 1000);
