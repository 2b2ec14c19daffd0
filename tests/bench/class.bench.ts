import { readFileSync } from 'node:fs';
import { range } from '../../src/core/lib/numbers';
import { seededRandom } from '../../src/core/lib/random';
import { button } from '../e2e/support/app';
import { restore } from '../e2e/support/backup';
import { backupOf, homeworkResult } from '../e2e/support/class';
import { onSlowPhone } from './support/phone';
import { median, report } from './support/report';

const [CLASSES, PUPILS, WEEKS, WORDS] = [6, 30, 36, 12];
const RUNS = CLASSES;
const WEEK_MS = 7 * 86_400_000;

const random = seededRandom(1);
const everyday = readFileSync('public/lists/el/everyday.txt', 'utf8')
  .split('\n')
  .filter((word) => word.length > 5);
const wordsOf = (week) => everyday.slice(week * WORDS, (week + 1) * WORDS);
const lists = Object.fromEntries(range(WEEKS).map((week) => [`Week ${week + 1}`, wordsOf(week)]));

/** One answer in five has a wrong letter, and one in twenty lacks its accent. */
function written(word) {
  const [luck, place] = [random(), Math.floor(random() * word.length)];
  if (luck < 0.2) return `${word.slice(0, place)}η${word.slice(place + 1)}`;
  return luck < 0.25 ? word.normalize('NFD').replace(/\p{M}/gu, '') : word;
}

const classes = range(CLASSES).map((at) => ({ id: `c${at}`, name: `Class ${at + 1}`, time: 1 }));
const pupils = classes.flatMap(({ id }) =>
  range(PUPILS).map((at) => ({
    id: `${id}p${at}`,
    name: `Pupil ${at + 1}`,
    class: id,
    codes: [`${id}k${at}`],
    time: 1,
  })),
);
const assignments = classes.flatMap(({ id }) =>
  range(WEEKS).map((week) => ({
    id: `${id}w${week}`,
    list: `week${week + 1}`,
    name: `Week ${week + 1}`,
    class: id,
    since: Date.now() - (WEEKS - week) * WEEK_MS,
    time: 1,
  })),
);
const tests = assignments.flatMap((homework, at) =>
  pupils
    .filter((pupil) => pupil.class === homework.class)
    .map((pupil) => ({
      homework,
      pupil,
      words: wordsOf(at % WEEKS).map((word) => [word, written(word)]),
    })),
);
const results = tests.map(({ homework, pupil, words }) => ({
  list: homework.list,
  listName: homework.name,
  language: 'el',
  pupil: pupil.codes[0],
  name: pupil.name,
  time: homework.since,
  homework: homework.id,
  daysPractised: 2,
  answers: words.map(([spelling, typed]) => ({
    spelling,
    typed,
    part: 0,
    isRight: typed === spelling,
    isSeen: false,
  })),
}));

const withSchool = (rows, measure) =>
  onSlowPhone(
    async ({ page, devtools }) => {
      await restore(page, backupOf(lists, { classes, pupils, assignments, ...rows }));
      await page.getByText('Restored.').waitFor({ timeout: 120_000 });
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, {
        timeout: 120_000,
      });
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      return measure(page, devtools);
    },
    { slowdown: 1, viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1 },
  );

/** Times a click until the frame after the one that first has `selector`. */
const timeClick = (locator, selector) =>
  locator.evaluate(async (element, selector) => {
    const start = performance.now();
    element.click();
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, selector);

const { openings, work } = await withSchool({ results }, async (page, devtools) => {
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(
      ({ name }) => name === 'TaskDuration',
    ).value;
  async function open(run) {
    await page.goto('about:blank');
    await page.goto('./#/class');
    const own = page.getByRole('button', { name: `Class ${run + 1}` });
    await own.waitFor();
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const before = await busy();
    const time = await timeClick(own, 'tbody td');
    const cpu = 1000 * ((await busy()) - before);
    await devtools.send('Performance.disable');
    return { time, cpu };
  }
  const [openings, work] = [[], []];
  for (const run of range(RUNS)) openings.push((await open(run)).time);
  // The processor's own time does not depend on what else the machine is doing.
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  for (const run of range(RUNS)) work.push((await open(run)).cpu);
  return { openings, work };
});
report('the page’s processor time for a year, not slowed', `${median(work).toFixed(0)} ms`);
const opening = median(openings);
report(
  `a year of ${CLASSES} × ${PUPILS} × ${WEEKS} results opens in`,
  `${opening.toFixed(0)} ms (${openings.map(Math.round).join(', ')})`,
  '1,000 ms',
  opening <= 1000,
);

const [few, many] = await withSchool({}, async (page) => {
  const times = [];
  let added = 0;
  for (const count of [1, 100, 1000]) {
    const chat = tests.slice(added, (added += count)).map(({ homework, pupil, words }) => {
      const answers = words.map(([word, typed]) => (typed === word ? word : `${word}>${typed}`));
      return homeworkResult(homework, [pupil.name, pupil.codes[0]], answers.join(' '));
    });
    await page.goto('./#/class');
    await button(page, 'Add results').tap();
    await page.getByRole('textbox').evaluate((field, text) => {
      field.value = text;
      field.dispatchEvent(new Event('input'));
    }, chat.join('\n'));
    times.push(await timeClick(button(page, 'Add'), '.tally'));
    await button(page, 'Done').tap();
  }
  // The first result only warms the code up.
  return times.slice(1);
});
report(
  'adding results',
  `${few.toFixed(0)} ms for 100, ${many.toFixed(0)} ms for 1,000: ${(many / few).toFixed(1)} times`,
  '10',
  many <= 10 * few,
);
