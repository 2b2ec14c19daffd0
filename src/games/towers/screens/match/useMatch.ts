import { onScopeDispose, shallowRef, watch, type Ref } from 'vue';
import type { Snapshot } from '@workers/towers';
import { freshSeed } from '@/platform/entropy';
import { useSavedGame, type SavedGameHandle } from '@/play/useSavedGame';
import type { SetUp } from '../../ai/opponents';
import {
  extendRecord,
  newRecord,
  worldOf,
  type Options,
  type TowersRecord,
} from '../../rules/record';
import { isUnderWay } from '../../rules/simulation';
import { TICKS_PER_SECOND } from '../../rules/world';
import { lastOptions } from '../preferences';
import { format, progressOf } from '../saving';
import { useLivePlay, type LivePlay } from '../arena/useLivePlay';

export interface Match extends LivePlay {
  readonly saved: SavedGameHandle<TowersRecord>;
  readonly record: Readonly<Ref<TowersRecord>>;
  /** Asks first, if a game is under way. */
  readonly startOver: (options: Options) => Promise<void>;
}

/** One game against the computer, kept in storage from its first spawn. */
export function useMatch(): Match {
  const saved = useSavedGame(format);
  const record = shallowRef(newRecord(lastOptions.value, freshSeed()));
  const live = useLivePlay(worldOf(record.value), opponent, accept);
  const { world, isRunning } = live.playback;
  let stored: TowersRecord | null = null;

  function opponent(): SetUp {
    const { mode, level, seed } = record.value;
    return { mode, level, seed };
  }

  function accept({ events }: Snapshot): void {
    record.value = extendRecord(record.value, world.value, events);
    const isDue = !stored || world.value.tick >= stored.tick + TICKS_PER_SECOND;
    const hasSpawned = events.some((event) => event.type === 'spawn' && event.side === 'player');
    if (isDue || hasSpawned || !isRunning.value) store();
  }

  function store(): void {
    (stored ? saved.save : saved.begin)(record.value, progressOf(record.value, world.value));
    stored = record.value;
  }

  function storeIfChanged(): void {
    if (stored && stored !== record.value) store();
  }

  function show(next: TowersRecord): void {
    record.value = next;
    live.load(worldOf(next));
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

  return { ...live, saved, record, startOver };
}
