import { computed, onScopeDispose, watch } from 'vue';
import type { Snapshot } from '@workers/towers';
import { freshSeed } from '@/platform/entropy';
import { useGame } from '@/play/useGame';
import type { SetUp } from '../../ai/opponents';
import { towersGame } from '../../game';
import { extendRecord, newRecord, worldOf, type Options } from '../../rules/record';
import { TICKS_PER_SECOND } from '../../rules/world';
import { useLivePlay } from '../arena/useLivePlay';
import { lastOptions } from '../options';

/** One game against the computer. It is saved at each of the player's spawns, and every second. */
export function useMatch() {
  /** Up to the tick on screen, which may be ahead of the saved game. */
  let record = newRecord(lastOptions.value, freshSeed());
  const live = useLivePlay(worldOf(record), (): SetUp => options.value, accept);
  const { playback } = live;

  const game = useGame(towersGame, {
    onArrive() {
      if (!game.current) game.begin(record);
    },
    onShow(played) {
      record = played.record;
      live.load(played.state);
    },
  });

  const options = computed((): SetUp => {
    const { mode, level, seed } = game.current?.record ?? record;
    return { mode, level, seed };
  });

  function save(): void {
    if (game.current?.record !== record) game.save({ record, state: playback.world });
  }

  function accept({ events }: Snapshot): void {
    record = extendRecord(record, playback.world, events);
    const isDue = record.tick >= (game.current?.record.tick ?? 0) + TICKS_PER_SECOND;
    const hasSpawned = events.some((event) => event.type === 'spawn' && event.side === 'player');
    if (isDue || hasSpawned || !playback.isRunning) save();
  }

  /** Asks first, if a game is under way. */
  async function startOver({ mode, level }: Options): Promise<void> {
    if (!(await game.mayReplace())) return;
    lastOptions.value = { mode, level };
    game.begin(newRecord({ mode, level }, freshSeed()));
  }

  watch(() => playback.isRunning, save);
  onScopeDispose(save);

  return { live, game, options, startOver };
}
