// Safari 16.4's own DecompressionStream mishandles large output.
import { gunzipSync, gzipSync } from 'fflate';
import { contentsOf, sealed } from '@/core/lib/seal';
import { encodeDictionary, openDictionary, type Dictionary } from './dictionary';

/** The seal also hides gzip's signature, so that no host has the browser unpack the file early. */
export const packDictionary = (forms: readonly string[]): Uint8Array =>
  sealed(gzipSync(encodeDictionary(forms), { level: 9, mtime: 0 }));

/** The file's words, as `encodeDictionary` wrote them. */
export const encodingIn = (file: Uint8Array): Uint8Array => gunzipSync(contentsOf(file));

export const unpackDictionary = (file: Uint8Array): Dictionary => openDictionary(encodingIn(file));
