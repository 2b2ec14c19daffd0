import { expose } from 'comlink';
import { seededRandom } from '@/core/lib/random';
import type { Memory } from '@/core/memory/standing';
import { unpackWords } from '@/core/words/packedEntries';
import { dealTest } from '@/games/practice/rules/deal';
import type { PackedStudy } from './memory';

const api = {
  dealTest: (list: PackedStudy, memory: Memory, seed: number) =>
    dealTest(unpackWords(list), list.source, memory, seededRandom(seed), list.homework),
};

export type PracticeApi = typeof api;

expose(api);
