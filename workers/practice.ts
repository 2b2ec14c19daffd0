import { expose } from 'comlink';
import { deal } from '@/games/practice/rules/deal';
import { seededRandom } from '@/lib/random';
import type { Memory } from '@/memory/rules/standing';
import { unpackEntries, type PackedWords } from '@/words/packedEntries';

const api = {
  deal: ({ packed, language }: PackedWords, memory: Memory, today: number, seed: number) =>
    deal({ language, entries: unpackEntries(packed) }, memory, today, seededRandom(seed)),
};

export type PracticeApi = typeof api;

expose(api);
