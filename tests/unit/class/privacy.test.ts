import { readFileSync } from 'node:fs';
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { expect, test } from 'vitest';
import { decrypt, encrypt } from '@/core/results/hpke';
import { resultLinksIn, sealedRouteOfResult } from '@/kit/results/resultLink';
import { publicKeyFor } from '@/kit/results/teacherKeys';
import { result } from './support';

const [HERS, ANOTHER] = ['11', '22'].map((byte) => byte.repeat(32));
const MARIA = result('Μαρία', 'ο_χειμώνας>χιμώνας σχολείο ποτάμι>');
const seal = (own) => sealedRouteOfResult(own, publicKeyFor(HERS));
const readAll = async (text, keys) =>
  (await resultLinksIn(text, keys)).map(({ read }) => read.value ?? read.error);

test('HPKE gives the test vector of RFC 9180, appendix A.2.1', () => {
  const [ephemeral, secret, recipient, message] = [
    'f4ec9b33b792c372c1d2c2063507b684ef925b8c75a42dbcbf57d63ccd381600',
    '8057991eef8f1f1af18f4a9491d16a1ce333f695d4db8e38da75975c4478e0fb',
    '4310ee97d88cc1f088a5576c77ab0cf5c3ac797f3d95139c6c84b5429c59662a',
    '1afa08d3dec047a643885163f1180476fa7ddb54c6a8029ea33f95796bf2ac4a' +
      '1c5250d8034ec2b784ba2cfd69dbdb8af406cfe3ff938e131f0def8c8b60b4db21993c62ce81883d2dd1b51a28',
  ].map((hex) => hexToBytes(hex));
  const context = { info: utf8ToBytes('Ode on a Grecian Urn'), aad: utf8ToBytes('Count-0') };
  const plaintext = utf8ToBytes('Beauty is truth, truth beauty');
  expect(encrypt(plaintext, { recipient, ephemeral }, context)).toEqual(message);
  expect(decrypt(message, secret, context)).toEqual(plaintext);
});

test('a sealed result opens only with its key, and damage is told from another key', async () => {
  const route = await seal(MARIA);
  expect(await readAll(route, [ANOTHER, HERS])).toEqual([MARIA]);
  expect(await readAll(route, [ANOTHER])).toEqual(['otherKey']);
  const changed = route.slice(0, 80) + (route[80] === 'A' ? 'B' : 'A') + route.slice(81);
  expect(await readAll(changed, [HERS])).toEqual(['altered']);
  expect(await sealedRouteOfResult(MARIA, '00'.repeat(32))).toBeUndefined();
});

test('a sealed link is as long for full marks as for none', async () => {
  const words = readFileSync('public/lists/el/everyday.txt', 'utf8').split('\n').slice(300, 320);
  const perfect = await seal(result('Ζωή', words.join(' ')));
  const poor = await seal(
    result('Κωνσταντίνος', words.map((w) => `${w}>η${w.slice(2)}`).join(' ')),
  );
  expect(poor).toHaveLength(perfect.length);
  expect(poor.length).toBeLessThan(1000);
});

test('the links of version 2 open', async () => {
  const fixture = JSON.parse(readFileSync('tests/fixtures/class/result-v2.json', 'utf8'));
  const { plain, sealed, secretKey, result: sent } = fixture;
  expect(await readAll(`${plain} ${sealed}`, [secretKey])).toEqual([sent, sent]);
});
