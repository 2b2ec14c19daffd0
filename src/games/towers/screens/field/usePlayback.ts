import {
  createEventHook,
  useDocumentVisibility,
  useRafFn,
  useWakeLock,
  whenever,
} from '@vueuse/core';
import type { Remote } from 'comlink';
import { shallowRef, watch, type Ref } from 'vue';
import type { Snapshot, TowersApi } from '@workers/towers';
import TowersWorker from '@workers/towers?worker';
import { t } from '@/i18n/common';
import { clamp } from '@/lib/numbers';
import { notify } from '@/ui/notices';
import { isSheetOpen } from '@/ui/sheets';
import { useWorker } from '@/platform/useWorker';
import { TICKS_PER_SECOND, type World, type WorldEvent } from '../../rules/world';

export interface Playback {
  readonly world: Readonly<Ref<World>>;
  readonly isRunning: Ref<boolean>;
  /** 1 is real time. */
  readonly speed: Ref<number>;
  /** The moment to draw, in ticks: between two snapshots while the game runs. */
  time(): number;
  onEvent(listener: (event: WorldEvent) => void): void;
  /** Jumps to a world. An answer that is still on its way is dropped. */
  show(world: World): void;
  /** Pauses, and has the worker go to a tick, with no events on the way. */
  seek(tick: number): void;
}

interface Source {
  /** Has the worker take `world` on to `toTick`. It may be asked twice, if a worker dies. */
  advance(worker: Remote<TowersApi>, world: World, toTick: number): Promise<Snapshot>;
  /** Told of each snapshot as it goes on screen. */
  accept?(snapshot: Snapshot): void;
}

/** If the worker falls further behind than this, the clock waits for it. */
const MOST_TICKS_AHEAD = TICKS_PER_SECOND / 2;
const WORKER_TIMEOUT_MS = 4000;

function keepScreenAwake(isRunning: Ref<boolean>): void {
  const wakeLock = useWakeLock();
  watch(isRunning, (isNeeded) => {
    // A phone that is saving its battery refuses, and the game goes on without.
    (isNeeded ? wakeLock.request('screen') : wakeLock.release()).catch(() => undefined);
  });
}

/** The game's clock. It runs on the page's frames, and fetches each tick from the worker. */
export function usePlayback(first: World, source: Source): Playback {
  const worker = useWorker<TowersApi>(TowersWorker);
  const world = shallowRef(first);
  const isRunning = shallowRef(false);
  const speed = shallowRef(1);
  const events = createEventHook<WorldEvent>();
  let playhead = first.tick;
  let isWaiting = false;
  let latestFetch = Promise.resolve();

  async function fetchUpTo(toTick: number, isSeeking = false): Promise<void> {
    const from = world.value;
    isWaiting = true;
    const answer = await worker.call((remote) => source.advance(remote, from, toTick), {
      timeoutMs: WORKER_TIMEOUT_MS,
    });
    isWaiting = false;
    if (world.value !== from) return;
    if (answer.ok) {
      world.value = answer.value.world;
      if (world.value.ending) isRunning.value = false;
      source.accept?.(answer.value);
      if (!isSeeking) for (const event of answer.value.events) void events.trigger(event);
    } else if (answer.error === 'failed') {
      isRunning.value = false;
      playhead = from.tick;
      notify(t('workerFailed'));
    }
  }

  async function seek(tick: number): Promise<void> {
    isRunning.value = false;
    playhead = tick;
    await latestFetch;
    // Of the seeks that queued up meanwhile, only the last still matters.
    if (playhead === tick && !isWaiting) latestFetch = fetchUpTo(tick, true);
  }

  const frames = useRafFn(
    ({ delta }) => {
      const { tick } = world.value;
      playhead = Math.min(
        playhead + (delta / 1000) * TICKS_PER_SECOND * speed.value,
        tick + MOST_TICKS_AHEAD,
      );
      if (playhead > tick && !isWaiting) latestFetch = fetchUpTo(Math.ceil(playhead));
    },
    { immediate: false },
  );

  const visibility = useDocumentVisibility();
  whenever(
    () => visibility.value === 'hidden' || isSheetOpen.value,
    () => (isRunning.value = false),
  );
  watch(isRunning, (runs) => (runs ? frames.resume() : frames.pause()));
  keepScreenAwake(isRunning);
  // Starts the worker now, so that the first tick need not wait for it.
  void worker.call(() => Promise.resolve());

  return {
    world,
    isRunning,
    speed,
    seek: (tick) => void seek(tick),
    time: () => clamp(playhead, world.value.tick - 1, world.value.tick + speed.value),
    onEvent: events.on,
    show(next) {
      world.value = next;
      playhead = next.tick;
    },
  };
}
