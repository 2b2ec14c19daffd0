import * as v from 'valibot';
import type { CrosswordApi } from '@workers/crossword';
import CrosswordWorker from '@workers/crossword?worker';
import { fail, ok } from '@/core/lib/result';
import { isDue } from '@/core/memory/standing';
import { editionOf } from '@/kit/lists/editions';
import { option } from '@/kit/players/options';
import { readLog } from '@/kit/players/log';
import { readMemory } from '@/kit/progress/digest';
import { useListGame } from '@/kit/session/useListGame';
import { useTurns } from '@/kit/session/useTurns';
import { freshSeed } from '@/platform/entropy';
import { studyDayOf, studyDay } from '@/platform/today';
import { useWorker } from '@/platform/useWorker';
import { notify } from '@/ui/notices';
import type { DealRequest } from '../ai/dealer';
import { crosswordGame, sourceOf } from '../game';
import { t } from '../messages';
import { correctedWords } from '../rules/record';
import { isOver } from '../rules/turns';
import { omissionsOf } from './wording';

export const wantsFillIn = option('crossword.fillIn', v.boolean(), false);

/** Word memory only orders the words here, so without it the list is played in a random order. */
async function readOrder(listId: string): Promise<Pick<DealRequest, 'due' | 'met'>> {
  const [memory, log] = await Promise.all([readMemory(), readLog('source', sourceOf(listId))]);
  const events = log.ok ? log.value : [];
  // A crossword does not settle a due word, which would otherwise be in every one of the day.
  const hadToday = new Set(
    events.filter(({ time }) => studyDayOf(time) === studyDay.value).map(({ subject }) => subject),
  );
  const due = [...(memory.ok ? memory.value : [])]
    .filter(([subject, word]) => isDue(word, studyDay.value) && !hadToday.has(subject))
    .sort(([, a], [, b]) => a.stability - b.stability);
  return { due: due.map(([subject]) => subject), met: events.map(({ subject }) => subject) };
}

/** Runs the screen: which crossword is on it, and how the next one is dealt. */
export function useCrossword() {
  const worker = useWorker<CrosswordApi>(CrosswordWorker);
  const game = useTurns(crosswordGame, {
    onArrive({ list, game: named }) {
      const shown = game.current;
      if (list && !(game.isOpen && shown?.record.listId === list)) void newGame(list);
      else if (!shown || (!named && isOver(shown.state))) void deal({});
      else if (!named && !game.hasBegun) void followCurrentList(shown.record.listId);
    },
  });

  const { dealing, deal, choose, usualListId } = useListGame(game, {
    async deal(list, _request, job) {
      const { id, packed, language } = list;
      const choices = { seed: freshSeed(), wantsFillIn: wantsFillIn.value };
      const request = { listId: id, language, ...choices, ...(await readOrder(id)) };
      const dealt = await worker.call(async (remote) => remote.deal(packed, request), job);
      if (!dealt.ok) return fail('failed');
      if (!dealt.value.ok) return fail({ refusal: t(`deal.${dealt.value.error}`) });
      return ok({ ...dealt.value.value, edition: editionOf(list) });
    },
    begin(record) {
      game.begin(record);
      const omissions = omissionsOf(record);
      if (omissions.length > 0) notify(omissions.join(' '));
    },
    holdings: ({ listId, edition, words }) => [{ listId, edition, entries: words }],
    correct({ record }, corrections) {
      const words = correctedWords(record, corrections);
      if (!words || (!game.hasBegun && !record.words.every(corrections))) {
        void dealing.run({ listId: record.listId });
        return 'replaced';
      }
      if (words.every((word, place) => word === record.words[place])) return null;
      game.amend({ words });
      return 'amended';
    },
  });

  async function followCurrentList(dealtFrom: string): Promise<void> {
    if ((await usualListId()) !== dealtFrom && !game.hasBegun) await deal({});
  }

  async function newGame(listId: string): Promise<void> {
    if (await game.mayReplace()) await choose({ listId });
  }

  const next = (): void => void deal({ listId: game.current?.record.listId });
  return { game, dealing, newGame, next };
}
