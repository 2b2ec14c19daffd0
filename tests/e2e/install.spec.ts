import { chromium, devices } from '@playwright/test';
import { findFullChromium } from '../../scripts/browsers';
import { expect, install, test } from './support/app';

test('Chromium finds the app installable, with all its pictures', async ({ site }, {
  outputDir,
}) => {
  const browser = await chromium.launchPersistentContext(outputDir, {
    channel: 'chromium',
    executablePath: findFullChromium(),
    baseURL: site.url,
  });
  try {
    const page = await browser.newPage();
    await install(page);
    const devtools = await browser.newCDPSession(page);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({
      installabilityErrors: [],
    });

    const { id, icons, screenshots, shortcuts } = await (
      await page.request.get('manifest.webmanifest')
    ).json();
    expect(id).toBe('tetradio');
    expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
    expect(shortcuts).toHaveLength(7);
    const apple = {
      src: await page.locator('link[rel="apple-touch-icon"]').getAttribute('href'),
      sizes: '180x180',
    };
    for (const { src, sizes } of [...icons, ...screenshots, apple]) {
      const measured = await page.evaluate(async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      }, src);
      expect(measured, src).toBe(sizes);
    }
  } finally {
    await browser.close();
  }
});

test('the install button uses the browser’s prompt', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('heading', { name: 'Tetradio' })).toBeVisible();
  await page.evaluate(() => {
    const prompt = () => (document.body.dataset.prompted = 'yes');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.getByRole('button', { name: 'Install' }).tap();
  await expect(page.locator('body')).toHaveAttribute('data-prompted', 'yes');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent });

  test('the install button gives the steps', async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    await page.goto('./');
    await page.getByRole('button', { name: 'Install' }).tap();
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
    await expect(page.getByRole('dialog')).toContainText('From iOS 26, tap ⋯');
    await expect(page.getByRole('dialog')).toContainText('The installed app starts empty');
  });
});

test.describe('in a Greek browser', () => {
  test.use({ locale: 'el-GR' });

  test('the app speaks Greek, and remembers another language and theme', async ({ page }) => {
    await page.goto('./');
    await page.getByRole('link', { name: 'Ρυθμίσεις' }).tap();
    await page.getByRole('radio', { name: 'Πίνακας' }).tap();
    await page.getByRole('radio', { name: 'English' }).tap();
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(30, 43, 39)');
  });
});
