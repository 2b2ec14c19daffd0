<script setup lang="ts">
import { BookOpen, Film } from '@lucide/vue';
import AppButton from '@/ui/AppButton.vue';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import { rematchOf, sequelOf } from '../../rules/choice';
import { SPELLING_SKILLS, type TowersRecord } from '../../rules/record';
import type { World } from '../../rules/world';
import TowersSpellingResult from '../spelling/TowersSpellingResult.vue';
import TowersPrize from './TowersPrize.vue';
import TowersResultCard from './TowersResultCard.vue';
import { useActions } from './useMatch';

/** The end of a game against the computer, and the ways on from it. */
const { world, record } = defineProps<{ world: World; record: TowersRecord }>();
const actions = useActions();

const isWon = world.ending?.result === 'won';
const isStage = record.opponent.type === 'stage';
const sequel = isWon ? sequelOf(record) : undefined;
const easesNext =
  record.opponent.type === 'spelling' && record.opponent.skill > Math.min(...SPELLING_SKILLS);
</script>

<template>
  <TowersResultCard :world side="player">
    <TowersSpellingResult v-if="record.quiz" :world :quiz="record.quiz" :eases-next />
    <TowersPrize v-else-if="isWon" :world :record />
    <p v-else class="faint">{{ t(`tips.${record.mode}`) }}</p>
    <template #actions>
      <AppButton
        v-if="sequel && isStage"
        class="w-full"
        kind="primary"
        @click="actions.start(sequel)"
      >
        {{ t('campaign.next') }}
      </AppButton>
      <AppButton
        :kind="isStage && isWon ? 'outline' : 'primary'"
        @click="actions.start(rematchOf(record))"
      >
        {{ t('again') }}
      </AppButton>
      <AppButton :icon="Film" :label="t('replay.title')" @click="actions.watchReplay" />
      <AppButton
        v-if="isStage"
        :icon="BookOpen"
        :label="card('campaign')"
        @click="actions.openCampaign"
      />
      <AppButton v-else-if="sequel" @click="actions.start(sequel)">{{ t('nextLevel') }}</AppButton>
    </template>
  </TowersResultCard>
</template>
