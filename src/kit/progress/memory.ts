import { dayOf } from '@/platform/today';
import { readDigest } from './digest';
import { agendaOf, type Agenda, type Memory } from '@/core/memory/standing';
import type { ListWords } from '@/core/words/entry';

/** The current player's. With no storage every word is new, and a game's own screen says why. */
export async function readMemory(): Promise<Memory> {
  const digest = await readDigest();
  return digest.ok ? digest.value.words : new Map();
}

export const readAgenda = async (list: ListWords): Promise<Agenda> =>
  agendaOf(list, await readMemory(), dayOf(Date.now()));
