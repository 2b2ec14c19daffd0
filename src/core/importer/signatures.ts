import type { Refusal } from './reading';

const SIGNATURES: readonly (readonly [RegExp, Refusal | 'zip'])[] = [
  [/^504b0[35]0[46]/, 'zip'],
  // gzip, RAR and 7-Zip.
  [/^(?:1f8b08|526172211a07|377abcaf)/, 'archive'],
  [/^255044462d/, 'pdf'],
  // PNG, JPEG, GIF, TIFF, WebP, and HEIC or AVIF.
  [/^(?:89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|52494646.{8}57454250)/, 'picture'],
  [/^.{8}66747970(?:6865|6d69|6176)/, 'picture'],
  // Office before 2007 or under a password, and RTF.
  [/^(?:d0cf11e0|7b5c727466)/, 'otherDocument'],
];

/** What a file's first bytes give away. Its name proves nothing, and a paste has none. */
export function signatureOf(bytes: Uint8Array): Refusal | 'zip' | undefined {
  const head = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, '0'));
  return SIGNATURES.find(([pattern]) => pattern.test(head.join('')))?.[1];
}
