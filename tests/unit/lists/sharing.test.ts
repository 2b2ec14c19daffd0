import { expect, test } from 'vitest';
import { isLocalAddress } from '@/platform/addresses';
import { fileName } from '@/platform/sharing';

test.each([
  ['localhost:4173', true],
  ['127.0.0.1', true],
  ['[::1]', true],
  ['192.168.1.20:4173', true],
  ['10.0.0.7', true],
  ['172.20.0.2', true],
  ['teacher-laptop.local', true],
  ['172.32.0.2', false],
  ['10.example.org', false],
  ['localhost.example.org', false],
])('%s is local: %s', (host, isLocal) => {
  expect(isLocalAddress(`http://${host}/#/lists`)).toBe(isLocal);
});

test.each([
  ['Ενότητα 3: τα ζώα', 'Ενότητα 3 τα ζώα.csv'],
  ['../a\\b\u202e?', 'a b.csv'],
  ['***', 'tetradio.csv'],
])('%s gives a plain file name', (name, expected) => {
  expect(fileName(name, 'csv')).toBe(expected);
});
