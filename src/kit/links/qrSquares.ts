import { encode } from 'uqr';

/** What version 25 holds. A phone can't read a denser code across a classroom. */
export const LONGEST_IN_CODE = 1273;

/** jsQR, which scans where the browser can't, looks for this version's marks in the wrong place. */
const UNREADABLE_VERSION = 23;

/** The rows of a QR code with its margin, in which `true` is black. */
export function qrSquares(text: string): boolean[][] {
  const options = { ecc: 'L', boostEcc: true, border: 4 } as const;
  const { version, data } = encode(text, options);
  if (version !== UNREADABLE_VERSION) return data;
  return encode(text, { ...options, minVersion: version + 1 }).data;
}
