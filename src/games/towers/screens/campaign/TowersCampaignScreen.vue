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
      <strong
        class="total flex items-center gap-2xs"
        role="img"
        :aria-label="t('campaign.total', { stars, most })"
      >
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
      <div class="book grid min-h-0 flex-1 gap-m scroll-y">
        <TowersBookPage
          v-for="leaf in range(Math.ceil(STAGES.length / STAGES_A_PAGE))"
          :key="leaf"
          :number="leaf + 1"
          :pages="campaign.value.pages.slice(leaf * STAGES_A_PAGE, (leaf + 1) * STAGES_A_PAGE)"
          :next="campaign.value.next"
        />
      </div>
      <div class="desk flex flex-wrap items-center justify-center bg-paper">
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
  padding-right: var(--space-s);
}

.total svg {
  width: 26px;
}

.book {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
  align-content: safe center;
  padding: 14px max(10px, 50cqw - 42rem);
  background: var(--cover);
}

.desk {
  gap: var(--space-xs) var(--space-l);
  padding: var(--space-xs) var(--space-s) var(--space-s);
}

.desk > * {
  max-width: 22rem;
  flex: 1 1 15rem;
  text-align: center;
}
</style>
