import * as v from 'valibot';
import { replay, type GameRecord, type TurnRules } from '@/lib/replay';
import type { Progress, SaveFormat } from './savedGame';

/** What a turn-based game fills in to get loading, replay, saving and undo. */
export interface TurnGame<Game extends GameRecord, State, Reason>
  extends SaveFormat<Game>, TurnRules<Game, State, Reason> {
  progress(state: State, record: Game): Progress;
}

interface Definition<Game extends GameRecord, State, Reason> {
  readonly game: string;
  readonly version: number;
  /** Accepts every version of the record, and gives the latest. */
  readonly schema: v.GenericSchema<unknown, Game>;
  readonly rules: TurnRules<NoInfer<Game>, State, Reason>;
  readonly progress: (state: State, record: Game) => Progress;
}

/** A stored record is believed only if it fits the schema and all its moves are legal. */
export function defineTurnGame<Game extends GameRecord, State, Reason>({
  schema,
  rules,
  ...rest
}: Definition<Game, State, Reason>): TurnGame<Game, State, Reason> {
  return {
    ...rest,
    ...rules,
    read(stored) {
      const parsed = v.safeParse(schema, stored);
      return parsed.success && replay(rules, parsed.output).ok ? parsed.output : null;
    },
  };
}
