import { expose } from 'comlink';
import { progressOf } from '@/core/memory/progress';
import type { Memory } from '@/core/memory/standing';
import { unpackWords, type PackedWords } from '@/core/words/packedEntries';

const api = {
  progressOf: (list: PackedWords, memory: Memory, today: number) =>
    progressOf(unpackWords(list), memory, today),
};

export type MemoryApi = typeof api;

expose(api);
