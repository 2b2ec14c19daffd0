import { expose } from 'comlink';
import { rememberLast } from '@/core/lib/rememberLast';
import { fail, ok, type Result } from '@/core/lib/result';
import { changesBetween, likeness } from '@/core/words/changes';
import { csvOf } from '@/core/words/csv';
import { exportList, type Label } from '@/core/words/exportList';
import type { ListLanguage } from '@/core/words/languages';
import { MOST_BYTES } from '@/core/words/limits';
import { unpackEntries, type PackedEntries, type PackedWords } from '@/core/words/packedEntries';
import { previewOf, type Preview } from '@/core/importer/preview';
import type { Choices, OnProgress, Refusal } from '@/core/importer/reading';
import { readList } from '@/core/importer/readList';
import { dictionaryIn } from '@/core/words/dictionaryFile';
import { slipsIn, withMarksSquared } from '@/core/words/proofreading';
import { joinedLists, swappedList } from '@/core/words/remake';
import { indexList } from '@/core/words/search';

const PDF_CACHE = 'tetradio-pdf';

const indexOf = rememberLast(indexList);

/** The PDF library is not precached. The service worker finds it in this cache once it has been used. */
async function keepPdfLibrary(): Promise<void> {
  const url = performance
    .getEntriesByType('resource')
    .find(({ name }) => name.includes('/pdfjs-'))?.name;
  if (!url || (await caches.match(url))) return;
  await caches.delete(PDF_CACHE);
  await (await caches.open(PDF_CACHE)).add(url);
}

// Each call brings all that it needs, so a new worker can take over from one that died.
const api = {
  async read(
    file: Blob,
    choices?: Choices,
    onProgress?: OnProgress,
  ): Promise<Result<Preview, Refusal | 'unreadable'>> {
    if (file.size > MOST_BYTES) return fail('tooLarge');
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return fail('unreadable');
    const reading = await readList(new Uint8Array(buffer), choices, onProgress);
    if (reading.ok && reading.value.doubts.includes('pdf'))
      await keepPdfLibrary().catch(() => undefined);
    return reading.ok ? ok(previewOf(reading.value)) : reading;
  },

  search: (packed: PackedEntries, language: ListLanguage, query: string) =>
    indexOf(packed, language).search(query),

  placesOf: (packed: PackedEntries, language: ListLanguage, spelling: string) =>
    indexOf(packed, language).placesOf(spelling),

  changesBetween,
  likeness,
  joinedLists,
  swappedList,

  withMarksSquared: (packed: PackedEntries, dictionary: Uint8Array) =>
    withMarksSquared(packed, dictionaryIn(dictionary)),

  slipsIn: (words: PackedWords, dictionary: Uint8Array) => slipsIn(words, dictionaryIn(dictionary)),

  csvOf,

  export(label: Label, packed: PackedEntries): { content: Blob; extension: 'txt' | 'csv' } {
    const { text, extension } = exportList(label, unpackEntries(packed));
    return { content: new Blob([text]), extension };
  },
};

export type ListsApi = typeof api;

expose(api);
