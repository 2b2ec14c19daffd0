import { concatBytes, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { fail, ok, type Result } from '@/core/lib/result';
import { decrypt, encrypt, KEY_BYTES } from '@/core/results/hpke';
import { resultOfText, textOfResult, type TestResult } from '@/core/results/result';
import {
  decodeFromLink,
  deflate,
  encodeForLink,
  inflate,
  packForLink,
  textOf,
} from '@/platform/linkPacking';
import { publicKeyFor } from './teacherKeys';

export type LinkFault = 'cut' | 'altered' | 'newer' | 'otherKey';

const VERSION = 2;
const MOST_BYTES = 2_000_000;
const LONGEST_CONTEXT = 60;

/** A link that a messenger or a mail filter has wrapped in its own has its slashes escaped. */
const ROUTE =
  /(?<=\/|_|%(?:25){0,3}2F)class(?:\\?\/|_|%(?:25){0,3}2F)in(?:\\?\/|_|%(?:25){0,3}2F)/i;

/** A sealed payload names its key by the first digits, which tells another key from damage. */
const KEY_DIGITS = 8;
const SEALED = /^s([\da-f]{8})(.+)/;
const CONTEXT = { info: utf8ToBytes('tetradio result 2') };
const END_OF_CONTENT = 0x80;
const ROOM_FOR_HEADING = 160;

/** The length tells a link that was cut from one that was changed, and from the words after it. */
const routeOf = (payload: string): string => `/class/in/${VERSION}.${payload.length}.${payload}`;

/** Anyone can read this route, so it is for the code on the pupil's own screen. */
export const routeOfResult = async (result: TestResult): Promise<string> =>
  routeOf(await packForLink(textOfResult(result)));

/** Mistakes make a result longer, so it is padded to a size that depends on its words alone. */
async function padded(result: TestResult): Promise<Uint8Array> {
  const content = await deflate(textOfResult(result));
  const words = result.answers.map(({ spelling }) => spelling).sort();
  const block = 2 * (await deflate(words.join('\n'))).length + ROOM_FOR_HEADING;
  const zeros = new Uint8Array(block - 1 - (content.length % block));
  return concatBytes(content, Uint8Array.of(END_OF_CONTENT), zeros);
}

/** Only the holder of the secret key can read this route. An invalid public key gives none. */
export async function sealedRouteOfResult(
  result: TestResult,
  publicKey: string,
): Promise<string | undefined> {
  const keys = { recipient: hexToBytes(publicKey), ephemeral: randomBytes(KEY_BYTES) };
  const sealed = encrypt(await padded(result), keys, CONTEXT);
  return sealed && routeOf(`s${publicKey.slice(0, KEY_DIGITS)}${encodeForLink(sealed)}`);
}

/** The secret keys of this device, by the first digits of their public keys. */
type KeyRing = ReadonlyMap<string, string>;

function deflatedContent(payload: string, keys: KeyRing): Result<Uint8Array, LinkFault> {
  const [, keyDigits, encoded = payload] = SEALED.exec(payload) ?? [];
  const bytes = decodeFromLink(encoded);
  if (!bytes) return fail('altered');
  if (!keyDigits) return ok(bytes);
  const secret = keys.get(keyDigits);
  if (!secret) return fail('otherKey');
  const opened = decrypt(bytes, hexToBytes(secret), CONTEXT);
  return opened ? ok(opened.subarray(0, opened.lastIndexOf(END_OF_CONTENT))) : fail('altered');
}

async function read(afterRoute: string, keys: KeyRing): Promise<Result<TestResult, LinkFault>> {
  const [code = ''] = /^[\w.-]*/.exec(afterRoute) ?? [];
  const [version, length, payload = ''] = code.split('.');
  if (Number(version) > VERSION && length) return fail('newer');
  if (payload === '' || payload.length < Number(length)) return fail('cut');
  const deflated = deflatedContent(payload.slice(0, Number(length)), keys);
  if (!deflated.ok) return deflated;
  const content = await inflate(deflated.value, MOST_BYTES);
  const result = content.ok && resultOfText(textOf(content.value), Number(version));
  return result ? ok(result) : fail('altered');
}

/** In a chat, the last words before a link say who sent it. */
function contextOf(before: string): string {
  const words = before.slice(-1000).replace(/https?:\S*|\S{40,}|\/$/g, '');
  return (words.trim().split('\n').at(-1) ?? '').slice(0, LONGEST_CONTEXT).trim();
}

export interface FoundLink {
  readonly read: Result<TestResult, LinkFault>;
  readonly context: string;
}

/** Reads each result's link in a text by itself, whichever copy of the app it points to. */
export async function resultLinksIn(
  text: string,
  secretKeys: readonly string[] = [],
): Promise<FoundLink[]> {
  const keys = new Map(secretKeys.map((key) => [publicKeyFor(key).slice(0, KEY_DIGITS), key]));
  const parts = text.split(ROUTE);
  const links: FoundLink[] = [];
  for (const [place, part] of parts.slice(1).entries())
    links.push({ read: await read(part, keys), context: contextOf(parts[place] ?? '') });
  return links;
}
