import { fail, ok, type Result } from '@/core/lib/result';
import { playerId } from '@/kit/players/players';
import { readGame } from '@/kit/session/gameQueries';
import { newGame, openGame, saveGame } from '@/kit/session/gameStore';
import { compareRecords, type Relation } from '../../rules/compareRecords';
import { lastStateOf } from '../../rules/turns';
import type { GameLink } from '../../rules/link';
import { duelGame } from '../../game';
import type { Match } from '../../rules/match';

export interface Arrival {
  readonly relation: Relation;
  readonly isGivenUp: boolean;
  /** Makes the link's game the one that this device holds. False if another tab got there first. */
  readonly store: () => Promise<boolean>;
}

function arrival({ id, name, record }: GameLink, held?: Match, isGivenUp = false): Arrival {
  const state = lastStateOf(record);
  // A link is sent after its sender's move, so whoever first opens it is the one to move.
  const seat = held?.seat ?? state.toMove;
  // The player may be opening a link that they sent themselves.
  const friendName = name && seat === state.toMove ? name : held?.friendName;
  const match: Match = {
    ...record,
    opponent: 'friend',
    seat,
    friendName,
    listId: held?.listId,
    entries: held?.entries,
    ownWords: held?.ownWords,
  };
  return {
    isGivenUp,
    relation: held ? compareRecords(held, seat, record) : { kind: 'next' },
    async store() {
      const saved = await saveGame(duelGame, newGame(duelGame, match, id));
      return saved.ok || saved.error !== 'stale';
    },
  };
}

/** Sets a link beside this device's copy of its game. Nothing changes until `store`. */
export async function receiveLink(
  link: GameLink,
): Promise<Result<Arrival, 'unreadable' | 'setAside' | 'otherPlayer'>> {
  const row = await readGame(link.id);
  if (!row.ok) return fail('unreadable');
  if (!row.value) return ok(arrival(link));
  if (row.value.owner !== playerId.value) return fail('otherPlayer');
  const held = openGame(duelGame, row.value);
  if (!held.ok || held.value.record.opponent !== 'friend') return fail('setAside');
  return ok(arrival(link, held.value.record, row.value.status === 'abandoned'));
}
