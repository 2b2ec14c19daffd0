<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { t } from '../../messages';
import { loadList } from '@/lists/library';
import ListPicker from '@/lists/ListPicker.vue';
import StepperRow from '@/ui/StepperRow.vue';
import SwitchRow from '@/ui/SwitchRow.vue';
import { watcherSignal } from '@/ui/watcherSignal';
import { DEFAULT_BOARD, LARGEST_DEAL } from '../../ai/dealLimits';
import type { Engine } from '../engine';
import { lastOptions, listIdOf, type Options } from './options';

const { engine } = defineProps<{ engine: Engine }>();
const options = defineModel<Options>({ required: true });
const isBusy = defineModel<boolean>('isBusy', { required: true });

const COUNTS = [16, 24, 32, 48, 64, 96, 128, 192, 256];

const offer = shallowRef({ wholeList: false, topUp: false, size: DEFAULT_BOARD });
const listId = computed({
  get: () => listIdOf(options.value),
  set: (id) => (options.value.listId = id),
});

/** A list that was just chosen gets the set-up that suits it; the one used last keeps its own. */
async function advise(id: string, isNewChoice: boolean, signal: AbortSignal): Promise<void> {
  const list = await loadList(id);
  if (!list.ok) return;
  const { entries, isBuiltIn } = list.value;
  const spellings = entries.map(({ spelling }) => spelling);
  const advice = await engine.call((worker) => worker.adviseSetUp(spellings), { signal });
  if (!advice.ok) return;
  const { playable, size, topUp } = advice.value;
  offer.value = { wholeList: !isBuiltIn && playable <= LARGEST_DEAL, topUp, size };
  if (isNewChoice) Object.assign(options.value, offer.value);
}

watch(
  listId,
  async (id, previous) => {
    const signal = watcherSignal();
    isBusy.value = true;
    await advise(id, id !== (previous ?? listIdOf(lastOptions.value)), signal);
    if (!signal.aborted) isBusy.value = false;
  },
  { immediate: true },
);
</script>

<template>
  <ListPicker v-model="listId" />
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
    v-if="offer.topUp || options.topUp"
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
