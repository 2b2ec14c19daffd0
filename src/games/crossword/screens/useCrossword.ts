import type { CrosswordApi } from '@workers/crossword';
import CrosswordWorker from '@workers/crossword?worker';
import * as v from 'valibot';
import { computed } from 'vue';
import { language } from '@/platform/i18n';
import { firstThemeId } from '@/kit/lists/builtInLists';
import { useJob, type JobContext } from '@/platform/useJob';
import { useWorker } from '@/platform/useWorker';
import { useTurns } from '@/kit/session/useTurns';
import { option } from '@/kit/players/options';
import { notify } from '@/ui/notices';
import { crosswordGame } from '../game';
import { t } from '../messages';
import { isOver } from '../rules/turns';
import { dealFrom, isStillIn } from './dealing';
import { omissionsOf } from './wording';

/** Null until the player picks one, so that the first list follows the app's language. */
const chosenList = option('crossword.list', v.nullable(v.string()), null);

/** Runs the screen: which crossword is on it, and how the next one is dealt. */
export function useCrossword() {
  const worker = useWorker<CrosswordApi>(CrosswordWorker);
  const game = useTurns(crosswordGame, {
    onArrive({ list, game: named }) {
      const shown = game.current;
      if (list && !(game.isOpen && shown?.record.listId === list)) void newGame(list);
      else if (!shown || (!named && isOver(shown.state))) void deal(usualList());
      else if (!crosswordGame.hasBegun(shown)) void renewIfStale();
    },
  });
  const dealing = useJob((id: string, job: JobContext) => dealFrom(id, worker, job), {
    onDone(record) {
      game.begin(record);
      const omissions = omissionsOf(record);
      if (omissions.length > 0) notify(omissions.join(' '));
    },
  });

  const usualList = (): string => chosenList.value ?? firstThemeId(language.value);
  const listId = computed(() => game.current?.record.listId ?? usualList());

  /** Says whether a crossword came of it. */
  async function deal(id: string): Promise<boolean> {
    const record = await dealing.run(id);
    if (dealing.fault === 'missing' && chosenList.value === id) chosenList.value = null;
    // A crossword in progress stays on screen.
    if (dealing.fault && game.isOpen) {
      notify(t(`deal.${dealing.fault}`));
      dealing.reset();
    }
    return record !== undefined;
  }

  async function newGame(id: string): Promise<void> {
    if ((await game.mayReplace()) && (await deal(id))) chosenList.value = id;
  }

  /** An untouched crossword gives way if its list has been changed since. */
  async function renewIfStale(): Promise<void> {
    const shown = game.current;
    const id = chosenList.value === null ? usualList() : listId.value;
    if (!shown || (await isStillIn(id, shown.record))) return;
    if (game.current === shown) await deal(id);
  }

  return { game, dealing, listId, newGame, next: (): void => void deal(listId.value) };
}
