import { ok, type Result } from '@/core/lib/result';
import type { StorageFault } from '@/platform/database';
import type { GameCard } from '@/kit/session/gameCard';
import { readGamesByStatus } from '@/kit/session/gameQueries';
import type { SavedGame } from '@/kit/session/savedGame';
import { setAside } from '@/kit/session/setAside';
import { GAMES } from '../games';
import { openStorage } from '../openStorage';

export interface ListedGame {
  readonly card: GameCard;
  readonly saved: SavedGame;
}

/** The player's games of one status that can be opened, the latest first. */
export async function listGames(
  status: 'open' | 'closed',
  count?: number,
): Promise<Result<ListedGame[], StorageFault>> {
  await openStorage();
  const rows = await readGamesByStatus(status, count);
  if (!rows.ok) return rows;
  return ok(
    rows.value.flatMap((saved) => {
      const card = GAMES.find(({ id }) => id === saved.game);
      return card && !setAside.value.includes(saved.id) ? { card, saved } : [];
    }),
  );
}
