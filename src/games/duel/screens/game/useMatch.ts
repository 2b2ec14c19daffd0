import { computed, type ComputedRef } from 'vue';
import { t } from '../../messages';
import { ask } from '@/ui/questions';
import { leaderOf, type DuelState } from '../../rules/game';
import { judge } from '../../rules/judge';
import type { Move } from '../../rules/record';
import { endingOf, type Ending } from '../ending';
import { findMove, type Engine } from '../engine';
import { isLevel, isPlayedHere, type Match } from '../match';
import type { DuelTurns } from '../useDuel';
import { inkOf, nameOf } from '../wording';
import { useCommentary, type Finale } from './useCommentary';
import { useComputer, type Computer } from './useComputer';

export interface MatchProps {
  readonly turns: DuelTurns;
  readonly engine: Engine;
  readonly match: Match;
  readonly state: DuelState;
}

export interface MatchPlay {
  readonly finale: ComputedRef<(Finale & { ending: Ending; ink: 'blue' | 'red' | 'text' }) | null>;
  readonly canMove: ComputedRef<boolean>;
  readonly canUndo: ComputedRef<boolean>;
  readonly computer: Computer;
  readonly play: (move: Move) => void;
  readonly pass: () => Promise<void>;
  readonly undo: () => void;
}

function finaleOf(match: Match, state: DuelState): MatchPlay['finale']['value'] {
  const ending = endingOf(state.position);
  if (!ending) return null;
  const winner = leaderOf(state);
  if (winner === null)
    return { ending, title: t('result.drawn'), ink: 'text', isCelebration: false };
  const isYou = winner === match.seat && match.opponent !== 'person';
  const title = isYou ? t('result.won') : t('result.lost', { name: nameOf(match, winner) });
  return { ending, title, ink: inkOf(match, winner), isCelebration: isPlayedHere(match, winner) };
}

/** Plays the game that is on the screen. */
export function useMatch(props: MatchProps): MatchPlay {
  const { turns, engine } = props;
  const finale = computed(() => finaleOf(props.match, props.state));
  const lastOwnTurn = computed(() =>
    props.state.turns.findLastIndex(({ seat }) => isPlayedHere(props.match, seat)),
  );

  function play(move: Move): void {
    const { match, state } = props;
    // In open play the record takes in the words that a move forms, so that it replays with no dictionary.
    const verdict =
      match.dictionary && move !== 'pass' ? judge(state.position, move, () => true) : null;
    if (!verdict?.ok) turns.play(move);
    else {
      const formed = verdict.value.words.map(({ word }) => word);
      turns.amend({
        words: [...new Set([...match.words, ...formed])],
        moves: [...match.moves, move],
      });
    }
  }

  async function pass(): Promise<void> {
    const { state } = props;
    const question = {
      title: t('lastPass.title'),
      message: t('lastPass.message'),
      confirm: t('action.pass'),
    };
    const isSure = state.position.passesInARow === 0 || (await ask(question));
    if (isSure && state === props.state) play('pass');
  }

  const computer = useComputer(
    () => props.state,
    (state) => {
      const { match } = props;
      const level = match.opponent;
      if (!isLevel(level) || state.toMove === match.seat || finale.value) return null;
      return (signal) => findMove(engine, { match, state, level }, signal);
    },
    play,
  );

  useCommentary(
    () => props.state,
    () => props.match,
    () => finale.value,
  );

  return {
    finale,
    canMove: computed(() => !finale.value && isPlayedHere(props.match, props.state.toMove)),
    canUndo: computed(() => props.match.opponent !== 'friend' && lastOwnTurn.value >= 0),
    computer,
    play,
    pass,
    undo: () => turns.rewind(lastOwnTurn.value),
  };
}
