import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { expect } from '@playwright/test';
import { findFirefox } from '../../../scripts/browsers';
import { freePort, start } from './programs';

/** Each message of Marionette's is its length in bytes, a colon, and that much JSON. */
async function* messagesOf(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    const from = unread.indexOf(':') + 1;
    const to = from + Number.parseInt(unread.subarray(0, from).toString());
    if (!(unread.length >= to)) continue;
    yield JSON.parse(unread.subarray(from, to).toString());
    unread = unread.subarray(to);
  }
}

/** Firefox takes WebDriver's commands itself, through Marionette, so it needs no driver. */
export async function launchFirefox(profile) {
  const port = await freePort();
  mkdirSync(profile, { recursive: true });
  writeFileSync(`${profile}/user.js`, `user_pref("marionette.port", ${port});`);
  const stop = await start(findFirefox(), ['--headless', '--marionette', '--profile', profile]);

  let socket;
  await expect(() => once((socket = connect(port, '127.0.0.1')), 'connect')).toPass({
    timeout: 60_000,
  });
  const messages = messagesOf(socket);
  // Its greeting.
  await messages.next();

  async function send(command, body) {
    const text = JSON.stringify([0, 1, `WebDriver:${command}`, body]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , fault, result] = (await messages.next()).value;
    if (fault) throw new Error(`${fault.error}: ${fault.message}`);
    return 'value' in result ? result.value : result;
  }

  const { capabilities } = await send('NewSession', {});
  return { version: capabilities.browserVersion, send, stop };
}
