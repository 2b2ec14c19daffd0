import { shallowRef } from 'vue';
import { fail, ok, type Result } from '@/core/lib/result';
import { conventionsOf } from '@/core/marking/conventions';
import { boardForm } from '@/core/words/boardForm';
import type { ListWords } from '@/core/words/entry';
import { LANGUAGE_FACTS } from '@/core/words/languages';
import { unpackEntries } from '@/core/words/packedEntries';
import { editionOf, type PackedList } from '@/kit/lists/editions';
import { everydayListId } from '@/kit/lists/library';
import { logAnswers, readLog } from '@/kit/players/log';
import { readAgenda } from '@/kit/progress/memory';
import { useListGame, type DealFault } from '@/kit/session/useListGame';
import { useTurns } from '@/kit/session/useTurns';
import { freshRandom } from '@/platform/entropy';
import { language } from '@/platform/i18n';
import { hangmanGame } from '../game';
import { t } from '../messages';
import { matchAfter, NEW_MATCH } from '../rules/match';
import type { HangmanRecord } from '../rules/record';
import { nextEntry, sourceOf, startOver, studyOf, type Study } from '../rules/study';
import { isOver } from '../rules/turns';
import { lastOptions, type Options } from './options';

type Request = Omit<Options, 'listId'> & { listId?: string };

/** If storage fails, the list is played from its start. */
export async function readStudy(listId: string, list: ListWords): Promise<Study> {
  const log = await readLog('source', sourceOf(listId));
  return studyOf(list, log.ok ? log.value : []);
}

async function dealSolo(list: PackedList, fromMemory: boolean): Promise<HangmanRecord | undefined> {
  const { id, language: listLanguage } = list;
  const words = { language: listLanguage, entries: unpackEntries(list.packed) };
  const due = (await readAgenda(words)).due.map(({ entry }) => entry);
  const entry = nextEntry(await readStudy(id, words), due, freshRandom());
  if (!entry) return undefined;
  const spellings = words.entries.map(({ spelling }) => spelling);
  return {
    mode: 'solo',
    listId: id,
    edition: editionOf(list),
    language: listLanguage,
    conventions: conventionsOf(spellings, listLanguage),
    word: { ...entry, secret: boardForm(entry.spelling, listLanguage) },
    isClueShown: false,
    fromMemory,
    moves: [],
  };
}

/** Runs the screen: which round is on it, and how the next one is dealt. */
export function useHangman() {
  /** The list that has no word left to deal. */
  const completeList = shallowRef<string>();

  const game = useTurns(hangmanGame, {
    onArrive({ list, game: named }) {
      const round = game.current;
      if (list) void newGame({ ...lastOptions.value, mode: 'solo', listId: list });
      else if (!round) start(lastOptions.value);
      // Between two rounds of a match, only a reload comes back to the one that is over.
      else if (!named && isOver(round.state)) nextRound();
      else if (!named && round.record.mode === 'solo') void followCurrentList(round.record.listId);
    },
  });

  const { dealing, deal, choose, usualListId } = useListGame(game, {
    async deal(list, { mode, fromMemory }: Request): Promise<Result<HangmanRecord, DealFault>> {
      const { alphabet } = LANGUAGE_FACTS[list.language];
      if (mode === 'computer') return ok({ mode, listId: list.id, alphabet, length: 0, moves: [] });
      const round = await dealSolo(list, fromMemory);
      completeList.value = round ? undefined : list.id;
      return round ? ok(round) : fail({ refusal: t('list.complete') });
    },
    holdings: (record) => (record.mode === 'solo' ? [{ ...record, entries: [record.word] }] : []),
    correct({ record }, corrections) {
      if (record.mode !== 'solo') return null;
      const entry = corrections(record.word);
      if (!entry && game.hasBegun) return null;
      if (entry && boardForm(entry.spelling, record.language) === record.word.secret) {
        game.amend({ word: { ...entry, secret: record.word.secret } });
        return 'amended';
      }
      void dealing.run(record);
      return 'replaced';
    },
  });

  /** A person plays the current list. The computer wants all the words that it can get. */
  function start({ mode, listId, fromMemory }: Options, match = NEW_MATCH): void {
    if (mode === 'solo') void deal({ mode, fromMemory });
    else if (mode === 'computer')
      void deal({ mode, fromMemory, listId: listId ?? everydayListId(language.value) });
    else {
      dealing.reset();
      game.begin({ mode, match, word: null, fromMemory, moves: [] });
    }
  }

  async function followCurrentList(dealtFrom: string): Promise<void> {
    if ((await usualListId()) !== dealtFrom && !game.hasBegun) start(lastOptions.value);
  }

  async function newGame(options: Options): Promise<void> {
    if (!(await game.mayReplace())) return;
    const { mode, listId } = options;
    lastOptions.value = { ...options, listId: mode === 'computer' ? listId : null };
    if (mode === 'solo') await choose({ ...options, listId: listId ?? undefined });
    else start(options);
  }

  /** Deals another round like the one on screen. */
  function nextRound(): void {
    if (!game.current) return;
    const { record, state } = game.current;
    if (record.mode === 'pair') start({ ...record, listId: null }, matchAfter(record.match, state));
    else void deal({ ...lastOptions.value, ...record });
  }

  function startListOver(): void {
    const round = game.current?.record;
    const listId = completeList.value ?? (round?.mode === 'solo' ? round.listId : undefined);
    if (!listId) return;
    void logAnswers([startOver(listId)]);
    void deal({ ...lastOptions.value, mode: 'solo', listId });
  }

  return { game, dealing, completeList, newGame, nextRound, startListOver };
}
