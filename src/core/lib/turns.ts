import type { Game, Played } from './game';
import { fail, ok, type Result } from './result';

/** A turn-based game is its set-up plus its moves. */
export interface TurnRecord {
  readonly moves: readonly unknown[];
}

export type MoveOf<Stored extends TurnRecord> = Stored['moves'][number];

export interface TurnRules<Stored extends TurnRecord, State, Reason> {
  start(record: Stored): State;
  apply(state: State, move: MoveOf<Stored>): Result<State, Reason>;
}

export interface TurnGame<Stored extends TurnRecord, State, Reason>
  extends Game<Stored, State>, TurnRules<Stored, State, Reason> {
  /** Extends a set-up that grows with the game by what this move needs in order to replay. */
  beforeMove?(played: Played<Stored, State>, move: MoveOf<Stored>): Played<Stored, State>;
}

interface IllegalMove<Reason> {
  readonly reason: Reason;
  readonly at: number;
}

/** Returns the state after a record's last move, or the first move that the rules refuse. */
export function replay<Stored extends TurnRecord, State, Reason>(
  rules: TurnRules<Stored, State, Reason>,
  record: Stored,
): Result<State, IllegalMove<Reason>> {
  let state = rules.start(record);
  for (const [at, move] of record.moves.entries()) {
    const next = rules.apply(state, move);
    if (!next.ok) return fail({ reason: next.error, at });
    state = next.value;
  }
  return ok(state);
}

export function turnGame<Stored extends TurnRecord, State, Reason>(
  game: Omit<TurnGame<Stored, State, Reason>, 'stateOf'>,
): TurnGame<Stored, State, Reason> {
  return {
    ...game,
    stateOf(record) {
      const state = replay(game, record);
      return state.ok ? state.value : null;
    },
  };
}

/** Returns the game after one more move, or the reason why the move is refused. */
export function afterMove<Stored extends TurnRecord, State, Reason>(
  game: TurnGame<Stored, State, Reason>,
  played: Played<Stored, State>,
  move: MoveOf<Stored>,
): Result<Played<Stored, State>, Reason> {
  const { record, state } = game.beforeMove?.(played, move) ?? played;
  const next = game.apply(state, move);
  return next.ok
    ? ok({ record: { ...record, moves: [...record.moves, move] }, state: next.value })
    : next;
}
