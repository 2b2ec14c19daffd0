import { concatBytes } from '@noble/hashes/utils.js';
import { fail, ok, type Result } from '@/core/lib/result';

/** Messengers take a final `-` or `_` for punctuation, so a packed text ends in a plain letter. */
const END = 'z';

type Unpacked = Promise<Result<Uint8Array<ArrayBuffer>, 'broken' | 'tooLarge'>>;

/** Writes bytes in characters that a URL's fragment carries as they are. */
export function encodeForLink(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + END;
}

export function decodeFromLink(encoded: string): Uint8Array | undefined {
  try {
    const binary = atob(encoded.slice(0, -END.length).replaceAll('-', '+').replaceAll('_', '/'));
    return Uint8Array.from(binary, (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}

export async function deflate(content: BlobPart): Promise<Uint8Array> {
  const deflated = new Blob([content]).stream().pipeThrough(new CompressionStream('deflate'));
  return new Uint8Array(await new Response(deflated).arrayBuffer());
}

/** Deflate's checksum reveals a link that was cut short or changed. Inflating stops at the limit. */
export async function inflate(bytes: Uint8Array, mostBytes: number): Unpacked {
  try {
    // A Blob would be a round trip to another process, for each link of a long chat.
    const { readable, writable } = new DecompressionStream('deflate');
    // A failed write shows as a failed read.
    new Response(bytes.slice()).body?.pipeTo(writable).catch(() => undefined);
    const reader = readable.getReader();
    const chunks: Uint8Array[] = [];
    let size = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      if (size > mostBytes) return await reader.cancel().then(() => fail('tooLarge'));
      chunks.push(next.value);
    }
    return ok(concatBytes(...chunks));
  } catch {
    return fail('broken');
  }
}

export const packForLink = async (content: BlobPart): Promise<string> =>
  encodeForLink(await deflate(content));

export async function unpackFromLink(packed: string, mostBytes: number): Unpacked {
  const bytes = decodeFromLink(packed);
  return bytes ? inflate(bytes, mostBytes) : fail('broken');
}

export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
