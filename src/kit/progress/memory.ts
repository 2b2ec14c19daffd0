import { agendaOf, type Agenda } from '@/core/memory/standing';
import type { ListWords } from '@/core/words/entry';
import { studyDayOf } from '@/platform/today';
import { readMemory } from './digest';

/** Reads the due words, or none if storage fails. It suits a game that only favours them. */
export async function readAgenda(list: ListWords): Promise<Pick<Agenda, 'due'>> {
  const memory = await readMemory();
  return memory.ok ? agendaOf(list, memory.value, studyDayOf(Date.now())) : { due: [] };
}
