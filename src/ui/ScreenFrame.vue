<script setup lang="ts">
import { ChevronLeft } from '@lucide/vue';
import { onMounted, useTemplateRef, watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { t } from '@/platform/messages';
import AppButton from './AppButton.vue';
import { isSheetOpen } from './sheets';

const { title, parent = '/' } = defineProps<{
  title: string;
  /** Where Back leads when the screen was opened directly. */
  parent?: string;
  /** A game fills the viewport; a page of text scrolls in a column. */
  layout: 'game' | 'page';
}>();

const router = useRouter();
const heading = useTemplateRef('heading');

function goBack(): void {
  if (router.options.history.state.back) router.back();
  else void router.replace(parent);
}

watchEffect(() => (document.title = title));
onMounted(() => {
  if (!isSheetOpen.value) heading.value?.focus({ preventScroll: true });
});
</script>

<template>
  <div class="screen squared flex h-full flex-col">
    <header class="flex items-center gap-3xs ruled bg-paper">
      <AppButton kind="quiet" :icon="ChevronLeft" :label="t('back')" @click="goBack" />
      <h1
        ref="heading"
        class="min-w-0 flex-1 text-xl nowrap"
        tabindex="-1"
        :class="{ 'visually-hidden': $slots.status }"
      >
        {{ title }}
      </h1>
      <slot name="status" />
      <slot name="tools" />
    </header>
    <main class="relative min-h-0 flex-1" :class="layout">
      <div v-if="layout === 'page'" class="column stack"><slot /></div>
      <slot v-else />
    </main>
  </div>
</template>

<style scoped>
.screen {
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
    env(safe-area-inset-left);
}

header {
  padding: 1px var(--space-2xs);
}

h1 {
  overflow: hidden;
  line-height: 1.6;
  text-overflow: ellipsis;
}

main {
  overflow: hidden auto;
}

/* A game lays itself out with `@container screen (…)` and cqw or cqh units. */
.game {
  display: flex;
  flex-direction: column;
  container: screen / size;
}

.column {
  max-width: 40rem;
  margin: 0 auto;
  padding: var(--space-l);
}
</style>
