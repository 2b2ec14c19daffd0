import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultLinksIn, routeOfResult } from '@/kit/results/resultLink';
import { resultOf, textOfResult } from '@/core/results/result';
import { routeOfLink } from '@/kit/links/ownLinks';
import { packForLink } from '@/platform/linkPacking';
import { answer, result } from './support';

const HOST = 'https://some-primary-school.example.org/pupils/tetradio/#';
const MARIA = result('Μαρία', 'ο_χειμώνας>χιμώνας σχολείο ποτάμι>');
const linkOf = async (own) => HOST + (await routeOfResult(own));
const readAll = async (text) =>
  (await resultLinksIn(text)).map(({ read }) => read.value ?? read.error);

test('a link of version 1 opens', async () => {
  const { link, result } = JSON.parse(readFileSync('tests/fixtures/class/result-v1.json', 'utf8'));
  const { marks, ...heading } = result;
  const answers = marks.map(({ word, typed }) => answer(word, typed));
  expect(await readAll(link)).toEqual([{ ...heading, answers }]);
});

test('whatever is typed or given as a name arrives as the pupil saw it sent', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('a\tb\nc', '\u202eab', ''));
  await fc.assert(
    fc.asyncProperty(
      text,
      fc.array(fc.option(text, { nil: undefined }), { minLength: 1 }),
      async (name, typings) => {
        const answers = typings.map((typed) => answer('η γάτα', typed));
        const sent = resultOf(
          { ...MARIA, listName: name, answers },
          { id: name, name: `A${name}` },
        );
        expect(await readAll(await linkOf(sent))).toEqual([sent]);
      },
    ),
    { numRuns: 50 },
  );
});

test('a sentence, a meaning, what was seen and the homework all arrive uncut', async () => {
  const sentence = 'Ο χειμώνας ήρθε νωρίς φέτος. '.repeat(11).slice(0, 300);
  const answers = [
    { ...answer(sentence, `${sentence}!`), isSeen: true },
    { ...answer('cat', 'γάτα'), part: 'meaning', isRight: true },
  ];
  const sent = resultOf({ ...MARIA, answers }, { id: 'a', name: 'A' }, 'week1');
  expect(await readAll(await linkOf(sent))).toMatchObject([
    { answers, homework: 'week1', daysPractised: 2 },
  ]);
});

test('a link that Messenger or Outlook has wrapped is read, and comes before homework', async () => {
  const link = await linkOf(MARIA);
  const messenger = `https://l.messenger.example/l.php?u=${encodeURIComponent(link)}&h=AT0`;
  const outlook = `https://safelinks.example/?url=${encodeURIComponent(messenger)}&data=05%7C02`;
  const router = {
    resolve: (path) => ({ meta: { takesMany: path.startsWith('/class') }, matched: [{}] }),
  };
  for (const wrapped of [link, messenger, outlook]) {
    expect(await readAll(wrapped)).toEqual([MARIA]);
    expect(routeOfLink(router, `${HOST}/lists/in/abcz ${wrapped}`)).toBe(
      await routeOfResult(MARIA),
    );
  }
  expect(await readAll(messenger.slice(0, -30))).toEqual(['cut']);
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
  expect(await readAll(route.replace('/2.', '/3.'))).toEqual(['newer']);
});

test.each([
  ['no words', textOfResult({ ...MARIA, answers: [] })],
  ['a date past any calendar', textOfResult({ ...MARIA, time: 1e20 })],
  ['a name that turns text round', textOfResult({ ...MARIA, name: '\u202eΜαρία' })],
  ['a great deal of nothing', 'a'.repeat(5_000_000)],
])('a well-packed link with %s is refused', async (_, text) => {
  const packed = await packForLink(text);
  expect(await readAll(`/class/in/2.${packed.length}.${packed}`)).toEqual(['altered']);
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
