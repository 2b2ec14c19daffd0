import * as v from 'valibot';
import type { Outcome } from '@/core/lib/game';
import { ok, type Result } from '@/core/lib/result';
import type { StorageFault } from '@/platform/database';
import { option } from '@/kit/players/options';
import type { GameCard } from '@/kit/session/gameCard';
import { readFinishedGames } from '@/kit/session/gameQueries';
import { GAMES } from '../games';

interface Counted {
  readonly card: GameCard;
  /** The latest first. */
  readonly outcomes: readonly Outcome[];
}

/** A reset moves this time, and changes no game. */
export const countedFrom = option('statistics.from', v.number(), 0);

export async function readCounted(from: number): Promise<Result<Counted[], StorageFault>> {
  const counted: Counted[] = [];
  for (const card of GAMES) {
    const rows = await readFinishedGames(card.id);
    if (!rows.ok) return rows;
    const outcomes = rows.value.flatMap(({ outcome, time, ended = time }) =>
      outcome && ended >= from ? outcome : [],
    );
    counted.push({ card, outcomes });
  }
  return ok(counted);
}
