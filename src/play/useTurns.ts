import { computed, type ComputedRef } from 'vue';
import { replay, type GameRecord, type MoveOf } from '@/lib/replay';
import type { Result } from '@/lib/result';
import type { TurnGame } from './turnGame';
import { useSavedGame, type BeginOptions, type SavedGameHandle } from './useSavedGame';

export interface Turns<Game extends GameRecord, State, Reason> extends Omit<
  SavedGameHandle<Game>,
  'begin' | 'save'
> {
  /** Derived from the record, and null when that is. */
  readonly state: ComputedRef<State | null>;
  readonly begin: (record: Game, options?: BeginOptions) => void;
  /** Appends and saves a move, or says why not. */
  readonly play: (move: MoveOf<Game>) => Result<State, Reason>;
  /** Keeps only the first `count` moves. */
  readonly rewind: (count: number) => void;
  /** Changes what is stored beside the moves. */
  readonly amend: (changes: Partial<Game>) => void;
}

export function useTurns<Game extends GameRecord, State, Reason>(
  game: TurnGame<Game, State, Reason>,
): Turns<Game, State, Reason> {
  const { begin, save, ...saved } = useSavedGame(game);
  const states = new WeakMap<Game, State>();

  function stateOf(record: Game): State {
    const known = states.get(record);
    if (known !== undefined) return known;
    const replayed = replay(game, record);
    if (!replayed.ok) throw new Error(`Move ${replayed.error.at} of the record is illegal`);
    states.set(record, replayed.value);
    return replayed.value;
  }

  function current(): Game {
    if (!saved.record.value) throw new Error('No game has begun');
    return saved.record.value;
  }

  function amend(changes: Partial<Game> | GameRecord, knownState?: State): void {
    const record = { ...current(), ...changes };
    if (knownState !== undefined) states.set(record, knownState);
    save(record, game.progress(stateOf(record), record));
  }

  function play(move: MoveOf<Game>): Result<State, Reason> {
    const next = game.apply(stateOf(current()), move);
    if (next.ok) amend({ moves: [...current().moves, move] }, next.value);
    return next;
  }

  return {
    ...saved,
    state: computed(() => saved.record.value && stateOf(saved.record.value)),
    begin: (record, options) => begin(record, game.progress(stateOf(record), record), options),
    play,
    rewind: (count) => amend({ moves: current().moves.slice(0, count) }),
    amend,
  };
}
