import { afterMove, type MoveOf, type TurnGame, type TurnRecord } from '@/core/lib/turns';
import { useGame, type GameHooks } from './useGame';

/** Adds moves and undo to `useGame`. */
export function useTurns<Stored extends TurnRecord, State, Reason>(
  rules: TurnGame<Stored, State, Reason>,
  hooks?: GameHooks<Stored, State>,
) {
  const game = useGame(rules, hooks);
  return Object.assign(game, {
    /** Plays and saves a move, and says whether the rules allowed it. */
    play: (move: MoveOf<Stored>): boolean => {
      const next = game.current && afterMove(rules, game.current, move);
      if (next?.ok) game.save(next.value);
      return next?.ok ?? false;
    },
    /** Keeps only the first `count` moves. */
    rewind(count: number): void {
      game.amend({ moves: game.current?.record.moves.slice(0, count) } as Partial<Stored>);
    },
  });
}
