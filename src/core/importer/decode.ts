import { analyse } from 'chardet';
import { most } from '@/core/words/sampling';
import { ENCODINGS, type Encoding } from './reading';

const SAMPLE_BYTES = 4096;
const UNICODE = ENCODINGS.filter((encoding) => encoding.startsWith('utf'));

/** Plain ASCII is the same in every encoding, so the sample begins about where that ends. */
function sampleOf(bytes: Uint8Array, lead: number): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - lead);
  return bytes.subarray(start, start + SAMPLE_BYTES);
}

/** Unicode if chardet finds it so, and otherwise what a Greek Windows writes. */
export function guessEncoding(bytes: Uint8Array): Encoding {
  const matches = analyse(sampleOf(bytes, 0));
  const names = matches.map(({ name }) => name.toLowerCase());
  return UNICODE.find((encoding) => names.includes(encoding)) ?? 'windows-1253';
}

export const decode = (bytes: Uint8Array, encoding: Encoding): string =>
  new TextDecoder(encoding).decode(bytes);

/** The accented letters of French or Spanish turn up inside Latin words, as Greek or as no letter. */
export function looksMisdecoded(bytes: Uint8Array, encoding: Encoding | undefined): boolean {
  if (!encoding) return false;
  const wrongLetter = encoding === 'utf-8' ? /\ufffd/ : /[\p{Script=Greek}\ufffd]/u;
  const words = decode(sampleOf(bytes, 20), encoding).match(/[\p{L}\ufffd]+/gu) ?? [];
  const accented = encoding.startsWith('utf-16')
    ? []
    : words.filter((word) => /[^a-z]/i.test(word));
  return most(accented, (word) => /[a-z]/i.test(word) && wrongLetter.test(word));
}
