import { computed, shallowRef, watch } from 'vue';
import { freshRandom } from '@/platform/entropy';
import { useTurns } from '@/kit/session/useTurns';
import { guessGame } from '../game';
import { deal } from '../rules/deal';
import type { SetUp } from '../rules/levels';
import type { Move } from '../rules/record';
import { NEW_RUN, runAfter } from '../rules/run';

export function useGuess() {
  const game = useTurns(guessGame);
  /** Since the last move. */
  const refusals = shallowRef(0);
  /** The player has said no to another game. */
  const isRunOver = shallowRef(false);
  const run = computed(() =>
    game.current ? runAfter(game.current.record.run, game.current.state) : NEW_RUN,
  );

  async function start(setUp: SetUp): Promise<void> {
    if (await game.mayReplace())
      game.begin(deal(setUp, isRunOver.value ? NEW_RUN : run.value, freshRandom()));
  }

  function play(move: Move): void {
    if (!game.play(move)) refusals.value++;
  }

  watch(
    () => game.current,
    () => {
      refusals.value = 0;
      isRunOver.value = false;
    },
    { flush: 'sync' },
  );

  return { game, refusals, run, isRunOver, start, play };
}
