import { computed } from 'vue';
import { t } from '../../messages';
import { ask } from '@/ui/questions';
import { leaderOf, type DuelState } from '../../rules/turns';
import type { Move } from '../../rules/record';
import { endingOf, type Ending } from '../../rules/ending';
import { findMove, type Engine } from '../engine';
import { isLevel, isPlayedHere, type Match } from '../../rules/match';
import { inkOf, nameOf } from '../wording';
import { useTableTalk, type Finale } from './useTableTalk';
import { useComputer } from './useComputer';

export interface MatchProps {
  readonly engine: Engine;
  readonly match: Match;
  readonly state: DuelState;
}

interface MatchFinale extends Finale {
  readonly ending: Ending;
  readonly ink: 'blue' | 'red' | 'text';
}

function finaleOf(match: Match, state: DuelState): MatchFinale | null {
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
export function useMatch(props: MatchProps, play: (move: Move) => void) {
  const finale = computed(() => finaleOf(props.match, props.state));
  const lastOwnTurn = computed(() =>
    props.state.turns.findLastIndex(({ seat }) => isPlayedHere(props.match, seat)),
  );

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

  const computer = useComputer(() => {
    const { engine, match, state } = props;
    const level = match.opponent;
    if (!isLevel(level) || state.toMove === match.seat || finale.value) return null;
    return (job) => findMove(engine, { match, state, level }, job);
  }, play);

  useTableTalk(() => ({ state: props.state, seating: props.match, finale: finale.value }));

  return {
    finale,
    canMove: computed(() => !finale.value && isPlayedHere(props.match, props.state.toMove)),
    canUndo: computed(() => props.match.opponent !== 'friend' && lastOwnTurn.value >= 0),
    computer,
    pass,
    lastOwnTurn,
  };
}
