import { inject, onScopeDispose, watch, type InjectionKey } from 'vue';
import type { Snapshot } from '@workers/towers';
import type { Move } from '@/core/questions/question';
import { makeCurrent } from '@/kit/lists/currentList';
import { useGame } from '@/kit/session/useGame';
import { towersGame } from '../../game';
import type { Choice } from '../../rules/choice';
import { withBellOver, withMove, type Quiz } from '../../rules/quiz';
import { extendRecord, firstWorldOf, newRecord, playBack } from '../../rules/record';
import { copyWorld, isUnderWay } from '../../rules/simulation';
import { TICKS_PER_SECOND } from '../../rules/world';
import { useLivePlay } from '../arena/useLivePlay';
import { lastOptions } from '../options';
import { useDealing } from './useDealing';

/** The game on screen. It is saved at each spawn or answer of a person's, and every second. */
export function useMatch() {
  /** The record runs to the tick on screen, which may be ahead of the saved game. */
  let record = newRecord(lastOptions.value, 0);
  const live = useLivePlay(
    firstWorldOf(record),
    () => ({ mode: record.mode, opponent: record.opponent, seed: record.seed }),
    accept,
  );
  const { playback } = live;

  const game = useGame(towersGame, {
    onArrive: (request): void => dealing.arrive(request),
    onShow(played) {
      record = played.record;
      live.load(played.state);
    },
  });
  const dealing = useDealing(game, { changeQuiz, pause: () => (playback.isRunning = false) });

  function save(): void {
    if (game.current?.record !== record) game.save({ record, state: playback.world });
  }

  function accept({ world, events }: Snapshot): void {
    record = extendRecord(record, world, events);
    const isDue = record.tick >= (game.current?.record.tick ?? 0) + TICKS_PER_SECOND;
    const hasSpawned = events.some(
      (event) => event.type === 'spawn' && (event.side === 'player' || world.isFaceToFace),
    );
    if (isDue || hasSpawned || !playback.isRunning) save();
  }

  function changeQuiz(change: (quiz: Quiz) => Quiz): void {
    if (record.quiz) record = { ...record, quiz: change(record.quiz) };
    save();
  }

  function answer(move: Move): void {
    // Looking into a list does not make it the current one. Answering does.
    if (record.quiz?.moves.length === 0) makeCurrent(record.quiz.list.id);
    changeQuiz((quiz) => withMove(quiz, move));
  }

  function endBell(): void {
    if (!record.quiz || live.phase !== 'bell') return;
    record = { ...record, quiz: withBellOver(record.quiz) };
    const world = copyWorld(playback.world);
    playBack(record, world, world.tick);
    live.load(world);
    save();
    playback.isRunning = isUnderWay(world);
  }

  watch(() => playback.isRunning, save);
  onScopeDispose(save);

  return { live, game, dealing, answer, endBell };
}

/** Towers' screen provides these to every card in it. */
interface Actions {
  readonly start: (choice: Choice) => void;
  readonly openOptions: () => void;
  readonly openCampaign: () => void;
  readonly watchReplay: () => void;
  readonly answer: (move: Move) => void;
  readonly endBell: () => void;
}

export const ACTIONS: InjectionKey<Actions> = Symbol();

export function useActions(): Actions {
  const actions = inject(ACTIONS);
  if (!actions) throw new Error('This card is outside Towers’ screen');
  return actions;
}
