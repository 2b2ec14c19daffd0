<script setup lang="ts">
import { useRouter } from 'vue-router';
import PlayHereOrInApp from '@/kit/links/PlayHereOrInApp.vue';
import { useArrival } from '@/kit/links/useArrival';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import { notify } from '@/ui/notices';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { MOST_MEGABYTES } from '@/core/words/limits';
import { t } from '@/kit/results/messages';
import { receive, type Receipt } from '../receiving';
import ReceiptList from './ReceiptList.vue';

const router = useRouter();
const { arrival, isUndecided } = useArrival(({ path }) => receive(path), goOn);

/** A single readable result needs no report. Replacing the address takes it out of the tab's history. */
function goOn([first, ...others]: readonly Receipt[]): void {
  if (!first?.result || first.kind === 'removed' || others.length > 0) return;
  notify(t(`arrival.${first.kind}`, { name: first.result.name }));
  void router.replace({
    path: '/class',
    query: { list: first.result.list, from: first.result.pupil },
  });
}
</script>

<template>
  <ScreenFrame :title="t('arrival.title')" parent="/class" layout="page">
    <PlayHereOrInApp v-if="isUndecided" :label="t('arrival.here')" @here="isUndecided = false" />
    <template v-else-if="arrival.value">
      <ReceiptList :receipts="arrival.value" />
      <AppButton kind="primary" @click="router.replace('/class')">{{ t('title') }}</AppButton>
    </template>
    <JobNote
      v-else
      :job="arrival"
      :failure="t(`fault.${arrival.fault ?? 'unavailable'}`, { megabytes: MOST_MEGABYTES })"
    />
  </ScreenFrame>
</template>
