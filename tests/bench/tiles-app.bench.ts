import { button } from '../e2e/support/app';
import { skipGuides } from '../e2e/support/games';
import { resume } from '../e2e/support/tiles';
import { recordWith } from '../unit/tiles/support';
import { onSlowPhone, rendererCpuMs, watchLongTasks, workerMegabytes } from './support/phone';
import { report } from './support/report';

const TURNS = 3;

await onSlowPhone(
  async ({ page }) => {
    await skipGuides(page);
    const devtools = await page.context().browser().newBrowserCDPSession();
    const asked = new Promise((resolve) => page.context().route('**/dictionaries/*', resolve));
    await resume(page, recordWith('ΝΕΡΟΑΣΙΚΑΤΟΠΕΣ', { language: 'el', opponent: 'expert' }));
    const request = await asked;
    await page.getByRole('grid').waitFor();
    const [cpuBefore, start] = [await rendererCpuMs(devtools), performance.now()];
    await request.continue();
    await page.waitForFunction(
      () => document.querySelector('button:enabled .lucide-lightbulb'),
      null,
      { polling: 20 },
    );
    const ms = performance.now() - start;
    const cpu = (await rendererCpuMs(devtools)) - cpuBefore;
    report(
      'el: from asking for the dictionary to ready',
      `${ms.toFixed(0)} ms`,
      'at most 1000 ms',
      ms <= 1000,
    );
    report('el: CPU time of that, page and worker together', `${cpu.toFixed(0)} ms`);
    const memory = await workerMegabytes(devtools);
    report("el: the worker's memory", `${memory.toFixed(0)} MB`, 'at most 60 MB', memory <= 60);

    const tasks = [];
    for (let turn = 0; turn < TURNS; turn++) {
      await button(page, 'Swap').tap();
      await button(page, 'Pass').tap();
      await page.getByText('is thinking').waitFor();
      const longTasks = await watchLongTasks(page);
      await page.waitForFunction(() => !document.body.textContent.includes('is thinking'), null, {
        polling: 100,
      });
      tasks.push(...(await longTasks()));
    }
    const figure = tasks.map((task) => `${task} ms`).join(', ') || 'none';
    report(`tasks over 50 ms in ${TURNS} turns of expert`, figure, 'none', tasks.length === 0);
  },
  // The service worker would ask for the dictionaries too, and be held up in the page's place.
  { slowdown: 1, serviceWorkers: 'block' },
);
