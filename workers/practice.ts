import { expose } from 'comlink';
import { deal } from '@/games/practice/rules/deal';
import { dealTest } from '@/games/practice/rules/test';
import { seededRandom } from '@/core/lib/random';
import type { Memory } from '@/core/memory/standing';
import { unpackEntries, type PackedWords } from '@/core/words/packedEntries';

const api = {
  deal: ({ packed, language }: PackedWords, memory: Memory, today: number, seed: number) =>
    deal({ language, entries: unpackEntries(packed) }, memory, today, seededRandom(seed)),

  dealTest: ({ packed, language }: PackedWords, seed: number) =>
    dealTest({ language, entries: unpackEntries(packed) }, seededRandom(seed)),
};

export type PracticeApi = typeof api;

expose(api);
