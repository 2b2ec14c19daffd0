import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Manifest } from 'vite';

const HOME_LIMIT_KB = 60;
const PRECACHE_LIMIT_KB = 1600;

const readBuilt = (file: string): Buffer => readFileSync(`dist/${file}`);
const chunks = JSON.parse(readBuilt('.vite/manifest.json').toString()) as Manifest;

function withStaticImports(key: string): string[] {
  const chunk = chunks[key];
  if (!chunk) throw new Error(`The build has no chunk for ${key}`);
  return [chunk.file, ...(chunk.imports ?? []).flatMap(withStaticImports)];
}

function precachedFiles(): string[] {
  const entries = readBuilt('serviceWorker.js')
    .toString()
    .matchAll(/"url":"([^"]+)"/g);
  const files = Array.from(entries, ([, url = '']) => url);
  if (!files.includes('index.txt')) throw new Error('The precache list was not found');
  return ['serviceWorker.js', ...files];
}

function check(name: string, files: string[], limitKb: number): void {
  const bytes = [...new Set(files)].reduce(
    (sum, file) => sum + gzipSync(readBuilt(file)).length,
    0,
  );
  const fits = bytes <= limitKb * 1000;
  console.log(
    `${name}: ${(bytes / 1000).toFixed(1)} kB gzipped, ${fits ? 'within' : 'OVER'} ${limitKb} kB`,
  );
  if (!fits) process.exitCode = 1;
}

check('JavaScript for home', withStaticImports('index.html'), HOME_LIMIT_KB);
check('Everything precached', precachedFiles(), PRECACHE_LIMIT_KB);
