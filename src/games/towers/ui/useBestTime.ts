import { computedAsync } from '@vueuse/core';
import type { Ref } from 'vue';
import { readAllGames } from '@/play/gameStore';
import { format } from './saving';

/** The quickest win in a category, in seconds. Infinity if there is none, or none can be read. */
export function useBestTime(category: string): Readonly<Ref<number>> {
  return computedAsync(async () => {
    const rows = await readAllGames();
    const wins = (rows.ok ? rows.value : []).flatMap(({ game, outcome }) =>
      game === format.game && outcome?.result === 'won' && outcome.category === category
        ? outcome.figure
        : [],
    );
    return Math.min(...wins);
  }, Infinity);
}
