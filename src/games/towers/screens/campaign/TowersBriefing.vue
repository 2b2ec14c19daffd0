<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import { handicapsOf, prizeOf, subjectOf } from '../../rules/campaign';
import type { TowersRecord } from '../../rules/record';
import { STAGES } from '../../rules/stages';
import type { Twist } from '../../rules/terms';
import { clockText } from '../../rules/world';
import { sceneOf } from '../../art/scenes';
import TowersBriefingCard from '../field/TowersBriefingCard.vue';
import TowersRivalHand from '../match/TowersRivalHand.vue';
import { useActions } from '../match/useMatch';

/** Introduces a stage: its twist as a picture and one line, and all that favours the opponent. */
const { record } = defineProps<{ record: TowersRecord }>();
const actions = useActions();

const stage = STAGES.find(
  ({ id }) => record.opponent.type === 'stage' && record.opponent.id === id,
);

function lineFor(twist: Twist): string {
  switch (twist.type) {
    case 'onlyOne':
    case 'newKind':
      return t(`jobs.${subjectOf({ twist }) ?? twist.kind}`);
    case 'redDown':
      return t(`twists.redDown.${twist.side}`);
    case 'holdOut':
    case 'earlyRush':
      return t(`twists.${twist.type}`, { time: clockText(twist.seconds) });
    default:
      return t(`twists.${twist.type}`);
  }
}
</script>

<template>
  <TowersBriefingCard
    :scene="record.twist && sceneOf(record.twist)"
    :title="stage ? t(`stages.${stage.id}`) : card('campaign')"
  >
    <strong v-if="record.twist">{{ lineFor(record.twist) }}</strong>
    <p v-if="prizeOf(record)" class="text-s semibold text-green">{{ t('campaign.lent') }}</p>
    <p v-if="handicapsOf(record).includes('tougherTowers')" class="text-s semibold text-red">
      {{ t('tougherTowers') }}
    </p>
    <TowersRivalHand :hand="record.hands.opponent" />
    <template #actions>
      <AppButton :icon="BookOpen" :label="card('campaign')" @click="actions.openCampaign" />
    </template>
  </TowersBriefingCard>
</template>
