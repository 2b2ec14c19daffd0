<script setup lang="ts">
import { shallowRef } from 'vue';
import { language } from '@/i18n';
import { t as common } from '@/i18n/common';
import { firstThemeId } from '@/lists/builtInLists';
import ListPicker from '@/lists/ListPicker.vue';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { t } from '../messages';

const { initial } = defineProps<{ initial?: string }>();
const emit = defineEmits<{ start: [listId: string]; close: [] }>();

const listId = shallowRef(initial ?? firstThemeId(language.value));

function start(): void {
  emit('close');
  emit('start', listId.value);
}
</script>

<template>
  <AppSheet :title="common('newGame')" @close="emit('close')">
    <ListPicker v-model="listId" />
    <template #actions>
      <AppButton kind="primary" @click="start">{{ t('start') }}</AppButton>
    </template>
  </AppSheet>
</template>
