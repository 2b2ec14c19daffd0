import { dayOf } from '@/platform/today';
import type { Entry } from '@/words/entry';
import { readDigest } from './digest';
import { agendaOf, type Agenda, type ListWords, type Memory } from './rules/standing';

/** The current player's. With no storage every word is new, and a game's own screen says why. */
export async function readMemory(): Promise<Memory> {
  const digest = await readDigest();
  return digest.ok ? digest.value.words : new Map();
}

export const readAgenda = async (list: ListWords): Promise<Agenda> =>
  agendaOf(list, await readMemory(), dayOf(Date.now()));

/** All of a list's entries: those that are due, then the new in the order given, then the rest. */
export async function dueFirst(list: ListWords): Promise<Entry[]> {
  const { due, fresh, later } = await readAgenda(list);
  return [...due, ...fresh, ...later].map(({ entry }) => entry);
}
