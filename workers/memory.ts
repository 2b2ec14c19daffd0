import { expose } from 'comlink';
import { progressOf } from '@/memory/rules/progress';
import type { Memory } from '@/memory/rules/standing';
import { unpackEntries, type PackedWords } from '@/words/packedEntries';

const api = {
  progressOf: ({ packed, language }: PackedWords, memory: Memory, today: number) =>
    progressOf({ language, entries: unpackEntries(packed) }, memory, today),
};

export type MemoryApi = typeof api;

expose(api);
