<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { t } from './messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { LONGEST_NAME } from '@/core/words/limits';
import { tidyName } from '@/core/words/tidy';
import TextField from '@/ui/TextField.vue';

const { initial = '' } = defineProps<{ title: string; initial?: string }>();
const emit = defineEmits<{ named: [name: string]; close: [] }>();

const text = shallowRef(initial);
const name = computed(() => tidyName(text.value));

function submit(): void {
  if (!name.value) return;
  emit('named', name.value);
  emit('close');
}
</script>

<template>
  <AppSheet :title="title" @close="emit('close')">
    <TextField v-model="text" :label="t('name')" :longest="LONGEST_NAME" is-first @enter="submit" />
    <template #actions>
      <AppButton kind="primary" :disabled="!name" @click="submit">{{ t('save') }}</AppButton>
    </template>
  </AppSheet>
</template>
