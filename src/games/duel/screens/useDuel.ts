import { shallowRef, watch } from 'vue';
import { useJob } from '@/platform/useJob';
import { useTurns } from '@/kit/session/useTurns';
import { notify } from '@/ui/notices';
import { duelGame } from '../game';
import { t } from '../messages';
import { triedAgain, type Match } from '../rules/match';
import { useEngine } from './engine';
import { dealMatch, rematchOptions, type DealOptions } from './setUp/dealing';
import { lastOptions, type Options } from './setUp/options';
import { leftOutText } from './wording';

/** A game by link is started on purpose. It is never what one tap from home deals. */
function withoutFriend(options: Options): Options {
  const opponent = [options, lastOptions.value].find(
    (each) => each.opponent !== 'friend',
  )?.opponent;
  return { ...options, opponent: opponent ?? 'easy' };
}

/** Runs the screen: which game is on it, and how the next one begins. */
export function useDuel() {
  const engine = useEngine();
  const dealing = useJob((options: DealOptions, job) => dealMatch(engine, options, job));
  const sheet = shallowRef<string | null>(null);
  const isSending = shallowRef(false);
  /** What the address asks of the next game. */
  const preset = shallowRef<Partial<Options>>({});

  const game = useTurns(duelGame, {
    onArrive({ list, opponent, send }) {
      isSending.value = send !== undefined;
      if (list || opponent === 'friend') {
        preset.value = list ? { words: 'list', listId: list } : { opponent: 'friend' };
        sheet.value = 'options';
      } else if (!game.current) void start(withoutFriend(lastOptions.value));
    },
  });

  /** Games by link go on side by side. Any other gives way, after a question if it has begun. */
  async function begin(match: Match): Promise<boolean> {
    const keepCurrent =
      game.isOpen && [game.current?.record.opponent, match.opponent].includes('friend');
    if (!keepCurrent && !(await game.mayReplace())) return false;
    game.begin(match, { keepCurrent });
    return true;
  }

  async function start(options: Options): Promise<void> {
    const isFromSheet = sheet.value === 'options';
    const match = await dealing.run(options);
    if (!match || !(await begin(match))) return;
    if (options.wholeList && leftOutText(match)) notify(leftOutText(match));
    lastOptions.value = withoutFriend(options);
    if (isFromSheet) sheet.value = null;
  }

  /** The same opponent and kind of game, and the other side starts. */
  async function rematch(finished: Match): Promise<void> {
    const { opponent, seat, friendName } = finished;
    const match = await dealing.run(rematchOptions(finished));
    if (match)
      await begin({ ...match, friendName, seat: opponent === 'friend' || seat === 1 ? 0 : 1 });
    else if (dealing.fault) sheet.value = 'options';
  }

  /** A game that has ended keeps its result, so play goes on in a copy. */
  function undo(movesKept: number): void {
    if (game.isOpen || !game.current) game.rewind(movesKept);
    else {
      game.begin(triedAgain(game.current.record, movesKept));
      notify(t('triedAgain'));
    }
  }

  watch(sheet, (_, closed) => {
    if (closed !== 'options') return;
    dealing.reset();
    preset.value = {};
  });

  return { game, engine, dealing, sheet, isSending, preset, start, rematch, undo };
}
