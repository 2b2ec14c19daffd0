import { expect } from '@playwright/test';
import { freePort, start } from './programs';

const PATHS = {
  Navigate: () => 'url',
  ExecuteScript: () => 'execute/sync',
  ElementClick: ({ id }) => `element/${id}/click`,
  ElementSendKeys: ({ id }) => `element/${id}/value`,
  PerformActions: () => 'actions',
  SetWindowRect: () => 'window/rect',
};

/**
 * The GTK port frees a worker's GPU canvas on the wrong thread, and now and then dies of it
 * (WebKit bug 304134). That is in its Skia back end, which Safari does not use.
 */
const CAPABILITIES = {
  alwaysMatch: {
    'webkitgtk:browserOptions': {
      args: ['--automation', '--enable-2d-canvas-acceleration=false'],
    },
  },
};

/** WebKitGTK on a display of its own. It takes WebDriver's commands over HTTP. */
export async function launchWebKit() {
  const port = await freePort();
  const stop = await start('xvfb-run', [
    '--auto-servernum',
    '--server-args=-screen 0 800x1000x24',
    'WebKitWebDriver',
    '--host=127.0.0.1',
    `--port=${port}`,
  ]);

  async function request(path, body) {
    const init = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => request('status')).toPass({ timeout: 60_000 });
  const { sessionId, capabilities } = await request('session', { capabilities: CAPABILITIES });
  const send = (command, body) => request(`session/${sessionId}/${PATHS[command](body)}`, body);
  return { version: capabilities.browserVersion, send, stop };
}
