import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const styles = readdirSync('src', { recursive: true })
  .filter((file) => /\.(vue|css)$/.test(file))
  .map((file) => readFileSync(`src/${file}`, 'utf8'))
  .join('\n');

test('text is set in at most 25 sizes, those that follow a cell or a key included', () => {
  const declared = Array.from(
    styles.matchAll(/^\s*font(?:-size)?: ([^;]+);/gm),
    ([, value]) => value,
  );
  const sizes = new Set(
    declared.map((value) => value.replace(/ (\/ [\d.]+ )?(var\(--font|system-ui).*/, '')),
  );
  for (const same of ['inherit', '1em']) sizes.delete(same);
  expect(sizes.size, [...sizes].join('\n')).toBeLessThanOrEqual(25);
});
