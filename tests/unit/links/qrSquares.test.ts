import { resolveObjectURL } from 'node:buffer';
import { createWorker } from 'qr-scanner/qr-scanner-worker.min.js';
import { expect, test, vi } from 'vitest';
import { LONGEST_IN_CODE, qrSquares } from '@/kit/links/qrSquares';

const PIXELS_PER_SQUARE = 3;

/** The very decoder that the app ships, taken out of its worker. */
async function shippedDecoder() {
  vi.stubGlobal(
    'Worker',
    class {
      constructor(url) {
        this.source = resolveObjectURL(url).text();
      }
    },
  );
  let answer;
  const worker = { postMessage: ({ data }) => (answer = data) };
  new Function('self', await createWorker().source)(worker);
  return (picture) => {
    worker.onmessage({ data: { type: 'decode', data: picture } });
    return answer;
  };
}

function pictureOf(rows) {
  const side = rows.length * PIXELS_PER_SQUARE;
  const square = (pixel) => Math.floor(pixel / PIXELS_PER_SQUARE);
  const pixels = Uint32Array.from({ length: side * side }, (_, at) =>
    rows[square(at / side)][square(at % side)] ? 0 : 0xffffffff,
  );
  return { data: new Uint8ClampedArray(pixels.buffer), width: side, height: side };
}

test('the app reads every version of code that it draws', async () => {
  const decode = await shippedDecoder();
  const longest = `a://b/#/${'Xq7_k-Zp0w3'.repeat(200)}`;
  const versions = new Set();
  for (let length = LONGEST_IN_CODE; length > 0; length -= 14) {
    const link = longest.slice(0, length);
    const rows = qrSquares(link);
    versions.add((rows.length - 25) / 4);
    expect(decode(pictureOf(rows)), `${length} characters`).toBe(link);
  }
  expect(versions.size).toBe(24);
  expect(Math.max(...versions)).toBe(25);
});
