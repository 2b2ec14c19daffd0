import { expose } from 'comlink';
import { seededRandom } from '@/core/lib/random';
import { asSet, directed } from '@/core/memory/homework';
import { progressOf } from '@/core/memory/progress';
import { agendaOf, type Memory } from '@/core/memory/standing';
import { earnsSticker } from '@/core/memory/stickers';
import { dealToday, listsToRevise, type Pupil, type StudiedList } from '@/core/memory/today';
import { dealTest } from '@/core/questions/dealTest';
import { unpackEntries, type PackedWords } from '@/core/words/packedEntries';

export type PackedStudy = Omit<StudiedList, 'entries'> & PackedWords;

const unpacked = ({ packed, ...list }: PackedStudy): StudiedList => ({
  ...list,
  entries: unpackEntries(packed),
});

const api = {
  progressOf: (list: PackedStudy, memory: Memory, today: number) =>
    progressOf(agendaOf(directed(unpacked(list)), memory, today)),
  earnsSticker: (list: PackedStudy, memory: Memory, lastEarned?: number) =>
    earnsSticker(asSet(unpacked(list), list.homework), memory, lastEarned),
  dealTest: (list: PackedStudy, memory: Memory, seed: number) =>
    dealTest(unpacked(list), list.source, memory, seededRandom(seed), list.homework),
  async dealToday(
    list: PackedStudy,
    pupil: Pupil,
    load: (id: string) => Promise<PackedStudy | undefined>,
    seed: number,
  ) {
    const others = await listsToRevise(list.source.id, pupil, (id) =>
      load(id).then((other) => other && unpacked(other)),
    );
    return dealToday(unpacked(list), others, pupil, seededRandom(seed));
  },
};

export type MemoryApi = typeof api;

expose(api);
