import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** These cover the `unicode-range`s of `fonts.css`. */
const RANGES = [
  [0x20, 0x153],
  [0x370, 0x3ff],
  [0x2000, 0x2212],
] as const;

const CHARACTERS = RANGES.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, offset) => String.fromCodePoint(first + offset)),
).join('');

/** Playpen Sans draws each letter in seven ways, which is most of its size. This keeps the first. */
export const titleFont = (): Plugin => ({
  name: 'title-font',
  async generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.includes('playpen-sans')) continue;
      const options = { targetFormat: 'woff2', noLayoutClosure: true } as const;
      file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, options);
    }
  },
});
