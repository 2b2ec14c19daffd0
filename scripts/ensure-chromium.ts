import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { $ } from 'bun';
import { findFullChromium } from './chromium';

async function installFromDebian(): Promise<boolean> {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  const { exitCode } =
    await $`apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell`.nothrow();
  return exitCode === 0;
}

if (!findFullChromium() && !existsSync(chromium.executablePath())) {
  console.log('The browser tests need Chromium. Installing it.');
  if (!(await installFromDebian())) await $`playwright install chromium`;
}
