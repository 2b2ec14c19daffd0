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
import { MOST_STARS } from '../../rules/ending';
import { STAR } from '../../art/towers';
import TowersDrawing from '../art/TowersDrawing.vue';
import { readCampaign } from '../options';
import TowersStageTile from './TowersStageTile.vue';
import TowersKindBadge from './TowersKindBadge.vue';
import { KINDS_AS_WON } from '../../rules/campaign';

const STAGES_A_PAGE = 6;

const campaign = useJob(readCampaign, AT_ONCE);
const stars = computed(() => sum(campaign.value?.pages.map((page) => page.stars) ?? []));
const leaves = computed(() =>
  range(Math.ceil(STAGES.length / STAGES_A_PAGE)).map((leaf) =>
    campaign.value?.pages.slice(leaf * STAGES_A_PAGE, (leaf + 1) * STAGES_A_PAGE),
  ),
);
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
        <section
          v-for="(stages, index) in leaves"
          :key="index"
          :aria-label="t('campaign.page', { number: index + 1 })"
        >
          <ol class="plain-list grid gap-s">
            <li v-for="page in stages" :key="page.stage.id" class="grid">
              <TowersStageTile v-bind="page" :is-next="page.stage === campaign.value.next" />
            </li>
          </ol>
          <p class="folio hand faint text-center" aria-hidden="true">– {{ index + 1 }} –</p>
        </section>
      </div>
      <div class="desk flex flex-wrap items-center justify-center bg-paper">
        <ul class="case plain-list flex bg-blue-wash" :aria-label="t('campaign.case')">
          <li v-for="kind in KINDS_AS_WON" :key="kind">
            <TowersKindBadge :kind :is-won="campaign.value.kinds.includes(kind)" />
          </li>
        </ul>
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

.case {
  justify-content: space-around;
  padding: var(--space-3xs) var(--space-m);
  border: 1.5px solid var(--blue);
  border-top-style: dashed;
  border-radius: 10px 10px 22px 22px;
}

.case li {
  width: 38px;
}

/* A ruled leaf, with its red margin and two holes. */
section {
  --hole: radial-gradient(circle, var(--cover) 5px, transparent 6px);
  padding: var(--space-m) var(--space-s) var(--space-2xs) 36px;
  border-radius: 3px 14px 14px 3px;
  background:
    var(--hole) 6px 25% / 14px 14px no-repeat,
    var(--hole) 6px 75% / 14px 14px no-repeat,
    linear-gradient(var(--red), var(--red)) 26px 0 / 1px 100% no-repeat,
    linear-gradient(transparent 23px, var(--rule) 23px) 0 0 / 100% 24px,
    var(--paper);
  background-color: var(--paper);
}

ol {
  grid-template-columns: repeat(
    auto-fill,
    minmax(min(100%, max(7rem, var(--least-share, 30%))), 1fr)
  );
}

/* Side by side, the pages stand upright. */
@container screen (min-width: 34rem) and (min-height: 30rem) {
  ol {
    --least-share: 40%;
  }
}

.folio {
  margin-top: var(--space-2xs);
}
</style>
