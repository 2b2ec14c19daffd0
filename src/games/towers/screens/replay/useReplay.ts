import { computed } from 'vue';
import { firstWorldOf, type TowersRecord } from '../../rules/record';
import { secondsPlayed, TICKS_PER_SECOND } from '../../rules/world';
import { useFieldCommentary } from '../field/useFieldCommentary';
import { usePlayback } from '../field/usePlayback';

const FASTEST = 4;

/** Plays a finished game back from its start. */
export function useReplay(record: TowersRecord) {
  const playback = usePlayback(firstWorldOf(record), {
    advance: (worker, world, toTick) => worker.replay(record, world, toTick),
  });
  useFieldCommentary(playback);
  playback.isRunning = true;

  return {
    playback,
    /** Setting it scrubs, and pauses. */
    second: computed({
      get: () =>
        playback.world.ending
          ? Math.ceil(record.tick / TICKS_PER_SECOND)
          : secondsPlayed(playback.world),
      set: (second: number) => playback.seek(second * TICKS_PER_SECOND),
    }),
    toggle: (): void => {
      if (playback.world.ending) playback.show(firstWorldOf(record));
      playback.isRunning = !playback.isRunning;
    },
    speedUp: (): void => {
      playback.speed = playback.speed < FASTEST ? playback.speed * 2 : 1;
    },
  };
}
