<script setup lang="ts">
import { shallowRef } from 'vue';
import { t as common } from '@/i18n/common';
import ListPicker from '@/lists/ListPicker.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { t } from '../messages';

const { listId } = defineProps<{ listId: string }>();
const emit = defineEmits<{ start: [listId: string]; close: [] }>();

const chosen = shallowRef(listId);

function start(): void {
  emit('close');
  emit('start', chosen.value);
}
</script>

<template>
  <AppSheet :title="common('newGame')" @close="emit('close')">
    <ListPicker v-model="chosen" />
    <p class="faint">{{ t('options.hint') }}</p>
    <template #actions>
      <AppButton kind="primary" @click="start">{{ t('options.start') }}</AppButton>
    </template>
  </AppSheet>
</template>
