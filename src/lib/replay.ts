import { fail, ok, type Result } from './result';

/** A game is its set-up plus its moves. */
export interface GameRecord {
  readonly moves: readonly unknown[];
}

export type MoveOf<Game extends GameRecord> = Game['moves'][number];

export interface TurnRules<Game extends GameRecord, State, Reason> {
  start(record: Game): State;
  apply(state: State, move: MoveOf<Game>): Result<State, Reason>;
}

export interface IllegalMove<Reason> {
  readonly reason: Reason;
  readonly at: number;
}

/** The state after a record's last move, or the first move that the rules refuse. */
export function replay<Game extends GameRecord, State, Reason>(
  rules: TurnRules<Game, State, Reason>,
  record: Game,
): Result<State, IllegalMove<Reason>> {
  let state = rules.start(record);
  for (const [at, move] of record.moves.entries()) {
    const next = rules.apply(state, move);
    if (!next.ok) return fail({ reason: next.error, at });
    state = next.value;
  }
  return ok(state);
}
