import {
  createEventHook,
  useDocumentVisibility,
  useIntervalFn,
  useWakeLock,
  whenever,
} from '@vueuse/core';
import type { Remote } from 'comlink';
import { proxyRefs, shallowRef, watch, type Ref } from 'vue';
import type { Snapshot, TowersApi } from '@workers/towers';
import TowersWorker from '@workers/towers?worker';
import { t } from '@/platform/messages';
import { notify } from '@/ui/notices';
import { isSheetOpen } from '@/ui/sheets';
import { useJob } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import { TICKS_PER_SECOND, type World, type WorldEvent } from '../../rules/world';

interface Source {
  /** Has the worker take `world` on to `toTick`. It may be asked twice, if a worker dies. */
  advance(worker: Remote<TowersApi>, world: World, toTick: number): Promise<Snapshot>;
  /** This is called with each snapshot as it goes on screen. */
  accept?(snapshot: Snapshot): void;
}

interface Fetch {
  readonly toTick: number;
  readonly isSeeking?: boolean;
}

/** If the worker falls further behind than this, the clock waits for it. */
const MOST_TICKS_AHEAD = TICKS_PER_SECOND / 2;
/** A timer beats twice a tick. Animation frames would have the page redraw with nothing new. */
const BEAT_MS = 500 / TICKS_PER_SECOND;
const WORKER_TIMEOUT_MS = 4000;

function keepScreenAwake(isRunning: Ref<boolean>): void {
  const wakeLock = useWakeLock();
  watch(isRunning, (isNeeded) => {
    // A phone that is saving its battery refuses, and the game goes on without.
    (isNeeded ? wakeLock.request('screen') : wakeLock.release()).catch(() => undefined);
  });
}

/** The game's clock. It fetches each tick from the worker. */
export function usePlayback(first: World, source: Source) {
  const worker = useWorker<TowersApi>(TowersWorker);
  const world = shallowRef(first);
  const isRunning = shallowRef(false);
  const speed = shallowRef(1);
  const events = createEventHook<WorldEvent>();
  let playhead = first.tick;

  const fetching = useJob(
    ({ toTick }: Fetch, { signal }) => {
      const from = world.value;
      const options = { signal, timeoutMs: WORKER_TIMEOUT_MS };
      return worker.call((remote) => source.advance(remote, from, toTick), options);
    },
    {
      onDone(snapshot, { isSeeking }) {
        world.value = snapshot.world;
        if (snapshot.world.ending) isRunning.value = false;
        source.accept?.(snapshot);
        if (!isSeeking) for (const event of snapshot.events) void events.trigger(event);
      },
    },
  );

  function giveUp(): void {
    isRunning.value = false;
    playhead = world.value.tick;
    notify(t('workerFailed'));
  }
  whenever(() => fetching.fault, giveUp);

  let lastBeat = 0;
  function beat(): void {
    const { tick } = world.value;
    const now = performance.now();
    const passed = ((now - lastBeat) / 1000) * TICKS_PER_SECOND * speed.value;
    lastBeat = now;
    playhead = Math.min(playhead + passed, tick + MOST_TICKS_AHEAD);
    if (playhead > tick && fetching.status !== 'working')
      void fetching.run({ toTick: Math.ceil(playhead) });
  }
  const beats = useIntervalFn(beat, BEAT_MS, { immediate: false });

  const visibility = useDocumentVisibility();
  whenever(
    () => visibility.value === 'hidden' || isSheetOpen.value,
    () => (isRunning.value = false),
  );
  watch(isRunning, (runs) => {
    lastBeat = performance.now();
    if (runs) beats.resume();
    else beats.pause();
  });
  keepScreenAwake(isRunning);
  // Starts the worker now, so that the first tick need not wait for it.
  void worker.call(() => Promise.resolve());

  return proxyRefs({
    world,
    isRunning,
    /** A speed of 1 is real time. */
    speed,
    /** Pauses, and says that a worker has failed. */
    giveUp,
    onEvent: events.on,
    /** Jumps to a world. An answer that is still on its way is dropped. */
    show(next: World): void {
      fetching.reset();
      world.value = next;
      playhead = next.tick;
    },
    /** Pauses, and has the worker go to a tick, with no events on the way. */
    seek(toTick: number): void {
      isRunning.value = false;
      playhead = toTick;
      void fetching.run({ toTick, isSeeking: true });
    },
  });
}

export type Playback = ReturnType<typeof usePlayback>;
