import { analyse } from 'chardet';
import { ENCODINGS, type Encoding } from './reading';

const SAMPLE_BYTES = 4096;
const UNICODE = ENCODINGS.filter((encoding) => encoding.startsWith('utf'));

/** Unicode if chardet finds it so, and otherwise what a Greek Windows writes. */
export function guessEncoding(bytes: Uint8Array): Encoding {
  const start = Math.max(
    0,
    bytes.findIndex((byte) => byte > 0x7f),
  );
  const matches = analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  const names = matches.map(({ name }) => name.toLowerCase());
  return UNICODE.find((encoding) => names.includes(encoding)) ?? 'windows-1253';
}

export const decode = (bytes: Uint8Array, encoding: Encoding): string =>
  new TextDecoder(encoding).decode(bytes);
