import { useDocumentVisibility } from '@vueuse/core';
import { watch } from 'vue';
import { fail, ok, type Result } from '@/core/lib/result';
import { trickyLanguageOf } from '@/core/memory/tricky';
import { followCorrections } from '@/core/words/corrections';
import type { Entry } from '@/core/words/entry';
import { entryLine, unpackEntries } from '@/core/words/packedEntries';
import { playedEntries } from '@/core/words/played';
import { builtInList, firstThemeId } from '@/kit/lists/builtInLists';
import { currentListId, makeCurrent } from '@/kit/lists/currentList';
import { editionOf, type PackedList } from '@/kit/lists/editions';
import { loadPackedList } from '@/kit/lists/library';
import { storeChanges } from '@/kit/lists/listStore';
import { language } from '@/platform/i18n';
import { useJob, type JobContext } from '@/platform/useJob';
import { notify } from '@/ui/notices';
import type { Session } from './gameStore';
import { t } from './messages';
import type { GameOnScreen } from './useGame';

/** A failure may pass on another try. A refusal would not, and says why. */
export type DealFault = 'failed' | { readonly refusal: string };

export interface ListRequest {
  /** Without it, the game is dealt from the player's current list. */
  readonly listId?: string;
}

/** The entries that a game took from one list. A game that has no `edition` is always compared. */
export interface Holding {
  readonly listId: string;
  readonly edition?: number;
  readonly entries: readonly Entry[];
}

/** Gives what a held entry has become: itself, its corrected entry, or nothing if it was removed. */
export type Corrections = (entry: Entry) => Entry | undefined;

interface ListGame<Stored, State, Request> {
  /** Gives the next game's record, or null to leave the game that is on screen. */
  deal(
    list: PackedList,
    request: Request,
    job: JobContext,
  ): Promise<Result<Stored | null, DealFault>>;
  /** Puts a dealt game on screen, where `game.begin` is not enough. */
  begin?(record: Stored, request: Request): unknown;
  /** The list for a player who has no current one, if not the first theme. */
  usualList?(): string;
  /** It asks entries as they are. Any other game takes a list's `playedEntries`. */
  readonly asksEveryKind?: boolean;
  holdings(record: Stored): readonly Holding[];
  /** Runs when an entry of the game on screen has changed. It amends the game, or deals another. */
  correct(session: Session<Stored, State>, corrections: Corrections): 'amended' | 'replaced' | null;
}

export async function loadPlayedList(id: string): ReturnType<typeof loadPackedList> {
  const list = await loadPackedList(id);
  return list.ok
    ? ok({ ...list.value, packed: playedEntries(list.value.packed, list.value.language) })
    : list;
}

type Change = [oldLine: string, now: Entry | undefined];

/** A list that has gone, or can't be read, changes nothing. */
async function changesTo(
  { listId, edition, entries }: Holding,
  load: typeof loadPackedList,
): Promise<Change[]> {
  if (builtInList(listId)) return [];
  const list = await load(listId);
  // The tricky words have no editions, and a word leaves them by being learnt.
  const isTricky = !!trickyLanguageOf(listId);
  if (!list.ok || (!isTricky && editionOf(list.value) === edition)) return [];
  const current = followCorrections(entries, {
    language: list.value.language,
    entries: unpackEntries(list.value.packed),
  });
  return entries.flatMap((old, place): Change[] => {
    const now = current[place];
    return (now ? entryLine(now) === entryLine(old) : isTricky) ? [] : [[entryLine(old), now]];
  });
}

/** Deals a screen's games from word lists, and keeps the one on screen in step with its list. */
export function useListGame<Stored, State, Request extends ListRequest = ListRequest>(
  game: GameOnScreen<Stored, State>,
  rules: ListGame<Stored, State, Request>,
) {
  const load = rules.asksEveryKind ? loadPackedList : loadPlayedList;
  const usualListId = async (): Promise<string> =>
    (await currentListId()) ?? rules.usualList?.() ?? firstThemeId(language.value);

  const dealing = useJob(
    async (request: Request, job): Promise<Result<Stored | null, DealFault>> => {
      const list = await load(request.listId ?? (await usualListId()));
      if (!list.ok) return fail(list.error === 'missing' ? { refusal: t('missing') } : 'failed');
      return list.value.packed
        ? rules.deal(list.value, request, job)
        : fail({ refusal: t('empty') });
    },
    {
      onDone(record, request) {
        if (record && rules.begin) rules.begin(record, request);
        else if (record) game.begin(record);
      },
    },
  );

  // A stored game waits for its check, so that it never shows an old spelling first.
  watch(
    () => game.loading.lastValue,
    () => (game.isHeldBack = true),
    { flush: 'sync' },
  );

  const visibility = useDocumentVisibility();
  useJob(
    async () => {
      const holdings = game.current ? rules.holdings(game.current.record) : [];
      return ok(new Map((await Promise.all(holdings.map((each) => changesTo(each, load)))).flat()));
    },
    {
      input: () =>
        dealing.status === 'working'
          ? null
          : [game.loading.lastValue, storeChanges.value, visibility.value],
      onDone(changes) {
        game.isHeldBack = false;
        if (changes.size === 0 || !game.current || dealing.fault) return;
        const { hasBegun } = game;
        const outcome = rules.correct(game.current, (entry) =>
          changes.has(entryLine(entry)) ? changes.get(entryLine(entry)) : entry,
        );
        if (outcome && hasBegun) notify(t(outcome));
      },
    },
  );

  /** If no game comes of it, one that is in progress stays on screen, and the player is told why. */
  async function deal(request: Request): Promise<void> {
    await dealing.run(request);
    if (!dealing.fault || !game.isOpen) return;
    notify(dealing.fault === 'failed' ? t('failed') : dealing.fault.refusal);
    dealing.reset();
  }

  return {
    dealing,
    deal,
    usualListId,
    /** Deals from a list that the player has picked, which becomes the current one. */
    choose: async (request: Request): Promise<void> => {
      await deal(request);
      if (dealing.status === 'done' && request.listId) makeCurrent(request.listId);
    },
  };
}
