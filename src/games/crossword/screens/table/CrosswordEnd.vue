<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import AppButton from '@/ui/AppButton.vue';
import { announce } from '@/ui/notices';
import { vUnasked } from '@/ui/shields';
import { t } from '../../messages';
import { unaidedCount, type CrosswordState } from '../../rules/turns';

const { state } = defineProps<{ state: CrosswordState; lastWord?: string }>();
const emit = defineEmits<{ next: []; options: []; list: [] }>();

const tally = computed(() =>
  t('end.unaided', { count: unaidedCount(state), words: state.slots.length }),
);

// The title takes the focus, since an Enter that was meant for the next word would press a button.
const title = useTemplateRef<HTMLElement>('title');
onMounted(() => title.value?.focus({ preventScroll: true }));
announce(`${t('end.title')} ${tally.value}`);
</script>

<template>
  <div v-unasked class="end grid gap-xs text-center">
    <div>
      <h2 ref="title" class="text-green text-fit-l" tabindex="-1">{{ t('end.title') }}</h2>
      <p class="spelling text-xl semibold" translate="no">{{ lastWord }}</p>
      <p>{{ tally }}</p>
    </div>
    <AppButton kind="primary" @click="emit('next')">{{ t('end.next') }}</AppButton>
    <div class="others flex flex-wrap gap-xs">
      <AppButton class="list" @click="emit('list')">{{ t('end.words') }}</AppButton>
      <AppButton @click="emit('options')">{{ t('otherList') }}</AppButton>
    </div>
  </div>
</template>

<style scoped>
.end {
  min-height: var(--controls-height);
  align-content: space-evenly;
  padding: 0 var(--space-xs);
}

.others > .button {
  flex: 1 1 auto;
}

.others > .list {
  display: var(--list-button, inline-flex);
}
</style>
