import type { PrintApi } from '@workers/print';
import PrintWorker from '@workers/print?worker';
import * as v from 'valibot';
import { computed, proxyRefs, shallowRef, watch, watchEffect } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { range } from '@/core/lib/numbers';
import { sample, seededRandom } from '@/core/lib/random';
import type { PackedList } from '@/kit/lists/editions';
import { exportsOf } from '@/kit/lists/exporting';
import { useOpenList } from '@/kit/lists/useOpenList';
import { option } from '@/kit/players/options';
import { isLocalAddress } from '@/platform/addresses';
import { freshSeed } from '@/platform/entropy';
import { useJob } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import { isSheetOpen } from '@/ui/sheets';
import { entryOfLine } from '@/core/words/packedEntries';
import { t } from './messages';
import { MOST_PRINTED, SHEET_KINDS, type SheetRequest } from '@/core/sheets/sheet';

export const kind = option('print.kind', v.picklist(SHEET_KINDS), 'crossword');
export const hasKey = option('print.key', v.boolean(), true);
export const hasCode = option('print.code', v.boolean(), true);
export const wantsFillIn = option('print.fillIn', v.boolean(), false);
export const diagonals = option('print.diagonals', v.boolean(), false);
export const backwards = option('print.backwards', v.boolean(), false);

/** This is about a week's homework. */
export const DRAWN_WORDS = 15;
/** A QR code of version 22 holds this much. In the header, a denser code's squares are too small to print. */
const LONGEST_PRINTED_LINK = 1003;
/** Ten crosswords take a slow phone longer than the usual limit. */
const TIMEOUT_MS = 60_000;

/** The places of so many of a list's words, in the list's order. */
export const drawPlaces = (total: number, seed: number): number[] =>
  sample(seededRandom(seed), range(total), DRAWN_WORDS).sort((a, b) => a - b);

/** The address holds the seed and the picked words, so that a sheet's key can be printed again. */
function useDrawInAddress() {
  const [route, router] = [useRoute(), useRouter()];
  const seed = shallowRef(freshSeed());
  /** It is null until the teacher picks. */
  const picked = shallowRef<readonly number[] | null>(null);
  const wanted = (): { seed: string; words?: string } => ({
    seed: String(seed.value),
    words: picked.value?.join('-'),
  });
  const isWritten = (): boolean =>
    route.query.seed === wanted().seed && route.query.words === wanted().words;
  watch(
    () => route.query,
    (query) => {
      if (!query.seed || isWritten()) return;
      seed.value = Number(query.seed) >>> 0;
      const places = query.words?.toString().match(/\d+/g)?.map(Number);
      picked.value = places ? [...new Set(places)].slice(0, MOST_PRINTED) : null;
    },
    { immediate: true },
  );
  // A navigation would close an open sheet.
  watchEffect(() => {
    if (route.path === '/print' && !isWritten() && !isSheetOpen.value)
      void router.replace({ query: { ...route.query, ...wanted() } });
  });
  return { seed, picked };
}

/** A list, the words chosen from it, and the pages that they make. */
export function usePrintout(listId: () => string) {
  const open = useOpenList(listId);
  const worker = useWorker<PrintApi>(PrintWorker);
  const { seed, picked } = useDrawInAddress();
  watch(listId, () => (picked.value = null));

  const places = computed(() => {
    const total = open.lines.length;
    return (
      picked.value?.filter((place) => place < total) ??
      (total > MOST_PRINTED ? drawPlaces(total, seed.value) : range(total))
    );
  });

  const request = (): SheetRequest | null =>
    open.list
      ? {
          kind: kind.value,
          entries: places.value.map((place) => entryOfLine(open.lines[place] ?? '')),
          language: open.list.language,
          settings: open.list.settings,
          seed: seed.value,
          wantsFillIn: wantsFillIn.value,
          diagonals: diagonals.value,
          backwards: backwards.value,
        }
      : null;
  const sheet = useJob(
    (asked: SheetRequest, { signal }) =>
      worker.call((remote) => remote.makeSheet(asked), { signal, timeoutMs: TIMEOUT_MS }),
    { input: request },
  );
  const exports = useJob((list: PackedList) => exportsOf(open.worker, list), {
    input: () => open.list ?? null,
  });
  const link = computed(() => {
    const whole = exports.value?.link;
    return whole && whole.length <= LONGEST_PRINTED_LINK ? whole : undefined;
  });

  const isInListOrder = computed(
    () => kind.value === 'list' || (kind.value === 'test' && !sheet.value?.pages[0]?.order),
  );

  return proxyRefs({
    open,
    sheet,
    places,
    /** This is the list's link, if a code on the page can hold it. */
    link,
    code: computed(() =>
      hasCode.value && link.value && !isLocalAddress(link.value) ? link.value : undefined,
    ),
    pages: computed(() => sheet.value?.pages.filter(({ isKey }) => hasKey.value || !isKey) ?? []),
    omissions: computed(
      () =>
        sheet.value?.omissions.map(({ reason, spellings }) =>
          t(`omitted.${reason}`, { words: spellings.join(' · ') }),
        ) ?? [],
    ),
    isReady: computed(() => !!sheet.value?.pages.length && exports.status !== 'working'),
    /** A sheet in the list's order has nothing to draw anew, unless its words were drawn. */
    canVary: computed(
      () => !isInListOrder.value || (!picked.value && open.lines.length > MOST_PRINTED),
    ),
    another: (): void => void (seed.value = freshSeed()),
    pick: (chosen: readonly number[]): void => void (picked.value = chosen),
  });
}

export type Printout = ReturnType<typeof usePrintout>;
