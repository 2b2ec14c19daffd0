import { shallowRef, watch, type Ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { t } from '@/i18n/common';
import { requestLastingStorage } from '@/platform/database';
import { freshId } from '@/platform/entropy';
import { notify } from '@/ui/notices';
import { ask } from '@/ui/questions';
import type { Progress, SavedGame, SaveFormat } from './savedGame';
import { findCandidates, openRow, SaveSlot, type Opened, type SaveFault } from './saveSlot';
import { setAside } from './setAside';

/** `unreadable`: storage did not answer, which is not the same as "nothing saved". */
export type LoadStatus = 'loading' | 'unreadable' | 'ready';

export interface SavedGameHandle<Game> {
  readonly status: Readonly<Ref<LoadStatus>>;
  readonly id: Readonly<Ref<string | undefined>>;
  /** Null when there is no game to resume. */
  readonly record: Readonly<Ref<Game | null>>;
  /** Grows whenever `record` comes from storage: at the start, and after another tab has played. */
  readonly loads: Readonly<Ref<number>>;
  /** Opens the game that the address names (`?game=`), or else the latest unfinished one. */
  readonly load: () => Promise<void>;
  /** Gives up on loading, and goes on with no game. */
  readonly skipLoading: () => void;
  /** Starts another game. The one on screen is abandoned, unless it is to be kept open. */
  readonly begin: (record: Game, progress: Progress, options?: BeginOptions) => void;
  readonly save: (record: Game, progress: Progress) => void;
  /** Asks the player first, if the game on screen is unfinished. */
  readonly mayAbandon: () => Promise<boolean>;
}

export interface BeginOptions {
  readonly id?: string;
  readonly keepCurrent?: boolean;
}

/** A game that cannot be opened is reported once, and tried again each time in case an update helps. */
function openFirst<Game>(format: SaveFormat<Game>, rows: SavedGame[]): Opened<Game> | undefined {
  for (const row of rows) {
    const attempt = openRow(format, row);
    const wasSetAside = setAside.value.includes(row.id);
    if (attempt.ok) {
      if (wasSetAside) setAside.value = setAside.value.filter((id) => id !== row.id);
      return attempt.value;
    }
    if (wasSetAside) continue;
    setAside.value = [...setAside.value, row.id];
    notify(t(`saving.${attempt.error}`));
  }
  return undefined;
}

/** Keeps one screen's game in storage. A failed write never stops play: the player is told once. */
export function useSavedGame<Game>(format: SaveFormat<Game>): SavedGameHandle<Game> {
  const route = useRoute();
  const router = useRouter();
  const ownPath = route.path;
  const status = shallowRef<LoadStatus>('loading');
  const record: Ref<Game | null> = shallowRef(null);
  const loads = shallowRef(0);
  const shownId = shallowRef<string>();
  let slot: SaveSlot<Game> | undefined;
  let reportedFault: SaveFault | undefined;

  function idInAddress(): string | undefined {
    return route.path === ownPath && typeof route.query.game === 'string'
      ? route.query.game
      : undefined;
  }

  function show(opened: Opened<Game> | undefined): void {
    slot = opened?.slot;
    shownId.value = slot?.id;
    record.value = opened?.record ?? null;
    status.value = 'ready';
  }

  /** So that a reload comes back to this very game, finished or not. */
  function putInAddress({ id }: SaveSlot<Game>, query: typeof route.query): void {
    if (route.path === ownPath) void router.replace({ query: { ...query, game: id } });
  }

  async function open(id: string | undefined): Promise<void> {
    const candidates = await findCandidates(format.game, id);
    if (!candidates.ok) {
      status.value = 'unreadable';
      return;
    }
    const opened = openFirst(format, candidates.value);
    loads.value++;
    show(opened);
    if (opened) putInAddress(opened.slot, route.query);
  }

  async function store(target: SaveSlot<Game>, next: Game, progress: Progress): Promise<void> {
    const written = await target.save(next, progress);
    const fault = written.ok ? undefined : written.error;
    if (target !== slot) return;
    if (fault && fault !== reportedFault) notify(t(`saving.${fault}`));
    reportedFault = fault === 'stale' ? undefined : fault;
    if (fault === 'stale') await open(target.id);
  }

  function save(next: Game, progress: Progress): void {
    record.value = next;
    if (slot) void store(slot, next, progress);
  }

  function begin(first: Game, progress: Progress, options: BeginOptions = {}): void {
    if (!options.keepCurrent) void slot?.abandon();
    const fresh = new SaveSlot(format, options.id ?? freshId());
    show({ slot: fresh, record: first });
    void store(fresh, first, progress);
    putInAddress(fresh, {});
    requestLastingStorage();
  }

  async function mayAbandon(): Promise<boolean> {
    if (!slot?.isOpen) return true;
    return ask({
      title: t('abandon.title'),
      message: t('abandon.message'),
      confirm: t('abandon.confirm'),
    });
  }

  const load = (): Promise<void> => open(idInAddress());

  watch(idInAddress, (id) => {
    if (id !== undefined && id !== slot?.id) void load();
  });
  void load();

  return {
    status,
    id: shownId,
    record,
    loads,
    load,
    skipLoading: () => show(undefined),
    begin,
    save,
    mayAbandon,
  };
}
