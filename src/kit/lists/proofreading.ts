import type { ListsApi } from '@workers/lists';
import { ok, type Result } from '@/core/lib/result';
import type { ListLanguage } from '@/core/words/languages';
import type { PackedEntries, PackedWords } from '@/core/words/packedEntries';
import { hasDictionary, hasRoundBrackets, type Slip } from '@/core/words/proofreading';
import { dictionaryFile } from '@/platform/dictionaryFiles';
import type { WorkerClient, WorkerFault } from '@/platform/workerClient';

const DICTIONARY_TIMEOUT_MS = 10_000;

async function dictionaryOf(language: ListLanguage): Promise<Uint8Array | undefined> {
  if (!hasDictionary(language)) return undefined;
  const signal = AbortSignal.timeout(DICTIONARY_TIMEOUT_MS);
  const file = await dictionaryFile(language, { signal });
  return file.ok ? file.value : undefined;
}

/** Lets the dictionary say which round brackets mark letters. Without it, their shape decides. */
export async function withBracketsSettled(
  { packed, language }: PackedWords,
  worker: WorkerClient<ListsApi>,
): Promise<PackedEntries> {
  const dictionary = hasRoundBrackets(packed) && (await dictionaryOf(language));
  const settled =
    dictionary && (await worker.call((remote) => remote.withMarksSquared(packed, dictionary)));
  return settled && settled.ok ? settled.value : packed;
}

export async function slipsOf(
  words: PackedWords,
  worker: WorkerClient<ListsApi>,
): Promise<Result<Slip[], WorkerFault>> {
  const dictionary = await dictionaryOf(words.language);
  return dictionary ? worker.call((remote) => remote.slipsIn(words, dictionary)) : ok([]);
}
