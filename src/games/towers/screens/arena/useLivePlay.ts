import { computed, shallowRef, type Ref } from 'vue';
import type { Snapshot } from '@workers/towers';
import { fail, ok, type Result } from '@/lib/result';
import type { SetUp } from '../../ai/opponents';
import type { Point } from '../../rules/field';
import { cooldownLeft, snap, type TapRefusal } from '../../rules/spawning';
import type { Kind, Order, World } from '../../rules/world';
import { usePlayback, type Playback } from '../field/usePlayback';

type Phase = 'waiting' | 'running' | 'paused' | 'over';

export interface LivePlay {
  readonly playback: Playback;
  readonly phase: Readonly<Ref<Phase>>;
  /** Spawns a unit on the spot nearest to a tap, or says why not. The first starts the clock. */
  readonly send: (kind: Kind, tap: Point) => Result<Order, TapRefusal | 'coolingDown'>;
  readonly togglePause: () => void;
  /** Puts another world on the field, at rest. */
  readonly load: (world: World) => void;
  /** Ends play before the rules do. */
  readonly finish: () => void;
}

/** A world that the player spawns into. `accept` is told of each snapshot as it goes on screen. */
export function useLivePlay(
  first: World,
  opponent: () => SetUp | null,
  accept: (snapshot: Snapshot) => void,
): LivePlay {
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
  const { world, isRunning } = playback;

  const phase = computed<Phase>(() => {
    if (isRunning.value) return 'running';
    if (world.value.ending || isFinished.value) return 'over';
    return world.value.tick > 0 ? 'paused' : 'waiting';
  });

  return {
    playback,
    phase,
    send(kind, tap) {
      const spot = snap(world.value, tap);
      if (!spot.ok) return spot;
      // A tap that the worker never answered must not bar its kind from starting the game.
      if (phase.value === 'waiting') taps = [];
      const isOnItsWay = taps.some((order) => order.kind === kind);
      if (isOnItsWay || cooldownLeft(world.value, 'player', kind) > 0) return fail('coolingDown');
      const order = { kind, ...spot.value };
      taps = [...taps, order];
      isRunning.value = true;
      return ok(order);
    },
    togglePause() {
      isRunning.value = phase.value === 'paused';
    },
    load(next) {
      taps = [];
      isRunning.value = isFinished.value = false;
      playback.show(next);
    },
    finish() {
      isRunning.value = false;
      isFinished.value = true;
    },
  };
}
