import { promiseTimeout } from '@vueuse/core';
import { useJob } from '@/platform/useJob';
import type { Level, Move } from '../rules/record';
import { positionOf, type TilesState } from '../rules/turns';
import type { EngineClient } from './useEngine';

/** A quicker reply would land before the player has seen their own move. */
const PAUSE_MS = 700;

/** Asks for the computer's move whenever `turn` gives a state. */
export function useComputer(
  engine: EngineClient,
  level: Level,
  turn: () => TilesState | null,
  play: (move: Move) => void,
) {
  return useJob(
    async (state: TilesState, job) => {
      // The game decides the seed, so that a reload does not deal the player another reply.
      const seed = ~state.seed + state.turns.length;
      const [move] = await Promise.all([
        engine.ask<Move>(
          (remote, source) => remote.choose(source, positionOf(state), level, seed),
          job,
        ),
        promiseTimeout(PAUSE_MS),
      ]);
      return move;
    },
    { input: () => (engine.isReady ? turn() : null), onDone: play },
  );
}
