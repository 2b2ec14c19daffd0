import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';

/** The app takes a quicker tap for a slip. */
const BETWEEN_TAPS_MS = 400;
const PATIENTLY = { timeout: 30_000, intervals: [100] };
const NAMED_KEYS = { '\n': '\uE007', '\b': '\uE003' };
const CONTROLS = 'button:enabled, a, label, input, textarea, [role="application"]';

/** Runs in the page. It waits for the fonts, which move things as they arrive. */
async function aimAt(controls, pattern) {
  await document.fonts.ready;
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const nameOf = (element) => element.getAttribute('aria-label') ?? element.innerText;
  const control = [...scope.querySelectorAll(controls)].find((element) =>
    new RegExp(pattern).test(nameOf(element).replace(/\s+/g, ' ').trim()),
  );
  window.aimedAt = control;
  control?.addEventListener('click', () => delete window.aimedAt, { once: true });
  return control;
}

/** Runs in the page. WebDriver gives a file only to an input that is in the document. */
function preparePage() {
  window.faults = [];
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push(blockedURI));
  HTMLInputElement.prototype.click = function () {
    document.body.append(this);
  };
}

const patternOf = (name) => name.source ?? `^${name.replace(/[^\p{L}\d ]/gu, '\\$&')}$`;

/** What a journey can do, in any browser that takes WebDriver's commands through `send`. */
export function tabOf(send, home) {
  const run = (script, ...args) =>
    send('ExecuteScript', { script: `return (${script})(...arguments)`, args });
  const text = () => run(() => document.body.innerText.replace(/\s+/g, ' '));
  const faults = [];

  async function sendTo(element, what, command, body) {
    if (!element) throw new Error(`There is no ${what} in: ${await text()}`);
    await send(command, { id: Object.values(element)[0], ...body });
  }

  /** Goes to a page that is not the app, since a change of hash alone would load nothing. */
  async function leave() {
    const seen = await run(() => window.faults);
    if (!seen) return;
    faults.push(...seen);
    await send('Navigate', { url: `${home}licences.txt` });
  }

  const tab = {
    run,
    leave,
    faults,

    /** Starts the app afresh at a route, or at a whole link. */
    async open(address) {
      await leave();
      await send('Navigate', { url: address.startsWith('/') ? `${home}#${address}` : address });
      await run(preparePage);
    },

    /** Taps the control whose label or text is this string, or matches this expression. */
    async tap(name, controls = CONTROLS) {
      await pause(BETWEEN_TAPS_MS);
      await expect(async () => {
        await sendTo(await run(aimAt, controls, patternOf(name)), name, 'ElementClick');
        await expect.poll(() => run(() => !window.aimedAt), { timeout: 5000 }).toBe(true);
      }).toPass(PATIENTLY);
    },

    resize: (width, height) => send('SetWindowRect', { width, height }),

    /** Presses keys, of which `\n` is Enter and `\b` Backspace. */
    type(keys) {
      const actions = [...keys].flatMap((key) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value: NAMED_KEYS[key] ?? key })),
      );
      return send('PerformActions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },

    /** Taps a button that asks for a file, and picks this one. */
    async pickFile(name, path) {
      await tab.tap(name);
      const input = await run(() => document.querySelector('body > input'));
      await sendTo(input, 'file input', 'ElementSendKeys', { text: resolve(path) });
    },

    /** Waits until the page's text holds this string, or matches this expression. */
    sees: (wanted) => expect.poll(text, PATIENTLY).toMatch(wanted),
  };
  return tab;
}
