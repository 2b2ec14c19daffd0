import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultLinksIn, routeOfResult } from '@/kit/results/resultLink';
import { resultOf, textOfResult } from '@/core/results/result';
import { pick, seededRandom } from '@/core/lib/random';
import { packForLink } from '@/platform/linkPacking';
import { result } from './support';

const HOST = 'https://some-primary-school.example.org/pupils/tetradio/#';
const MARIA = result('Μαρία', 'ο_χειμώνας>χιμώνας σχολείο ποτάμι>');
const linkOf = async (own) => HOST + (await routeOfResult(own));
const readAll = async (text) =>
  (await resultLinksIn(text)).map(({ read }) => read.value ?? read.error);

test('a link of version 1 opens', async () => {
  const { link, result } = JSON.parse(readFileSync('tests/fixtures/class/result-v1.json', 'utf8'));
  expect(await readAll(link)).toEqual([result]);
});

test('whatever is typed or given as a name arrives as the pupil saw it sent', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('a\tb\nc', '\u202eab', ''));
  await fc.assert(
    fc.asyncProperty(
      text,
      fc.array(fc.option(text, { nil: undefined }), { minLength: 1 }),
      async (name, typings) => {
        const marks = typings.map((typed) => ({ word: 'η γάτα', typed }));
        const sent = resultOf({ ...MARIA, listName: name, marks }, { id: name, name: `A${name}` });
        expect(await readAll(await linkOf(sent))).toEqual([sent]);
      },
    ),
    { numRuns: 50 },
  );
});

test('the 20 longest everyday words, all answered with a fist on the keys, fit 1,000 characters', async () => {
  const random = seededRandom(1);
  const letters = 'αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώ';
  const noise = (length) => Array.from({ length }, () => pick(random, [...letters])).join('');
  const marks = readFileSync('public/lists/el/everyday.txt', 'utf8')
    .split('\n')
    .sort((a, b) => b.length - a.length)
    .slice(0, 20)
    .map((word) => ({ word, typed: noise(200) }));
  const worst = resultOf({ ...MARIA, listName: noise(80), marks }, { id: 'a', name: noise(20) });
  expect((await linkOf(worst)).length).toBeLessThan(1000);
});

test('a link that is cut anywhere says so', async () => {
  const route = await routeOfResult(MARIA);
  for (let end = '/class/in/'.length; end < route.length; end++)
    expect(await readAll(`${HOST}${route.slice(0, end)}… more`)).toEqual(['cut']);
});

test('no change of one character gives another result', async () => {
  const route = await routeOfResult(MARIA);
  // The last two characters hold spare bits, and the closing letter.
  for (let at = route.lastIndexOf('.') + 1; at < route.length - 2; at++) {
    const changed = route.slice(0, at) + (route[at] === 'A' ? 'w' : 'A') + route.slice(at + 1);
    expect(['altered', MARIA]).toContainEqual((await readAll(changed))[0]);
  }
  expect(await readAll(route.replace('/1.', '/2.'))).toEqual(['newer']);
});

test.each([
  ['no words', textOfResult({ ...MARIA, marks: [] })],
  ['a date past any calendar', textOfResult({ ...MARIA, time: 1e20 })],
  ['a name that turns text round', textOfResult({ ...MARIA, name: '\u202eΜαρία' })],
  ['a great deal of nothing', 'a'.repeat(5_000_000)],
])('a well-packed link with %s is refused', async (_, text) => {
  const packed = await packForLink(text);
  expect(await readAll(`/class/in/1.${packed.length}.${packed}`)).toEqual(['altered']);
});

test('in a chat one bad link spoils no other, and is known by the words before it', async () => {
  const [nikos, eleni] = [result('Νίκος', 'γάτα'), result('Ελένη', 'γάτα>γατα')];
  const [a, b, c] = await Promise.all([MARIA, nikos, eleni].map(linkOf));
  const chat = [
    `[11/1, 18:02] Δασκάλα: ${HOST}/lists/in/abcz`,
    `[11/1, 18:40] Άννα: (${a}).`,
    `[11/1, 19:15] Πέτρος: ${b.slice(0, -9)}`,
    `[11/1, 19:20] Σοφία: ${c}${b}thanks`,
  ].join('\r\n');
  expect(await readAll(chat)).toEqual([MARIA, 'cut', eleni, nikos]);
  expect((await resultLinksIn(chat))[1].context).toBe('[11/1, 19:15] Πέτρος:');
});
