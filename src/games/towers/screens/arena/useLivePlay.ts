import { computed, proxyRefs } from 'vue';
import type { Snapshot } from '@workers/towers';
import { fail, ok, type Result } from '@/core/lib/result';
import type { SetUp } from '../../ai/opponents';
import { isRinging } from '../../rules/bells';
import type { Point, Side } from '../../rules/field';
import type { Kind } from '../../rules/kinds';
import { isUnderWay, withReady } from '../../rules/simulation';
import { cooldownLeft, snap, type TapRefusal } from '../../rules/spawning';
import type { Tap, World } from '../../rules/world';
import { usePlayback } from '../field/usePlayback';

type Phase = 'waiting' | 'running' | 'paused' | 'bell' | 'over';

/** A world that people spawn into. `accept` is told of each snapshot as it goes on screen. */
export function useLivePlay(
  first: World,
  setUp: () => SetUp,
  accept: (snapshot: Snapshot) => void,
) {
  /** These taps have been accepted here, and are not yet in a snapshot. */
  let taps: readonly Tap[] = [];
  let tapsSent = 0;

  const playback = usePlayback(first, {
    advance(worker, world, toTick) {
      tapsSent = taps.length;
      return worker.advance(setUp(), world, toTick, taps);
    },
    accept(snapshot) {
      taps = taps.slice(tapsSent);
      if (isRinging(snapshot.world)) playback.isRunning = false;
      accept(snapshot);
    },
  });

  const phase = computed<Phase>(() => {
    if (playback.isRunning) return 'running';
    if (playback.world.ending) return 'over';
    if (isRinging(playback.world)) return 'bell';
    return isUnderWay(playback.world) ? 'paused' : 'waiting';
  });

  return proxyRefs({
    playback,
    phase,
    /** Whether a tap can spawn. */
    isOpen: computed(
      () =>
        phase.value === 'running' || (phase.value === 'waiting' && !playback.world.isFaceToFace),
    ),
    /** Spawns a unit on the spot nearest to a tap, or says why not. The first starts the clock. */
    send(side: Side, kind: Kind, tap: Point): Result<Tap, TapRefusal | 'coolingDown'> {
      const spot = snap(playback.world, side, tap);
      if (!spot.ok) return spot;
      // A tap that the worker never answered must not bar its kind from starting the game.
      if (phase.value === 'waiting') taps = [];
      const isOnItsWay = taps.some((order) => order.side === side && order.kind === kind);
      if (isOnItsWay || cooldownLeft(playback.world, side, kind) > 0) return fail('coolingDown');
      const order = { side, kind, ...spot.value };
      taps = [...taps, order];
      playback.isRunning = true;
      return ok(order);
    },
    /** Face to face, the clock starts when both people have called this. */
    getReady(side: Side): void {
      if (!playback.world.notReady.includes(side)) return;
      playback.show(withReady(playback.world, side));
      playback.isRunning = isUnderWay(playback.world);
    },
    togglePause(): void {
      playback.isRunning = phase.value === 'paused';
    },
    /** Puts another world on the field, at rest. */
    load(next: World): void {
      taps = [];
      playback.isRunning = false;
      playback.show(next);
    },
  });
}

export type LivePlay = ReturnType<typeof useLivePlay>;
