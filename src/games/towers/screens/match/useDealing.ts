import { whenever } from '@vueuse/core';
import { computed, proxyRefs } from 'vue';
import { seededRandom } from '@/core/lib/random';
import { ok } from '@/core/lib/result';
import { readToday } from '@/kit/progress/today';
import { readFinishedGames } from '@/kit/session/gameQueries';
import type { GameOnScreen } from '@/kit/session/useGame';
import type { GameRequest } from '@/kit/session/useGameAddress';
import { useListGame, type ListRequest } from '@/kit/session/useListGame';
import { freshSeed } from '@/platform/entropy';
import { t as common } from '@/platform/messages';
import { useJob } from '@/platform/useJob';
import { notify } from '@/ui/notices';
import { towersGame } from '../../game';
import { t } from '../../messages';
import { campaignOf, lossesInARow } from '../../rules/campaign';
import { recordFor, type Choice, type FieldChoice } from '../../rules/choice';
import { deckOf } from '../../rules/deck';
import { withDeck, type Quiz } from '../../rules/quiz';
import { newSpellingBattle, type TowersRecord } from '../../rules/record';
import type { World } from '../../rules/world';
import { readCampaign, remember, usualChoice, usualWay } from '../options';

interface Deal {
  readonly choice: FieldChoice;
  /** Only what the player has asked for becomes their usual game. */
  readonly isAsked: boolean;
}

interface SpellingDeal extends ListRequest {
  /** The words are for the battle on screen, whose list has changed. */
  readonly isCorrection?: boolean;
}

interface Match {
  pause(): void;
  changeQuiz(change: (quiz: Quiz) => Quiz): void;
}

/** Starts games. A player's campaign, or today's words, have to be read first. */
export function useDealing(game: GameOnScreen<TowersRecord, World>, match: Match) {
  async function begin(record: TowersRecord, asked: Choice | undefined): Promise<void> {
    if (!(await game.mayReplace())) return;
    if (asked) remember(asked);
    game.begin(record);
  }

  const job = useJob(
    async ({ choice }: Deal) => {
      const isClassic = choice.type !== 'stage' && choice.mode === 'classic';
      const read = isClassic ? undefined : await readCampaign();
      // Without storage one can still play what a newcomer can.
      const record = recordFor(choice, read?.ok ? read.value : campaignOf([]), freshSeed());
      return !record && read?.ok === false ? read : ok(record);
    },
    {
      onDone(record, { choice, isAsked }) {
        if (record) void begin(record, isAsked ? choice : undefined);
        else if (isAsked) notify(t('campaign.notOpen'));
      },
    },
  );
  whenever(
    () => job.fault,
    () => notify(common('saving.unreadable')),
  );

  const spelling = useListGame<TowersRecord, World, SpellingDeal>(game, {
    asksEveryKind: true,
    async deal(list, _, context) {
      const [today, played] = await Promise.all([
        readToday(list, { ...context, wantsFullRound: true }),
        readFinishedGames(towersGame.id, 'spelling'),
      ]);
      if (!today.ok) return today;
      const seed = freshSeed();
      const dealt = {
        list: { id: list.id, name: list.name },
        ...deckOf(today.value.words, seededRandom(seed)),
      };
      return ok(newSpellingBattle(dealt, lossesInARow(played.ok ? played.value : []), seed));
    },
    begin(record, { isCorrection }) {
      const dealt = record.quiz;
      if (isCorrection && dealt) match.changeQuiz((quiz) => withDeck(quiz, dealt));
      else void begin(record, { type: 'spelling' });
    },
    holdings: ({ quiz }) => (quiz && !game.current?.state.ending ? quiz.sources : []),
    correct({ record }): 'amended' {
      match.pause();
      void spelling.dealing.run({ listId: record.quiz?.list.id, isCorrection: true });
      return 'amended';
    },
  });

  function deal(choice: Choice, isAsked: boolean): void {
    match.pause();
    job.reset();
    spelling.dealing.reset();
    if (choice.type === 'spelling') void spelling.deal({ listId: choice.listId });
    else void job.run({ choice, isAsked });
  }

  /** Asks first, if a game is under way. */
  const start = (choice: Choice): void => deal(choice, true);

  return proxyRefs({
    isWorking: computed(() => job.status === 'working'),
    /** The deal of a spelling battle, for as long as it has something to say. */
    words: computed(() =>
      spelling.dealing.status === 'working' || spelling.dealing.fault
        ? spelling.dealing
        : undefined,
    ),
    start,
    /** Goes on with the saved game, unless the address asks for some other stage or list. */
    arrive({ stage, list, game: named }: GameRequest): void {
      const { opponent, quiz } = game.current?.record ?? {};
      const way = usualWay();
      if (list !== undefined) {
        if (!game.isOpen || quiz?.list.id !== list) start({ type: 'spelling', listId: list });
      } else if (stage !== undefined) {
        if (!game.isOpen || opponent?.type !== 'stage' || opponent.id !== stage)
          start({ type: 'stage', id: stage });
      } else if (quiz && !game.hasBegun && named === undefined) {
        // Today's words may have changed since this battle was dealt.
        start({ type: 'spelling' });
      } else if (!game.current && way) deal(usualChoice(way), false);
    },
  });
}
