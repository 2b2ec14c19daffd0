<script setup lang="ts">
import { useRouter } from 'vue-router';
import PlayHereOrInApp from '@/kit/links/PlayHereOrInApp.vue';
import { useArrival } from '@/kit/links/useArrival';
import { t } from '@/kit/results/messages';
import { addSecretKeys, keysFromLink } from '@/kit/results/teacherKeys';
import AppButton from '@/ui/AppButton.vue';
import JobNote from '@/ui/JobNote.vue';
import { notify } from '@/ui/notices';
import ScreenFrame from '@/ui/ScreenFrame.vue';
import { reported } from './removing';

const router = useRouter();
const { arrival, isUndecided } = useArrival(({ params }) => keysFromLink(String(params.packed)));

/** It takes a tap, because whoever made the key could read the results of her next homework. */
async function keep(secrets: readonly string[]): Promise<void> {
  if (!(await reported(addSecretKeys(secrets)))) return;
  notify(t('key.added'));
  void router.replace('/class');
}
</script>

<template>
  <ScreenFrame :title="t('key.title')" parent="/class" layout="page">
    <PlayHereOrInApp v-if="isUndecided" :label="t('arrival.here')" @here="isUndecided = false" />
    <template v-else-if="arrival.value">
      <p>{{ t('key.arrived') }}</p>
      <AppButton kind="primary" @click="keep(arrival.value)">{{ t('key.add') }}</AppButton>
    </template>
    <JobNote v-else :job="arrival" failure="" :refusal="arrival.fault && t('key.broken')" />
  </ScreenFrame>
</template>
