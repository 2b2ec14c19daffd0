import { skipGuides } from '../../e2e/support/games';

const TAPS_A_ROUND = 24;
const FINGER_DOWN_MS = 80;
const BETWEEN_TAPS_MS = 600;

/** From a finger's landing or lifting to the next frame, whichever is longer, as the Event Timing API counts it. */
export async function timeTaps({ page, devtools }, script) {
  await skipGuides(page);
  const targets = script(page);
  let { value: target } = await targets.next();
  await target.waitFor();
  await page.waitForTimeout(1500);
  const durations = await page.evaluateHandle(() => {
    const byTap = new Map();
    new PerformanceObserver((list) => {
      for (const { interactionId, duration } of list.getEntries()) {
        if (interactionId)
          byTap.set(interactionId, Math.max(duration, byTap.get(interactionId) ?? 0));
      }
    }).observe({ type: 'event', durationThreshold: 16 });
    return byTap;
  });
  for (let tap = 0; tap < TAPS_A_ROUND; tap++) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height * 0.7 }];
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await Bun.sleep(FINGER_DOWN_MS);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await Bun.sleep(BETWEEN_TAPS_MS);
    ({ value: target } = await targets.next());
  }
  const reported = await durations.evaluate((byTap) => [...byTap.values()]);
  // The API keeps quiet about anything under 16 ms.
  return [...reported, ...Array(TAPS_A_ROUND - reported.length).fill(16)];
}
