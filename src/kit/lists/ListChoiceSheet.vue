<script setup lang="ts">
import { shallowRef } from 'vue';
import { language } from '@/platform/i18n';
import { t } from '@/platform/messages';
import AppButton from '@/ui/AppButton.vue';
import AppSheet from '@/ui/AppSheet.vue';
import { firstThemeId } from './builtInLists';
import ListPicker from './ListPicker.vue';

/** New game, where the list is the main choice. The slot takes any other. */
const { initial } = defineProps<{ initial?: string }>();
const emit = defineEmits<{ start: [listId: string]; close: [] }>();

const listId = shallowRef(initial ?? firstThemeId(language.value));

function start(): void {
  emit('close');
  emit('start', listId.value);
}
</script>

<template>
  <AppSheet :title="t('newGame')" @close="emit('close')">
    <ListPicker v-model="listId" />
    <slot />
    <template #actions>
      <AppButton kind="primary" @click="start">{{ t('start') }}</AppButton>
    </template>
  </AppSheet>
</template>
