import { validateRecord, type Game } from '@/core/lib/game';
import { ok } from '@/core/lib/result';
import { useJob } from '@/platform/useJob';
import { readGame } from './gameQueries';
import { useGameAddress } from './useGameAddress';

/** Loads the game that the address names, read-only. The value is null unless that game has ended. */
export function useFinishedGame<Stored, State>(game: Game<Stored, State>) {
  const address = useGameAddress();
  return useJob(
    async (id: string) => {
      const row = await readGame(id);
      if (!row.ok) return row;
      const played = row.value?.game === game.id ? validateRecord(game, row.value.record) : null;
      return ok(played && game.outcome(played) ? { ...played, id } : null);
    },
    { input: () => address.query.value.game ?? '' },
  );
}
