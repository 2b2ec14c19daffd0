<script setup lang="ts">
import { Inbox } from '@lucide/vue';
import { shallowRef } from 'vue';
import { useDropAndPaste } from '@/kit/lists/import/useDropAndPaste';
import AppButton from '@/ui/AppButton.vue';
import { t } from '@/kit/results/messages';
import AddResultsSheet from './AddResultsSheet.vue';

/** The button, and whatever is pasted or dropped on its screen. */
defineProps<{ list?: string; kind?: 'primary' }>();

const sheet = shallowRef<{ content?: string | File }>();
useDropAndPaste((content) => (sheet.value = { content }));
</script>

<template>
  <AppButton :kind :icon="Inbox" @click="sheet = {}">{{ t('add.title') }}</AppButton>
  <AddResultsSheet v-if="sheet" :list :content="sheet.content" @close="sheet = undefined" />
</template>
