import { LANGUAGES } from '@/platform/i18n';
import { useJob } from '@/platform/useJob';
import { logAnswers } from '@/kit/players/log';
import { useTurns } from '@/kit/session/useTurns';
import { notify } from '@/ui/notices';
import { hangmanGame } from '../game';
import { t } from '../messages';
import { matchAfter, NEW_MATCH } from '../rules/match';
import type { HangmanRecord } from '../rules/record';
import { startOver } from '../rules/study';
import { isOver } from '../rules/turns';
import { dealRound, listIdOf, usualListId, type DealRequest } from './dealing';
import { lastOptions, type Options } from './options';

/** The usual list follows the app's language, unless the player chose it. */
function optionsOf(round: HangmanRecord): Options {
  const options = { ...lastOptions.value, ...round };
  const isUsual = LANGUAGES.some((each) => options.listId === usualListId(options.mode, each));
  return isUsual && lastOptions.value.listId === null ? { ...options, listId: null } : options;
}

/** Runs the screen: which round is on it, and how the next one is dealt. */
export function useHangman() {
  const game = useTurns(hangmanGame, {
    onArrive({ list, game: named }) {
      const round = game.current;
      if (list) void newGame({ ...lastOptions.value, mode: 'solo', listId: list });
      // Between two rounds of a match, only a reload comes back to the one that is over.
      else if (!round || (!named && isOver(round.state))) nextRound();
      else if (round.record.mode !== 'pair' && !hangmanGame.hasBegun(round))
        void deal({ ...optionsOf(round.record), match: NEW_MATCH, dealt: round.record });
    },
  });
  const dealing = useJob(dealRound, {
    onDone(record, { dealt }) {
      if (record !== dealt) game.begin(record);
    },
  });
  let lastRequest: DealRequest | undefined;

  async function deal(request: DealRequest): Promise<void> {
    await dealing.run((lastRequest = request));
    // A round in progress stays on screen.
    if (dealing.fault && game.isOpen) {
      notify(t(`list.${dealing.fault}`));
      dealing.reset();
    }
  }

  async function newGame(options: Options): Promise<void> {
    if (!(await game.mayReplace())) return;
    lastOptions.value = options;
    await deal({ ...options, match: NEW_MATCH });
  }

  /** Another round like the one on screen, or else like the last one chosen. */
  function nextRound(): void {
    const { record, state } = game.current ?? {};
    const match = record?.mode === 'pair' && state ? matchAfter(record.match, state) : NEW_MATCH;
    void deal({ ...(record ? optionsOf(record) : lastOptions.value), match });
  }

  /** Of the list that could not be dealt from, or else of the round on screen. */
  function startListOver(): void {
    const round = game.current?.record;
    const options = dealing.fault || !round ? lastRequest : optionsOf(round);
    if (!options) return;
    void logAnswers([startOver(listIdOf(options))]);
    void deal({ ...options, match: NEW_MATCH, dealt: undefined });
  }

  return { game, dealing, newGame, nextRound, startListOver };
}
