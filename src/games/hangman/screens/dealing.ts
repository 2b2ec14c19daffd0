import { language, type Language } from '@/platform/i18n';
import { fail, ok, type Result } from '@/core/lib/result';
import { firstThemeId } from '@/kit/lists/builtInLists';
import { everydayListId, loadList, type WordList } from '@/kit/lists/library';
import { readAgenda } from '@/kit/progress/memory';
import { freshRandom } from '@/platform/entropy';
import { readLog } from '@/kit/players/log';
import { notify } from '@/ui/notices';
import { boardForm } from '@/core/words/boardForm';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { conventionsOf } from '@/core/marking/conventions';
import { t } from '../messages';
import type { HangmanRecord, Match } from '../rules/record';
import { nextEntry, sourceOf, studyOf, type Study } from '../rules/study';
import { lastOptions, type Options } from './options';

export type DealFault = 'failed' | 'empty' | 'complete';

export interface DealRequest extends Options {
  readonly match: Match;
  /** An untouched round. It stays if the list still has its word. */
  readonly dealt?: HangmanRecord;
}

/** A person starts on a short list with clues, and the computer with all the words that it can get. */
export const usualListId = (mode: Options['mode'], own: Language = language.value): string =>
  mode === 'computer' ? everydayListId(own) : firstThemeId(own);

export const listIdOf = ({ mode, listId }: Options): string => listId ?? usualListId(mode);

/** A built-in list stands in for one that has been deleted, and the player is told. */
export async function openList(id: string, standIn: string): Promise<Result<WordList, 'failed'>> {
  const list = await loadList(id);
  if (list.ok) return list;
  if (list.error !== 'missing') return fail('failed');
  notify(t('list.missing'));
  if (lastOptions.value.listId === id) lastOptions.value = { ...lastOptions.value, listId: null };
  return openList(standIn, standIn);
}

export async function readStudy(list: WordList): Promise<Study> {
  const log = await readLog('source', sourceOf(list.id));
  // With no storage the list is played as new.
  return studyOf(list, log.ok ? log.value : []);
}

function isStillIn({ id, entries }: WordList, round: HangmanRecord): boolean {
  if (round.mode === 'pair' || round.listId !== id) return false;
  return round.mode !== 'solo' || entries.some(({ spelling }) => spelling === round.word.spelling);
}

export async function dealRound(request: DealRequest): Promise<Result<HangmanRecord, DealFault>> {
  const { mode, fromMemory, match, dealt } = request;
  if (mode === 'pair') return ok({ mode, match, word: null, fromMemory, moves: [] });
  const opened = await openList(listIdOf(request), usualListId(mode));
  if (!opened.ok) return opened;
  const list = opened.value;
  const listId = list.id;
  if (list.entries.length === 0) return fail('empty');
  if (dealt && isStillIn(list, dealt)) return ok(dealt);
  if (mode === 'computer')
    return ok({
      mode,
      listId,
      alphabet: LANGUAGE_FACTS[list.language].alphabet,
      length: 0,
      moves: [],
    });

  const due = (await readAgenda(list)).due.map(({ entry }) => entry);
  const entry = nextEntry(await readStudy(list), due, freshRandom());
  if (!entry) return fail('complete');
  const word = { ...entry, secret: boardForm(entry.spelling, list.language) };
  return ok({
    mode,
    listId,
    language: list.language,
    conventions: conventionsOf(
      list.entries.map(({ spelling }) => spelling),
      list.language,
    ),
    word,
    isClueShown: false,
    fromMemory,
    moves: [],
  });
}
