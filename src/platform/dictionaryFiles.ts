import editions from 'virtual:dictionary-editions';
import { fail, ok, type Result } from '@/lib/result';
import { isIntact, sealOf } from '@/lib/seal';

type Language = keyof typeof editions;
type DictionaryFile = Uint8Array<ArrayBuffer>;

/** `offline`: the host could not be reached. `failed`: it sent something else. */
type DownloadFault = 'offline' | 'failed';

interface DownloadOptions {
  readonly signal?: AbortSignal;
  /** Called with the share that has arrived, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

// A cache of its own, which an update of the app leaves alone.
const CACHE = 'tetradio-dictionaries';

async function readKept(language: Language): Promise<DictionaryFile | null> {
  try {
    const response = await caches.match(editions[language].path, { cacheName: CACHE });
    const file = response && new Uint8Array(await response.arrayBuffer());
    return file && isIntact(file) ? file : null;
  } catch {
    return null;
  }
}

async function keep(language: Language, file: DictionaryFile): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    await cache.put(editions[language].path, new Response(file));
  } catch {
    // Cache Storage is full, or missing as on plain HTTP. The file still serves this visit.
  }
}

async function receive(
  response: Response,
  onBytes: (total: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  let total = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      onBytes((total += chunk.length));
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

async function download(
  language: Language,
  { signal, onProgress }: DownloadOptions = {},
): Promise<Result<DictionaryFile, DownloadFault>> {
  const { path, bytes } = editions[language];
  try {
    // The HTTP cache could hand a bad answer to every retry.
    const response = await fetch(path, { signal, cache: 'no-store' });
    if (!response.ok) return fail('failed');
    // Content-Length is absent, or counts other bytes, where the host compresses.
    const file = await receive(response, (total) => onProgress?.(Math.min(1, total / bytes)));
    if (!isIntact(file)) return fail('failed');
    await keep(language, file);
    return ok(file);
  } catch {
    return fail('offline');
  }
}

/** The kept dictionary, or else a download. An older edition serves while its successor arrives. */
export async function dictionaryFile(
  language: Language,
  options?: DownloadOptions,
): Promise<Result<DictionaryFile, DownloadFault>> {
  const kept = await readKept(language);
  if (!kept) return download(language, options);
  if (sealOf(kept) !== editions[language].seal) void download(language);
  return ok(kept);
}

/** Readies a dictionary for offline play. It never rejects: a failure waits for the next call. */
export async function prefetchDictionary(language: Language): Promise<void> {
  if ('caches' in globalThis) await dictionaryFile(language);
}
