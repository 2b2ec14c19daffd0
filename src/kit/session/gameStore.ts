import { validateRecord, replayed, type Game, type Played } from '@/core/lib/game';
import { fail, ok, type Result } from '@/core/lib/result';
import { freshId } from '@/platform/entropy';
import { logAnswers } from '@/kit/players/log';
import { playerId } from '@/kit/players/players';
import { gameOutbox, trackRevision, type SaveFault } from './gameOutbox';
import type { SavedGame } from './savedGame';

/** A session is a game that is being played or looked at, with its id and owner in storage. */
export interface Session<Stored, State> extends Played<Stored, State> {
  readonly id: string;
  readonly owner: string;
}

/** Makes a session for the current player. It is not stored until it is saved. */
export function newGame<Stored, State>(
  game: Game<Stored, State>,
  record: Stored,
  id = freshId(),
): Session<Stored, State> {
  return { ...replayed(game, record), id, owner: playerId.value };
}

export function openGame<Stored, State>(
  game: Game<Stored, State>,
  row: SavedGame,
): Result<Session<Stored, State>, 'newer' | 'damaged'> {
  if (row.version > game.version) return fail('newer');
  const played = validateRecord(game, row.record);
  if (!played) return fail('damaged');
  trackRevision(row);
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
  kept: Session<Stored, State>,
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
  trackRevision(row);
  const status = row.outcome ? 'closed' : 'abandoned';
  return gameOutbox.put(row.id, { ...row, status, revision: 0, time: Date.now() });
}
