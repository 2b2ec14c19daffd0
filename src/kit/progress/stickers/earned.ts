import { shallowRef } from 'vue';
import { ok, type Result } from '@/core/lib/result';
import { STICKER_SOURCE } from '@/core/memory/stickers';
import { readLog, type LogEvent } from '@/kit/players/log';
import { playerId } from '@/kit/players/players';
import type { StorageFault } from '@/platform/database';
import { useJob } from '@/platform/useJob';
import { STICKER_NAMES, type StickerName } from '@/ui/stickers/drawings';

export interface Sticker {
  readonly name: StickerName;
  /** A player who has them all earns them again, in gold. */
  readonly isGolden: boolean;
}

export interface EarnedSticker extends Sticker {
  readonly event: LogEvent;
}

/** Rises with each sticker that is earned, for whatever shows them. */
export const stickerChanges = shallowRef(0);

/** The first of those that the player has least often. */
export function nextSticker(earned: readonly Sticker[]): Sticker {
  const timesOf = (name: StickerName): number => earned.filter((each) => each.name === name).length;
  const name = STICKER_NAMES.reduce((best, each) => (timesOf(each) < timesOf(best) ? each : best));
  return { name, isGolden: timesOf(name) > 0 };
}

/** The current player's, the earliest first. */
export async function readStickers(): Promise<Result<EarnedSticker[], StorageFault>> {
  const log = await readLog('source', STICKER_SOURCE);
  if (!log.ok) return log;
  const earned: EarnedSticker[] = [];
  for (const event of log.value) {
    // A later version may have drawn more.
    const name = STICKER_NAMES.find((each) => each === event.step) ?? nextSticker(earned).name;
    earned.push({ name, isGolden: earned.some((each) => each.name === name), event });
  }
  return ok(earned);
}

export const useStickers = () =>
  useJob(readStickers, { input: () => [playerId.value, stickerChanges.value] });
