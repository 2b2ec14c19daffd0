import { bytesToHex, hexToBytes, randomBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { fail, ok, type Result } from '@/core/lib/result';
import { keySchema } from '@/core/results/homework';
import { KEY_BYTES, publicKeyOf } from '@/core/results/hpke';
import {
  inTransaction,
  intact,
  requestLastingStorage,
  withDatabase,
  type StorageFault,
} from '@/platform/database';
import { packForLink, unpackFromLink, textOf } from '@/platform/linkPacking';

export const teacherKeySchema = v.object({
  secret: keySchema,
  /** When it was made or brought here. New homework carries the latest key. */
  time: v.number(),
});

const MOST_LINKED_BYTES = 10_000;

const secretsOf = (rows: readonly unknown[]): string[] =>
  intact(teacherKeySchema, rows)
    .sort((a, b) => a.time - b.time)
    .map(({ secret }) => secret);

export const publicKeyFor = (secret: string): string => bytesToHex(publicKeyOf(hexToBytes(secret)));

/** The latest comes last. A device that has never shared homework has none. */
export const readSecretKeys = (): Promise<Result<string[], StorageFault>> =>
  withDatabase(async (database) => secretsOf(await database.getAll('teacherKeys')));

/** Makes the device's first key if there is none. */
export function currentPublicKey(): Promise<Result<string, StorageFault>> {
  return inTransaction(['teacherKeys'], async ({ store }) => {
    const latest = secretsOf(await store.getAll()).at(-1);
    if (latest) return publicKeyFor(latest);
    const secret = bytesToHex(randomBytes(KEY_BYTES));
    await store.put({ secret, time: Date.now() });
    requestLastingStorage();
    return publicKeyFor(secret);
  });
}

/** They become the latest, so that both devices can read the results of what either shares next. */
export function addSecretKeys(secrets: readonly string[]): Promise<Result<unknown, StorageFault>> {
  requestLastingStorage();
  return inTransaction(['teacherKeys'], async ({ store }) => {
    const times = intact(teacherKeySchema, await store.getAll()).map(({ time }) => time + 1);
    const now = Math.max(Date.now(), ...times);
    return Promise.all(secrets.map((secret, place) => store.put({ secret, time: now + place })));
  });
}

export const routeOfKeys = async (secrets: readonly string[]): Promise<string> =>
  `/class/key/${await packForLink(secrets.join(' '))}`;

export async function keysFromLink(packed: string): Promise<Result<string[], 'broken'>> {
  const content = await unpackFromLink(packed, MOST_LINKED_BYTES);
  const secrets = content.ok && textOf(content.value).split(' ');
  return v.is(v.array(keySchema), secrets) ? ok(secrets) : fail('broken');
}
