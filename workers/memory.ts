import { expose } from 'comlink';
import { progressOf } from '@/core/memory/progress';
import type { Memory } from '@/core/memory/standing';
import { unpackEntries, type PackedWords } from '@/core/words/packedEntries';

const api = {
  progressOf: ({ packed, language }: PackedWords, memory: Memory, today: number) =>
    progressOf({ language, entries: unpackEntries(packed) }, memory, today),
};

export type MemoryApi = typeof api;

expose(api);
