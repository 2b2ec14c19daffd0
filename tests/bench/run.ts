import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { $ } from 'bun';

const names = process.argv.slice(2);

// `bun run bench` runs every *.bench.ts here, one at a time; `bun run bench duel` those so named.
const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.bench.ts'))
  .filter((file) => names.length === 0 || names.some((name) => file.includes(name)))
  .sort();

await $`bun scripts/ensure-browsers.ts && bun run build`.quiet();
console.log(`${cpus().length} × ${cpus()[0].model}, Bun ${Bun.version}`);
for (const file of files) {
  console.log(`\n## ${file.replace('.bench.ts', '')}`);
  const { exitCode } = await $`bun ${import.meta.dirname}/${file}`.nothrow();
  process.exitCode ||= exitCode;
}
