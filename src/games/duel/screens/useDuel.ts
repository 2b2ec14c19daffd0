import { computed, shallowRef, watch } from 'vue';
import { useTurns } from '@/kit/session/useTurns';
import { notify } from '@/ui/notices';
import { makeCurrent, useCurrentListId } from '@/kit/lists/currentList';
import { loadPackedList } from '@/kit/lists/library';
import { t as sessionText } from '@/kit/session/messages';
import { useListGame, type Corrections } from '@/kit/session/useListGame';
import { duelGame } from '../game';
import { t } from '../messages';
import { listEntriesOf, triedAgain, withCorrections, type Match } from '../rules/match';
import { useEngine } from './engine';
import { dealMatch, rematchOf, requestFor, type MatchRequest } from './setUp/dealing';
import { lastOptions, listIdOf, type Options } from './setUp/options';
import { leftOutText } from './wording';
import type { DuelState } from '../rules/turns';

/** A game by link is started on purpose. It is never what one tap from home deals. */
function withoutFriend(options: Options): Options {
  const opponent = [options, lastOptions.value].find(
    (each) => each.opponent !== 'friend',
  )?.opponent;
  return { ...options, opponent: opponent ?? 'easy' };
}

const optionsLike = ({ opponent, seat }: Match): Options => ({
  ...lastOptions.value,
  words: 'list',
  opponent,
  computerStarts: seat === 1,
});

/** Runs the screen: which game is on it, and how the next one begins. */
export function useDuel() {
  const engine = useEngine();
  const sheet = shallowRef<string | null>(null);
  const isSending = shallowRef(false);
  /** The options that the address asks for. */
  const asked = shallowRef<Partial<Options>>({});
  const currentList = useCurrentListId();
  const preset = computed(() => ({
    listId: currentList.lastValue ?? lastOptions.value.listId,
    ...asked.value,
  }));

  const game = useTurns(duelGame, {
    onArrive({ list, opponent, send, game: named }) {
      isSending.value = send !== undefined;
      if (list || opponent === 'friend') {
        asked.value = list ? { words: 'list', listId: list } : { opponent: 'friend' };
        sheet.value = 'options';
      } else if (!game.current) void startUnasked();
      else if (!named) void followCurrentList();
    },
  });

  const { dealing, usualListId } = useListGame<Match, DuelState, MatchRequest>(game, {
    deal: (list, request, job) => dealMatch(engine, list, request, job),
    begin,
    usualList: () => listIdOf(lastOptions.value),
    holdings(match) {
      const { listId, edition } = match;
      const entries = listEntriesOf(match).map(([, entry]) => entry);
      return listId ? [{ listId, edition, entries }] : [];
    },
    correct({ id, record }, corrections) {
      if (isUntouched()) void dealing.run(requestFor(optionsLike(record), record.listId));
      else if (record.listId) void amend(id, record.listId, corrections);
      return null;
    },
  });

  /** Says whether the game on screen came from a list, and can be dealt again at no loss. */
  function isUntouched(): boolean {
    const match = game.current?.record;
    return !!match?.listId && match.opponent !== 'friend' && !match.isPractice && !game.hasBegun;
  }

  async function startUnasked(): Promise<void> {
    await dealing.run(requestFor(withoutFriend(lastOptions.value)));
  }

  async function followCurrentList(): Promise<void> {
    if ((await usualListId()) !== game.current?.record.listId && isUntouched())
      await startUnasked();
  }

  /** The list is read for its language, which decides how a spelling is written on the board. */
  async function amend(id: string, listId: string, corrections: Corrections): Promise<void> {
    const list = await loadPackedList(listId);
    if (!list.ok || game.current?.id !== id) return;
    const before = game.current.record;
    const match = withCorrections(before, corrections, list.value.language);
    if (match === before) return;
    game.amend(match);
    const kept = Object.values(match.entries ?? {}).filter(({ isRespelt }) => isRespelt);
    const spellings = kept.map(({ spelling }) => spelling).join(', ');
    notify(spellings ? t('keptOldLetters', { spellings }) : sessionText('amended'));
  }

  /** Games by link go on side by side. Any other gives way, after a question if it has begun. */
  async function begin(match: Match, { options, seating, isChosen }: MatchRequest): Promise<void> {
    const keepCurrent =
      game.isOpen && [game.current?.record.opponent, match.opponent].includes('friend');
    if (!keepCurrent && !(await game.mayReplace())) return;
    game.begin(match, { keepCurrent });
    if (!seating && options.wholeList && leftOutText(match)) notify(leftOutText(match));
    if (!isChosen) return;
    lastOptions.value = withoutFriend(options);
    if (match.listId) makeCurrent(match.listId);
    if (sheet.value === 'options') sheet.value = null;
  }

  const start = (options: Options): void =>
    void dealing.run({ ...requestFor(options, listIdOf(options)), isChosen: true });

  async function rematch(finished: Match): Promise<void> {
    await dealing.run(rematchOf(finished));
    if (dealing.fault) sheet.value = 'options';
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
    asked.value = {};
  });

  return { game, engine, dealing, sheet, isSending, preset, start, rematch, undo };
}
