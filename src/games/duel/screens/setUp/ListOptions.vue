<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { t } from '../../messages';
import { ok } from '@/core/lib/result';
import { useJob } from '@/platform/useJob';
import { everydayLanguageOf, loadList } from '@/kit/lists/library';
import StepperRow from '@/ui/StepperRow.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { DEFAULT_BOARD, LARGEST_DEAL } from '../../ai/dealLimits';
import { spellingsOf, type Engine } from '../engine';
import { lastOptions, listIdOf, type Options } from './options';

const { engine } = defineProps<{ engine: Engine }>();
const options = defineModel<Options>({ required: true });
const isBusy = defineModel<boolean>('isBusy', { required: true });

const COUNTS = [16, 24, 32, 48, 64, 96, 128, 192, 256];

let advisedList = listIdOf(lastOptions.value);

const advice = useJob(
  async (id: string, job) => {
    const list = await loadList(id);
    if (!list.ok) return list;
    const advised = await engine.call(
      (worker) => worker.adviseSetUp(spellingsOf(list.value), list.value.language),
      job,
    );
    if (!advised.ok) return advised;
    const { playable, size, topUp } = advised.value;
    const wholeList = !list.value.isBuiltIn && playable <= LARGEST_DEAL;
    const canTopUp = !!everydayLanguageOf(list.value);
    return ok({ wholeList, topUp: topUp && canTopUp, canTopUp, size });
  },
  {
    input: () => listIdOf(options.value),
    // A list that was just chosen gets the set-up that suits it; the one used last keeps its own.
    onDone({ wholeList, topUp, size }, id) {
      if (id !== advisedList) Object.assign(options.value, { wholeList, topUp, size });
      advisedList = id;
    },
  },
);
const offer = computed(
  () => advice.lastValue ?? { wholeList: false, topUp: false, canTopUp: true, size: DEFAULT_BOARD },
);

watchEffect(() => (isBusy.value = advice.status === 'working'));
</script>

<template>
  <SwitchRow
    v-if="offer.wholeList || options.wholeList"
    v-model="options.wholeList"
    :label="t('setUp.whole')"
  />
  <StepperRow
    v-if="!options.wholeList"
    v-model="options.count"
    :label="t('setUp.count')"
    :steps="COUNTS"
  />
  <SwitchRow
    v-if="offer.canTopUp && (offer.topUp || options.topUp)"
    v-model="options.topUp"
    :label="t('setUp.topUp')"
    :hint="t('setUp.topUpHint')"
  />
  <SwitchRow
    v-model="options.freeOpening"
    :label="t('setUp.freeOpening')"
    :hint="t('setUp.freeOpeningHint')"
  />
  <p v-if="offer.size !== DEFAULT_BOARD" class="faint">
    {{ t('setUp.suggestedSize', { size: offer.size }) }}
  </p>
</template>
