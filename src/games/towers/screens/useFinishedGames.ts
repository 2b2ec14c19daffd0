import { computedAsync } from '@vueuse/core';
import type { Ref } from 'vue';
import { ok, type Result } from '@/lib/result';
import type { StorageFault } from '@/platform/database';
import { readAllGames } from '@/play/gameStore';
import type { Outcome } from '@/play/savedGame';
import { format } from './saving';

interface FinishedGame extends Outcome {
  readonly id: string;
  readonly time: number;
}

/** The latest first. Undefined while they are being read. */
export function useFinishedGames(): Readonly<
  Ref<Result<FinishedGame[], StorageFault> | undefined>
> {
  return computedAsync(async () => {
    const rows = await readAllGames();
    if (!rows.ok) return rows;
    return ok(
      rows.value.flatMap(({ id, game, time, outcome }) =>
        game === format.game && outcome ? { id, time, ...outcome } : [],
      ),
    );
  });
}
