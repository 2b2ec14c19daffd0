import { computed, onScopeDispose, shallowRef, watch, type Ref } from 'vue';
import { fail, ok, type Result } from '@/lib/result';
import { freshSeed } from '@/platform/entropy';
import { useSavedGame, type SavedGameHandle } from '@/play/useSavedGame';
import type { Point } from '../rules/field';
import { extendRecord, newRecord, worldOf, type Options, type TowersRecord } from '../rules/record';
import { isUnderWay } from '../rules/simulation';
import { cooldownLeft, snap, type TapRefusal } from '../rules/spawning';
import { TICKS_PER_SECOND, type Kind, type Order } from '../rules/world';
import { lastOptions } from './preferences';
import { format, progressOf } from './saving';
import { usePlayback, type Playback } from './usePlayback';

export type Phase = 'waiting' | 'running' | 'paused' | 'over';
export type Refusal = TapRefusal | 'coolingDown';

export interface Match {
  readonly saved: SavedGameHandle<TowersRecord>;
  readonly playback: Playback;
  readonly record: Readonly<Ref<TowersRecord>>;
  readonly phase: Readonly<Ref<Phase>>;
  /** Spawns a unit on the spot nearest to a tap, or says why not. The first starts the clock. */
  send(kind: Kind, tap: Point): Result<Order, Refusal>;
  togglePause(): void;
  /** Asks first, if a game is under way. */
  startOver(options: Options): Promise<void>;
}

/** One game against the computer, kept in storage from its first spawn. */
export function useMatch(): Match {
  const saved = useSavedGame(format);
  const record = shallowRef(newRecord(lastOptions.value, freshSeed()));
  let stored: TowersRecord | null = null;
  /** Accepted here, and not yet in a snapshot. */
  let taps: readonly Order[] = [];
  let tapsSent = 0;

  const playback = usePlayback(worldOf(record.value), {
    advance(worker, world, toTick) {
      const { level, seed } = record.value;
      tapsSent = taps.length;
      return worker.advance({ level, seed }, world, toTick, taps);
    },
    accept({ world, events }) {
      taps = taps.slice(tapsSent);
      record.value = extendRecord(record.value, world, events);
      const isDue = !stored || world.tick >= stored.tick + TICKS_PER_SECOND;
      if (isDue || tapsSent > 0 || !isRunning.value) store();
    },
  });
  const { world, isRunning } = playback;

  const phase = computed<Phase>(() => {
    if (isRunning.value) return 'running';
    if (world.value.ending) return 'over';
    return isUnderWay(world.value) ? 'paused' : 'waiting';
  });

  function store(): void {
    (stored ? saved.save : saved.begin)(record.value, progressOf(record.value, world.value));
    stored = record.value;
  }

  function storeIfChanged(): void {
    if (stored && stored !== record.value) store();
  }

  function show(next: TowersRecord): void {
    record.value = next;
    taps = [];
    isRunning.value = false;
    playback.show(worldOf(next));
  }

  function send(kind: Kind, tap: Point): Result<Order, Refusal> {
    const spot = snap(world.value, tap);
    if (!spot.ok) return spot;
    const isOnItsWay = taps.some((order) => order.kind === kind);
    if (isOnItsWay || cooldownLeft(world.value, 'player', kind) > 0) return fail('coolingDown');
    const order = { kind, ...spot.value };
    taps = [...taps, order];
    isRunning.value = true;
    return ok(order);
  }

  async function startOver(options: Options): Promise<void> {
    if (isUnderWay(world.value) && !(await saved.mayAbandon())) return;
    // An unfinished game must give up its place in storage now, or a reload would bring it back.
    const replacesOpenGame = stored !== null && !world.value.ending;
    lastOptions.value = { mode: options.mode, level: options.level };
    stored = null;
    show(newRecord(options, freshSeed()));
    if (replacesOpenGame) store();
  }

  watch(saved.loads, () => {
    stored = saved.record.value;
    if (stored) show(stored);
  });
  watch(isRunning, storeIfChanged);
  onScopeDispose(storeIfChanged);

  return {
    saved,
    playback,
    record,
    phase,
    send,
    togglePause() {
      if (isUnderWay(world.value)) isRunning.value = !isRunning.value;
    },
    startOver,
  };
}
