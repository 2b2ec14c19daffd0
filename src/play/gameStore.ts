import { believe, replayed, type Game, type Played } from '@/lib/game';
import { fail, ok, type Result } from '@/lib/result';
import { inTransaction, intact, type StorageFault } from '@/platform/database';
import { freshId } from '@/platform/entropy';
import { createOutbox } from '@/platform/outbox';
import { logAnswers } from '@/players/log';
import { playerId } from '@/players/players';
import { savedGameSchema, type SavedGame } from './savedGame';

export type SaveFault = StorageFault | 'stale';

/** A game that is being played or looked at, with its place in storage. */
export interface Kept<Stored, State> extends Played<Stored, State> {
  readonly id: string;
  readonly owner: string;
}

/** By game, the revision that this tab last opened or wrote. */
const revisions = new Map<string, number>();

async function write(game: SavedGame): Promise<Result<unknown, SaveFault>> {
  const known = revisions.get(game.id) ?? 0;
  const written = await inTransaction(['games'], async ({ store }) => {
    const [stored] = intact(savedGameSchema, [await store.get(game.id)]);
    if (stored && stored.revision !== known) return false;
    const ended = game.outcome && { ended: stored?.ended ?? game.time };
    await store.put({ ...game, ...ended, revision: known + 1 });
    return true;
  });
  if (!written.ok) return written;
  return written.value ? ok(revisions.set(game.id, known + 1)) : fail('stale');
}

export const gameOutbox = createOutbox(write);

/** From here on, a write from this tab is refused if another tab has written since `row`. */
function takeUp({ id, revision }: SavedGame): void {
  // A row that is still held in the outbox has no revision of its own.
  if (revision > 0) revisions.set(id, revision);
}

/** The current player's. It is not stored until it is saved. */
export function newGame<Stored, State>(
  game: Game<Stored, State>,
  record: Stored,
  id = freshId(),
): Kept<Stored, State> {
  return { ...replayed(game, record), id, owner: playerId.value };
}

export function openGame<Stored, State>(
  game: Game<Stored, State>,
  row: SavedGame,
): Result<Kept<Stored, State>, 'newer' | 'damaged'> {
  if (row.version > game.version) return fail('newer');
  const played = believe(game, row.record);
  if (!played) return fail('damaged');
  takeUp(row);
  return ok({ ...played, id: row.id, owner: row.owner });
}

export function statusOf<Stored, State>(
  game: Game<Stored, State>,
  played: Played<Stored, State>,
): SavedGame['status'] {
  if (game.outcome(played)) return game.staysOpen?.(played) ? 'open' : 'closed';
  return game.hasBegun(played) ? 'open' : 'dealt';
}

/** Stores a game, and logs the answers that it has gained. */
export async function saveGame<Stored, State>(
  game: Game<Stored, State>,
  kept: Kept<Stored, State>,
  status = statusOf(game, kept),
): Promise<Result<unknown, SaveFault>> {
  const { id, owner, record } = kept;
  const saving = gameOutbox.put(id, {
    id,
    owner,
    game: game.id,
    version: game.version,
    revision: 0,
    time: Date.now(),
    status,
    summary: game.summary(kept),
    outcome: game.outcome(kept),
    record,
  });
  const answers = game.answers?.(kept) ?? [];
  const logged = answers.length > 0 ? await logAnswers(answers, { batch: id, owner }) : saving;
  const saved = await saving;
  return saved.ok ? logged : saved;
}

/** Gives up a game from a list of games, without opening it. */
export function abandonGame(row: SavedGame): Promise<Result<unknown, SaveFault>> {
  takeUp(row);
  const status = row.outcome ? 'closed' : 'abandoned';
  return gameOutbox.put(row.id, { ...row, status, revision: 0, time: Date.now() });
}
