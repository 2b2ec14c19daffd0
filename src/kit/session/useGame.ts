import { computed, proxyRefs, shallowRef, watch, type Ref } from 'vue';
import { t } from '@/platform/messages';
import { replayed, type Game, type Played } from '@/core/lib/game';
import { requestLastingStorage } from '@/platform/database';
import { useJob } from '@/platform/useJob';
import { notify } from '@/ui/notices';
import { ask } from '@/ui/questions';
import { readResumable } from './gameQueries';
import type { SaveFault } from './gameOutbox';
import { newGame, saveGame, statusOf, type Session } from './gameStore';
import { openFirst } from './setAside';
import { useGameAddress, type GameRequest } from './useGameAddress';

export interface GameHooks<Stored, State> {
  /** The saved game, if there is one, is on screen. A later request in the address calls it again. */
  readonly onArrive?: (request: GameRequest) => void;
  /** A game has come onto the screen: from storage, from another tab, or new. */
  readonly onShow?: (played: Played<Stored, State>) => void;
}

/** Binds a screen to its game in the store. A failed write never stops play: the player is told once. */
export function useGame<Stored, State>(
  game: Game<Stored, State>,
  { onArrive, onShow }: GameHooks<Stored, State> = {},
) {
  const address = useGameAddress();
  const current: Ref<Session<Stored, State> | null> = shallowRef(null);
  const isReady = shallowRef(false);
  const isOpen = computed(() => !!current.value && statusOf(game, current.value) === 'open');
  let reportedFault: SaveFault | undefined;

  function show(kept: Session<Stored, State> | null): void {
    current.value = kept;
    address.show(kept?.id);
    if (kept) onShow?.(kept);
  }

  function arrive(kept: Session<Stored, State> | null): void {
    const request = address.query.value;
    isReady.value = true;
    show(kept);
    onArrive?.(request);
  }

  const loading = useJob((id: string | undefined) => readResumable(game.id, id), {
    onDone: (rows) => arrive(openFirst(game, rows)),
  });

  async function store(kept: Session<Stored, State>): Promise<void> {
    current.value = kept;
    const saved = await saveGame(game, kept);
    const fault = saved.ok ? undefined : saved.error;
    if (kept.id !== current.value.id) return;
    if (fault && fault !== reportedFault) notify(t(`saving.${fault}`));
    reportedFault = fault === 'stale' ? undefined : fault;
    if (fault === 'stale') await loading.run(kept.id);
  }

  /** Starts another game. The one on screen is given up, unless it is to stay open beside it. */
  function begin(record: Stored, { keepCurrent = false } = {}): void {
    const old = current.value;
    if (old && !keepCurrent && statusOf(game, old) !== 'closed')
      void saveGame(game, old, game.outcome(old) ? 'closed' : 'abandoned');
    const kept = newGame(game, record);
    show(kept);
    void store(kept);
    requestLastingStorage();
  }

  /** Asks first, if another game would cost the player this one. */
  async function mayReplace(): Promise<boolean> {
    if (!isOpen.value) return true;
    return ask({
      title: t('abandon.title'),
      message: t('abandon.message'),
      confirm: t('abandon.confirm'),
    });
  }

  function save(played: Played<Stored, State>): void {
    if (current.value) void store({ ...current.value, ...played });
  }

  watch(address.query, (request) => {
    const id = request.game;
    if (id !== undefined && id !== current.value?.id) void loading.run(id);
    else if (address.hasRequest.value && isReady.value) {
      address.show(current.value?.id);
      onArrive?.(request);
    }
  });
  void loading.run(address.query.value.game);

  return proxyRefs({
    id: game.id,
    /** This is null when there is no game on screen. */
    current,
    /** Storage has answered, or the player has chosen to go on without it. */
    isReady,
    /** It has begun, and has more to come. */
    isOpen,
    hasBegun: computed(() => !!current.value && game.hasBegun(current.value)),
    loading,
    /** The game is not shown while this is set. */
    isHeldBack: shallowRef(false),
    skipLoading: (): void => arrive(null),
    begin,
    mayReplace,
    save,
    /** Changes the record in some other way than by a move. */
    amend(changes: Partial<Stored>): void {
      if (current.value) save(replayed(game, { ...current.value.record, ...changes }));
    },
  });
}

export type GameOnScreen<Stored, State> = ReturnType<typeof useGame<Stored, State>>;
