import { computed, proxyRefs, shallowRef } from 'vue';
import type { Snapshot } from '@workers/towers';
import { fail, ok, type Result } from '@/lib/result';
import type { SetUp } from '../../ai/opponents';
import type { Point } from '../../rules/field';
import { cooldownLeft, snap, type TapRefusal } from '../../rules/spawning';
import type { Kind, Order, World } from '../../rules/world';
import { usePlayback } from '../field/usePlayback';

type Phase = 'waiting' | 'running' | 'paused' | 'over';

/** A world that the player spawns into. `accept` is told of each snapshot as it goes on screen. */
export function useLivePlay(
  first: World,
  opponent: () => SetUp | null,
  accept: (snapshot: Snapshot) => void,
) {
  const isFinished = shallowRef(false);
  /** Accepted here, and not yet in a snapshot. */
  let taps: readonly Order[] = [];
  let tapsSent = 0;

  const playback = usePlayback(first, {
    advance(worker, world, toTick) {
      tapsSent = taps.length;
      return worker.advance(opponent(), world, toTick, taps);
    },
    accept(snapshot) {
      taps = taps.slice(tapsSent);
      accept(snapshot);
    },
  });

  const phase = computed<Phase>(() => {
    if (playback.isRunning) return 'running';
    if (playback.world.ending || isFinished.value) return 'over';
    return playback.world.tick > 0 ? 'paused' : 'waiting';
  });

  return proxyRefs({
    playback,
    phase,
    /** Spawns a unit on the spot nearest to a tap, or says why not. The first starts the clock. */
    send(kind: Kind, tap: Point): Result<Order, TapRefusal | 'coolingDown'> {
      const spot = snap(playback.world, tap);
      if (!spot.ok) return spot;
      // A tap that the worker never answered must not bar its kind from starting the game.
      if (phase.value === 'waiting') taps = [];
      const isOnItsWay = taps.some((order) => order.kind === kind);
      if (isOnItsWay || cooldownLeft(playback.world, 'player', kind) > 0)
        return fail('coolingDown');
      const order = { kind, ...spot.value };
      taps = [...taps, order];
      playback.isRunning = true;
      return ok(order);
    },
    togglePause(): void {
      playback.isRunning = phase.value === 'paused';
    },
    /** Puts another world on the field, at rest. */
    load(next: World): void {
      taps = [];
      playback.isRunning = isFinished.value = false;
      playback.show(next);
    },
    /** Ends play before the rules do. */
    finish(): void {
      playback.isRunning = false;
      isFinished.value = true;
    },
  });
}

export type LivePlay = ReturnType<typeof useLivePlay>;
