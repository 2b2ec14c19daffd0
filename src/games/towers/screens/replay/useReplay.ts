import { computed, type Ref } from 'vue';
import type { TowersRecord } from '../../rules/record';
import { createWorld } from '../../rules/simulation';
import { secondsPlayed, TICKS_PER_SECOND } from '../../rules/world';
import { useCommentary } from '../field/useCommentary';
import { usePlayback, type Playback } from '../field/usePlayback';

interface Replay {
  readonly playback: Playback;
  /** Setting it scrubs, and pauses. */
  readonly second: Ref<number>;
  readonly toggle: () => void;
  readonly speedUp: () => void;
}

const FASTEST = 4;

/** Plays a finished game back from its start. */
export function useReplay(record: TowersRecord): Replay {
  const playback = usePlayback(createWorld(record.mode, record.rulesVersion), {
    advance: (worker, world, toTick) => worker.replay(record, world, toTick),
  });
  const { world, isRunning, speed } = playback;
  useCommentary(playback);
  isRunning.value = true;

  return {
    playback,
    second: computed({
      get: () =>
        world.value.ending ? Math.ceil(record.tick / TICKS_PER_SECOND) : secondsPlayed(world.value),
      set: (second) => playback.seek(second * TICKS_PER_SECOND),
    }),
    toggle() {
      if (world.value.ending) playback.show(createWorld(record.mode, record.rulesVersion));
      isRunning.value = !isRunning.value;
    },
    speedUp() {
      speed.value = speed.value < FASTEST ? speed.value * 2 : 1;
    },
  };
}
