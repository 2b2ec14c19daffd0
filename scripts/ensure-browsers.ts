import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { $ } from 'bun';
import { findFirefox, findFullChromium, onPath } from './browsers';

/** It never asks for a password. */
async function installWithApt(packages: string[]): Promise<boolean> {
  if (!onPath(['apt-get'])) return false;
  console.log(`The browser tests need ${packages.join(', ')}. Installing.`);
  const apt = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', '--non-interactive', 'apt-get'];
  const { exitCode } = await $`${apt} update -qq && ${apt} install -y -qq ${packages}`.nothrow();
  return exitCode === 0;
}

async function ensureChromium(): Promise<void> {
  if (process.env.CHROMIUM ?? existsSync(chromium.executablePath())) return;
  const missing = ['chromium', 'chromium-headless-shell'].filter((name) => !onPath([name]));
  if (missing.length === 0 || (await installWithApt(missing)) || findFullChromium()) return;
  await $`playwright install chromium`;
}

async function ensureWebKitAndFirefox(): Promise<void> {
  const programs = {
    'firefox-esr': findFirefox(),
    'webkit2gtk-driver': onPath(['WebKitWebDriver']),
    xvfb: onPath(['xvfb-run']),
    xauth: onPath(['xauth']),
  };
  const missing = Object.entries(programs).flatMap(([name, path]) => (path ? [] : [name]));
  if (missing.length === 0 || (await installWithApt(missing))) return;
  console.error(`These tests run on Linux, and need Debian's ${missing.join(', ')} or the like.`);
  process.exit(1);
}

await (process.argv.includes('--others') ? ensureWebKitAndFirefox() : ensureChromium());
