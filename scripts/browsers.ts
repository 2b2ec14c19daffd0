import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

/** The browser that CHROMIUM names, or else the first on the PATH. */
export const findFullChromium = (): string | undefined =>
  process.env.CHROMIUM ?? onPath(['chromium', 'chromium-browser', 'google-chrome']);

/** The headless shell opens a page in half the time, but knows nothing of installing an app. */
export const findChromium = (): string | undefined =>
  process.env.CHROMIUM ?? onPath(['chromium-headless-shell']) ?? findFullChromium();

export const findFirefox = (): string | undefined => onPath(['firefox-esr', 'firefox']);
