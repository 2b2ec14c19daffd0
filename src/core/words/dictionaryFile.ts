// Safari 16.4's own DecompressionStream mishandles large output.
import { gunzipSync, gzipSync } from 'fflate';
import { contentsOf, sealOf, sealed } from '@/core/lib/seal';
import { encodeDictionary, openDictionary, type Dictionary } from './dictionary';

/** The seal also hides gzip's signature, so that no host has the browser unpack the file early. */
export const packDictionary = (forms: readonly string[]): Uint8Array =>
  sealed(gzipSync(encodeDictionary(forms), { level: 9, mtime: 0 }));

/** The file's words, as `encodeDictionary` wrote them. */
export const encodingIn = (file: Uint8Array): Uint8Array => gunzipSync(contentsOf(file));

let last: { seal: number; dictionary: Dictionary } | undefined;

/** A worker is sent the file with every question, so the last one stays unpacked. */
export function dictionaryIn(file: Uint8Array): Dictionary {
  const seal = sealOf(file);
  if (last?.seal !== seal) last = { seal, dictionary: openDictionary(encodingIn(file)) };
  return last.dictionary;
}
