import { button } from '../e2e/support/app';
import { onSlowPhone } from './support/phone';
import { median, report } from './support/report';
import { TAP_SCRIPTS } from './support/tapScripts';
import { timeTaps } from './support/timeTaps';

const TEXT = 'alskdjfhgqpwoeirutyz';
const BETWEEN_THUMBS_MS = 45;
const options = { serviceWorkers: 'block' };

async function* digits(page) {
  await page.goto('./#/guess');
  await page.getByRole('button', { name: /Hard/ }).tap();
  for (;;) for (const key of ['1', '2', '3', 'Erase', 'Erase', 'Erase']) yield button(page, key);
}

const [key, digit] = [
  median(await onSlowPhone((phone) => timeTaps(phone, TAP_SCRIPTS.keys), options)),
  median(await onSlowPhone((phone) => timeTaps(phone, digits), options)),
];
report('A key shows its letter in', `${key} ms`, `a digit's ${digit} ms`, key <= digit);

/** Each thumb lands before the other has lifted. */
await onSlowPhone(async ({ page, devtools }) => {
  await TAP_SCRIPTS.keys(page).next();
  const points = [];
  for (const [id, letter] of [...TEXT].entries()) {
    const { x, y, width, height } = await button(page, letter).boundingBox();
    points.push({ id, x: x + width / 2, y: y + height / 2 });
  }
  const touch = (type, touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (const [place, point] of points.entries()) {
    const before = points.slice(Math.max(0, place - 1), place);
    await touch('touchStart', [...before, point]);
    await Bun.sleep(BETWEEN_THUMBS_MS);
    if (place > 0) await touch('touchEnd', before);
  }
  await touch('touchEnd', []);
  await Bun.sleep(500);
  const written = await page.getByRole('textbox').inputValue();
  report('Twenty quick taps with two thumbs write', written, TEXT, written === TEXT);
}, options);
