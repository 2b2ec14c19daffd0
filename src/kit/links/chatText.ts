import { strFromU8, unzipSync } from 'fflate';
import { fail, ok, type Result } from '@/core/lib/result';
import { MOST_BYTES } from '@/core/words/limits';

const ZIP_SIGNATURE = 'PK\u0003\u0004';

/** Reads a chat that was pasted, saved as a file, or exported by WhatsApp as a zip of text files. */
export async function chatText(
  content: string | Blob,
): Promise<Result<string, 'tooLarge' | 'unopened'>> {
  const isText = typeof content === 'string';
  if ((isText ? content.length : content.size) > MOST_BYTES) return fail('tooLarge');
  if (isText) return ok(content);
  try {
    if ((await content.slice(0, ZIP_SIGNATURE.length).text()) !== ZIP_SIGNATURE)
      return ok(await content.text());
    let size = 0;
    const files = unzipSync(new Uint8Array(await content.arrayBuffer()), {
      filter: ({ name, originalSize }) =>
        /\.txt$/i.test(name) && (size += originalSize) <= MOST_BYTES,
    });
    const texts = Object.values(files).map((bytes) => strFromU8(bytes));
    return size > MOST_BYTES ? fail('tooLarge') : ok(texts.join('\n'));
  } catch {
    return fail('unopened');
  }
}
