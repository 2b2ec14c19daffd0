import { computed, inject, onScopeDispose, proxyRefs, watch, type InjectionKey } from 'vue';
import type { Snapshot } from '@workers/towers';
import { useGame, type GameOnScreen } from '@/kit/session/useGame';
import { whenever } from '@vueuse/core';
import { t as common } from '@/platform/messages';
import { ok } from '@/core/lib/result';
import { freshSeed } from '@/platform/entropy';
import { useJob } from '@/platform/useJob';
import { notify } from '@/ui/notices';
import { towersGame } from '../../game';
import { extendRecord, firstWorldOf, newRecord, type TowersRecord } from '../../rules/record';
import { TICKS_PER_SECOND, type World } from '../../rules/world';
import { useLivePlay } from '../arena/useLivePlay';
import { lastOptions, readCampaign, remember, usualChoice, usualWay } from '../options';
import { t } from '../../messages';
import { campaignOf } from '../../rules/campaign';
import { recordFor, type Choice } from '../../rules/choice';

interface Deal {
  readonly choice: Choice;
  /** Only what the player has asked for becomes their usual game. */
  readonly isAsked: boolean;
}

/** Starts games. What a player may have depends on their campaign, which has to be read first. */
function useDealing(game: GameOnScreen<TowersRecord, World>) {
  async function begin(record: TowersRecord | null, { choice, isAsked }: Deal): Promise<void> {
    if (!record) {
      if (isAsked) notify(t('campaign.notOpen'));
    } else if (await game.mayReplace()) {
      if (isAsked) remember(choice);
      game.begin(record);
    }
  }

  const job = useJob(
    async ({ choice }: Deal) => {
      const isClassic = choice.type !== 'stage' && choice.mode === 'classic';
      const read = isClassic ? undefined : await readCampaign();
      // Without storage one can still play what a newcomer can.
      const record = recordFor(choice, read?.ok ? read.value : campaignOf([]), freshSeed());
      return !record && read?.ok === false ? read : ok(record);
    },
    { onDone: (record, deal) => void begin(record, deal) },
  );
  whenever(
    () => job.fault,
    () => notify(common('saving.unreadable')),
  );

  /** Asks first, if a game is under way. */
  function start(choice: Choice): void {
    void job.run({ choice, isAsked: true });
  }

  return proxyRefs({
    isWorking: computed(() => job.status === 'working'),
    start,
    /** Goes on with the saved game, unless the address asks for some other stage. */
    arrive(stage: string | undefined): void {
      const opponent = game.current?.record.opponent;
      const way = usualWay();
      if (stage === undefined) {
        if (!game.current && way) void job.run({ choice: usualChoice(way), isAsked: false });
      } else if (!game.isOpen || opponent?.type !== 'stage' || opponent.id !== stage) {
        start({ type: 'stage', id: stage });
      }
    },
  });
}

/** The game on screen. It is saved at each spawn of a person's, and every second. */
export function useMatch() {
  /** The record runs to the tick on screen, which may be ahead of the saved game. */
  let record = newRecord(lastOptions.value, 0);
  const live = useLivePlay(
    firstWorldOf(record),
    () => ({ mode: record.mode, opponent: record.opponent, seed: record.seed }),
    accept,
  );
  const { playback } = live;

  const game = useGame(towersGame, {
    onArrive: ({ stage }): void => dealing.arrive(stage),
    onShow(played) {
      record = played.record;
      live.load(played.state);
    },
  });
  const dealing = useDealing(game);

  function save(): void {
    if (game.current?.record !== record) game.save({ record, state: playback.world });
  }

  function accept({ world, events }: Snapshot): void {
    record = extendRecord(record, world, events);
    const isDue = record.tick >= (game.current?.record.tick ?? 0) + TICKS_PER_SECOND;
    const hasSpawned = events.some(
      (event) => event.type === 'spawn' && (event.side === 'player' || world.isFaceToFace),
    );
    if (isDue || hasSpawned || !playback.isRunning) save();
  }

  watch(() => playback.isRunning, save);
  onScopeDispose(save);

  return { live, game, dealing };
}

/** These lead away from the game on screen. Towers' screen provides them to every card in it. */
interface Actions {
  readonly start: (choice: Choice) => void;
  readonly openOptions: () => void;
  readonly openCampaign: () => void;
  readonly watchReplay: () => void;
}

export const ACTIONS: InjectionKey<Actions> = Symbol();

export function useActions(): Actions {
  const actions = inject(ACTIONS);
  if (!actions) throw new Error('This card is outside Towers’ screen');
  return actions;
}
