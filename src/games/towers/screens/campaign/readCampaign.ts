import { ok, type Result } from '@/core/lib/result';
import type { StorageFault } from '@/platform/database';
import { readFinishedGames } from '@/kit/session/gameQueries';
import { towersGame } from '../../game';
import { campaignOf, type Campaign } from '../../rules/campaign';

/** The current player's. */
export async function readCampaign(): Promise<Result<Campaign, StorageFault>> {
  const games = await readFinishedGames(towersGame.id, 'campaign');
  return games.ok ? ok(campaignOf(games.value)) : games;
}
