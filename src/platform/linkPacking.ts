import { fail, ok, type Result } from '@/core/lib/result';

/** Messengers take a final `-` or `_` for punctuation, so a packed text ends in a plain letter. */
const END = 'z';

/** Deflates, and writes the bytes in characters that a URL's fragment carries as they are. */
export async function packForLink(content: BlobPart): Promise<string> {
  const deflated = new Blob([content]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + END;
}

/** Deflate's checksum tells a link that was cut short or changed. Unpacking stops at the limit. */
export async function unpackFromLink(
  packed: string,
  mostBytes: number,
): Promise<Result<Blob, 'broken' | 'tooLarge'>> {
  try {
    const binary = atob(packed.slice(0, -END.length).replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const reader = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream('deflate'))
      .getReader();
    const chunks: BlobPart[] = [];
    let size = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > mostBytes) return await reader.cancel().then(() => fail('tooLarge'));
      chunks.push(next.value);
    }
    return ok(new Blob(chunks));
  } catch {
    return fail('broken');
  }
}
