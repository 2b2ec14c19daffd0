<script setup lang="ts">
import { shallowRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import PlayHereOrInApp from '@/kit/links/PlayHereOrInApp.vue';
import { isBesideInstalledApp } from '@/platform/addresses';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import { notify } from '@/ui/notices';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { MOST_MEGABYTES } from '@/core/words/limits';
import { t } from '@/kit/results/messages';
import { receive, type Receipt } from '../receiving';
import ReceiptList from './ReceiptList.vue';

const route = useRoute();
const router = useRouter();
const isUndecided = shallowRef(isBesideInstalledApp());

const receiving = useJob(receive, {
  input: () => (isUndecided.value || !route.meta.takesMany ? null : route.path),
  onDone: goOn,
});

/** One sound result needs no report. Replacing the address takes it out of the tab's history. */
function goOn([first, ...others]: readonly Receipt[]): void {
  if (!first?.result || others.length > 0) return;
  notify(t(`arrival.${first.kind}`, { name: first.result.name }));
  void router.replace({ path: '/class', query: { list: first.result.list } });
}
</script>

<template>
  <ScreenFrame :title="t('arrival.title')" parent="/class" layout="page">
    <PlayHereOrInApp v-if="isUndecided" :label="t('arrival.here')" @here="isUndecided = false" />
    <template v-else-if="receiving.value">
      <ReceiptList :receipts="receiving.value" />
      <AppButton kind="primary" @click="router.replace('/class')">{{ t('title') }}</AppButton>
    </template>
    <JobNote
      v-else
      :job="receiving"
      :failure="t(`fault.${receiving.fault ?? 'unavailable'}`, { megabytes: MOST_MEGABYTES })"
    />
  </ScreenFrame>
</template>
