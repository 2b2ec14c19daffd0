import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';

const run = promisify(execFile);

test('the packed bin serves the app from outside the checkout', async ({ page }) => {
  const folder = await mkdtemp(join(tmpdir(), 'tetradio-'));
  await run('bun', ['pm', 'pack', '--ignore-scripts', '--filename', join(folder, 'packed.tgz')]);
  await run('tar', ['-xzf', 'packed.tgz'], { cwd: folder });
  await symlink(resolve('node_modules'), join(folder, 'node_modules'));
  const { bin, version } = JSON.parse(await readFile(join(folder, 'package/package.json'), 'utf8'));
  const script = join(folder, 'package', bin.tetradio);
  const tetradio = (...options) =>
    run(process.execPath, [script, ...options]).catch((failure) => failure);

  const server = spawn(process.execPath, [script, '--port', '0'], { cwd: tmpdir() });
  try {
    const url = new URL(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
    await page.goto(url.href);
    await expect(page.getByText('Ready to play offline')).toBeVisible();

    expect(await tetradio('--port', url.port)).toMatchObject({
      code: 1,
      stderr: `tetradio: port ${url.port} is in use. Choose another with --port.\n`,
    });
    expect(await tetradio('--port', 'eighty')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('takes a number'),
    });
    expect(await tetradio('--colour')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--help'),
    });
    expect((await tetradio('--version')).stdout).toBe(`${version}\n`);
    expect((await tetradio('--help')).stdout).toContain('--host');
  } finally {
    server.kill();
    await rm(folder, { recursive: true });
  }
});
