<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import type { Pupil } from '@/core/results/roll';
import { MOST_PUPILS, namesIn } from '@/core/results/roster';
import { LONGEST_NAME } from '@/core/words/limits';
import { tidyName } from '@/core/words/tidy';
import { t } from '@/kit/results/messages';
import { useJob } from '@/platform/useJob';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import TextField from '@/ui/TextField.vue';
import { placeIn } from '../places';
import { makeClass, type Newcomer } from './editing';
import NamesField from './NamesField.vue';

/** The roster starts with `senders`, who bring their results with them. */
const { senders = [] } = defineProps<{ senders?: readonly Pupil[] }>();
defineEmits<{ close: [] }>();

const router = useRouter();
const name = shallowRef('');
const text = shallowRef(senders.map((pupil) => pupil.name).join('\n'));
const names = computed(() => namesIn(text.value));

const newcomers = (): Newcomer[] =>
  names.value.map((own, place) => {
    const sender = names.value.indexOf(own) === place && senders.find((each) => each.name === own);
    return { name: own, codes: sender ? [sender.id] : [] };
  });

const making = useJob(() => makeClass(tidyName(name.value), newcomers()), {
  onDone: ({ id }) => void router[senders.length > 0 ? 'replace' : 'push'](placeIn(id)),
});
const canMake = computed(
  () =>
    !!tidyName(name.value) &&
    names.value.length <= MOST_PUPILS &&
    ['idle', 'failed'].includes(making.status),
);
</script>

<template>
  <AppSheet :title="t('roster.new')" @close="$emit('close')">
    <TextField v-model="name" :label="t('roster.className')" :longest="LONGEST_NAME" is-first />
    <NamesField v-model="text" :label="t('roster.pupils')" :rows="7" />
    <p class="faint">{{ t('roster.private') }}</p>
    <p v-if="making.fault" class="text-red" role="alert">{{ t(`fault.${making.fault}`) }}</p>
    <template #actions>
      <AppButton kind="primary" :disabled="!canMake" @click="making.run(undefined)">
        {{ t('roster.make') }}
      </AppButton>
    </template>
  </AppSheet>
</template>
