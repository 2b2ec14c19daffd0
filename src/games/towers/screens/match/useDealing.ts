import { whenever } from '@vueuse/core';
import { computed, proxyRefs } from 'vue';
import { t as common } from '@/platform/messages';
import { ok } from '@/core/lib/result';
import { freshSeed } from '@/platform/entropy';
import { useJob } from '@/platform/useJob';
import type { GameOnScreen } from '@/kit/session/useGame';
import { notify } from '@/ui/notices';
import { t } from '../../messages';
import { campaignOf } from '../../rules/campaign';
import { recordFor, type Choice } from '../../rules/choice';
import type { TowersRecord } from '../../rules/record';
import type { World } from '../../rules/world';
import { readCampaign } from '../campaign/readCampaign';
import { remember, usualChoice, usualWay } from '../options';

interface Deal {
  readonly choice: Choice;
  /** Only what the player has asked for becomes their usual game. */
  readonly isAsked: boolean;
}

/** Starts games. What a player may have depends on their campaign, which has to be read first. */
export function useDealing(game: GameOnScreen<TowersRecord, World>) {
  async function begin(record: TowersRecord | null, { choice, isAsked }: Deal): Promise<void> {
    if (!record) {
      if (isAsked) notify(t('campaign.notOpen'));
    } else if (await game.mayReplace()) {
      if (isAsked) remember(choice);
      game.begin(record);
    }
  }

  const job = useJob(
    async ({ choice }: Deal) => {
      const isClassic = choice.type !== 'stage' && choice.mode === 'classic';
      const read = isClassic ? undefined : await readCampaign();
      // Without storage one can still play what a newcomer can.
      const record = recordFor(choice, read?.ok ? read.value : campaignOf([]), freshSeed());
      return !record && read?.ok === false ? read : ok(record);
    },
    { onDone: (record, deal) => void begin(record, deal) },
  );
  whenever(
    () => job.fault,
    () => notify(common('saving.unreadable')),
  );

  /** Asks first, if a game is under way. */
  function start(choice: Choice): void {
    void job.run({ choice, isAsked: true });
  }

  return proxyRefs({
    isWorking: computed(() => job.status === 'working'),
    start,
    /** Goes on with the saved game, unless the address asks for some other stage. */
    arrive(stage: string | undefined): void {
      const opponent = game.current?.record.opponent;
      const way = usualWay();
      if (stage === undefined) {
        if (!game.current && way) void job.run({ choice: usualChoice(way), isAsked: false });
      } else if (!game.isOpen || opponent?.type !== 'stage' || opponent.id !== stage) {
        start({ type: 'stage', id: stage });
      }
    },
  });
}
