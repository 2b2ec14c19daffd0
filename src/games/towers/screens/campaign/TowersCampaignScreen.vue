<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed } from 'vue';
import { t as common } from '@/platform/messages';
import { range, sum } from '@/core/lib/numbers';
import { AT_ONCE, useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { t } from '../../messages';
import { t as card } from '../../messages/card';
import { stageNumber, STAGES } from '../../rules/stages';
import { MOST_STARS } from '../../rules/stars';
import { STAR } from '../../art/towers';
import TowersDrawing from '../art/TowersDrawing.vue';
import { readCampaign } from './readCampaign';
import TowersBookPage from './TowersBookPage.vue';
import TowersPencilCase from './TowersPencilCase.vue';

const STAGES_A_PAGE = 6;

const campaign = useJob(readCampaign, AT_ONCE);
const stars = computed(() => sum(campaign.value?.pages.map((page) => page.stars) ?? []));
const most = MOST_STARS * STAGES.length;
</script>

<template>
  <ScreenFrame :title="card('campaign')" layout="game" parent="/towers">
    <template v-if="campaign.value" #tools>
      <strong class="total" role="img" :aria-label="t('campaign.total', { stars, most })">
        <TowersDrawing :drawing="STAR" />
        {{ stars }}/{{ most }}
      </strong>
    </template>
    <JobNote v-if="!campaign.value" :job="campaign" :failure="common('saving.unreadable')">
      <AppButton :to="{ path: '/towers', query: { stage: STAGES[0]?.id } }">
        {{ common('saving.playUnsaved') }}
      </AppButton>
    </JobNote>
    <template v-else>
      <div class="book">
        <TowersBookPage
          v-for="leaf in range(Math.ceil(STAGES.length / STAGES_A_PAGE))"
          :key="leaf"
          :number="leaf + 1"
          :pages="campaign.value.pages.slice(leaf * STAGES_A_PAGE, (leaf + 1) * STAGES_A_PAGE)"
          :next="campaign.value.next"
        />
      </div>
      <div class="desk">
        <TowersPencilCase :kinds="campaign.value.kinds" />
        <AppButton
          v-if="campaign.value.next"
          kind="primary"
          :icon="Play"
          :to="{ path: '/towers', query: { stage: campaign.value.next.id } }"
        >
          {{ t('campaign.play', { number: stageNumber(campaign.value.next.id) }) }}
        </AppButton>
        <p v-else class="hand">{{ t('campaign.done') }}</p>
      </div>
    </template>
  </ScreenFrame>
</template>

<style scoped>
.total {
  display: flex;
  align-items: center;
  gap: 4px;
  padding-right: 8px;
}

.total svg {
  width: 26px;
}

.book {
  display: grid;
  min-height: 0;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
  align-content: safe center;
  gap: 14px;
  padding: 14px max(10px, 50cqw - 42rem);
  overflow-y: auto;
  background: var(--cover);
}

.desk {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 6px 20px;
  padding: 6px 10px 8px;
  background: var(--paper);
}

.desk > * {
  max-width: 22rem;
  flex: 1 1 15rem;
  text-align: center;
}
</style>
