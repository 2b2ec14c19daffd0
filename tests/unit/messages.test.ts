import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '@/platform/i18n';

const ROOT = 'src';
const areas = new Set(
  readdirSync(ROOT, { recursive: true })
    .filter((file) => file.endsWith('/en.json'))
    .map(dirname),
);

const flatten = (tree, path = []) =>
  typeof tree === 'string'
    ? [[path.join('.'), tree]]
    : Object.entries(tree).flatMap(([key, branch]) => flatten(branch, [...path, key]));

const read = (area, language) =>
  flatten(JSON.parse(readFileSync(join(ROOT, area, `${language}.json`), 'utf8')));

const placeholders = (messages) =>
  Object.fromEntries(
    messages.map(([key, text]) => [
      key,
      [...new Set(text.match(/(?<!(?:one|other|=\d) ){\w+(?=[,}])/g))].sort(),
    ]),
  );

describe.each([...areas])('the messages of %s', (area) => {
  test.each(LANGUAGES.filter((language) => language !== 'en'))(
    'are all there in %s, with the same placeholders',
    (language) => {
      expect(placeholders(read(area, language))).toEqual(placeholders(read(area, 'en')));
    },
  );

  test('have no Greek word with a Latin letter in it', () => {
    const mixed = /\p{Script=Greek}[A-Za-z]|[A-Za-z]\p{Script=Greek}/u;
    expect(read(area, 'el').filter(([, text]) => mixed.test(text))).toEqual([]);
  });
});
