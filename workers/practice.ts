import { expose } from 'comlink';
import { seededRandom } from '@/core/lib/random';
import type { Memory } from '@/core/memory/standing';
import type { AskedEntry } from '@/core/questions/question';
import { unpackWords, type PackedWords } from '@/core/words/packedEntries';
import { deal, dealTest } from '@/games/practice/rules/deal';

type Source = AskedEntry['list'];

const api = {
  deal: (list: PackedWords, source: Source, memory: Memory, today: number, seed: number) =>
    deal(unpackWords(list), source, memory, today, seededRandom(seed)),
  dealTest: (
    list: PackedWords,
    source: Source,
    memory: Memory,
    seed: number,
    homework?: { size?: number },
  ) => dealTest(unpackWords(list), source, memory, seededRandom(seed), homework),
};

export type PracticeApi = typeof api;

expose(api);
