import { onScopeDispose, watch } from 'vue';
import type { Snapshot } from '@workers/towers';
import { useGame } from '@/kit/session/useGame';
import { towersGame } from '../../game';
import { extendRecord, firstWorldOf, newRecord } from '../../rules/record';
import { TICKS_PER_SECOND } from '../../rules/world';
import { useLivePlay } from '../arena/useLivePlay';
import { lastOptions } from '../options';
import { useDealing } from './useDealing';

/** The game on screen. It is saved at each spawn of a person's, and every second. */
export function useMatch() {
  /** Up to the tick on screen, which may be ahead of the saved game. It is blank until there is one. */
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
