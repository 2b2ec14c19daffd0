import { computed, proxyRefs, watch } from 'vue';
import { t } from '../../messages';
import { ask } from '@/ui/questions';
import { t as common } from '@/platform/messages';
import { useJob } from '@/platform/useJob';
import { notify } from '@/ui/notices';
import { leaderOf, type DuelState } from '../../rules/turns';
import { isSamePlacement, type Move } from '../../rules/record';
import { endingOf, type Ending } from '../../rules/ending';
import { findMove, useComputer, type Engine } from '../engine';
import { isLevel, isPlayedHere, type Match } from '../../rules/match';
import { inkOf, nameOf, useMoveCommentary, type Finale } from '../wording';
import type { Draft } from '../table/useDraft';

export interface MatchProps {
  readonly engine: Engine;
  readonly match: Match;
  readonly state: DuelState;
}

export interface MatchFinale extends Finale {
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

  useMoveCommentary(() => ({ state: props.state, seating: props.match, finale: finale.value }));

  return {
    finale,
    canMove: computed(() => !finale.value && isPlayedHere(props.match, props.state.toMove)),
    canUndo: computed(() => props.match.opponent !== 'friend' && lastOwnTurn.value >= 0),
    computer,
    pass,
    lastOwnTurn,
  };
}

export function useHint(props: MatchProps, draft: Draft) {
  const search = useJob((state: MatchProps['state'], job) =>
    findMove(props.engine, { match: props.match, state, level: 'best' }, job),
  );
  watch(() => props.state, search.reset);

  /** The first hint says which word to play, and the second says where. */
  async function ask(): Promise<void> {
    if (search.value) draft.put(search.value);
    if (search.value || search.status === 'working') return;
    const move = await search.run(props.state);
    // The opening word is given, so all that a hint can tell is where.
    if (move?.word === draft.word && props.state.position.isEmpty) draft.put(move);
    else if (move) {
      draft.clear();
      draft.choose(move.word);
    } else if (move === null) notify(t('hint.none'));
    else if (search.fault) notify(common('workerFailed'));
  }

  const note = computed(() => {
    if (search.status === 'working') return t('hint.searching');
    const hinted = search.value;
    if (hinted?.word !== draft.word) return undefined;
    if (!draft.ghost) return t('hint.word', { word: hinted.word });
    return isSamePlacement(hinted, draft.ghost.placement) ? t('hint.place') : undefined;
  });
  return proxyRefs({ note, ask });
}
