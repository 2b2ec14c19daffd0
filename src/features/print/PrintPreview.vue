<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { useTemplateRef } from 'vue';
import { t as common } from '@/platform/messages';
import { wordCountText } from '@/kit/lists/wording';
import EmptyState from '@/ui/EmptyState.vue';
import JobNote from '@/ui/JobNote.vue';
import { t } from './messages';
import PaperPage from './paper/PaperPage.vue';
import type { Printout } from './usePrintout';

const { printout } = defineProps<{ printout: Printout }>();

const A4_WIDTH_PX = (210 * 96) / 25.4;

const { width } = useElementSize(useTemplateRef('column'));

function tally(): string {
  const [count, total] = [printout.places.length, printout.open.lines.length];
  const words = count === total ? wordCountText(count) : t('chosen', { count, total });
  return `${words} · ${t('pages', { count: printout.pages.length })}`;
}
</script>

<template>
  <section class="tray" tabindex="0" :aria-label="t('preview')">
    <div ref="column" class="column grid gap-s">
      <EmptyState v-if="printout.open.loading.fault === 'missing'" :message="t('missing')" />
      <JobNote
        v-else-if="!printout.open.list"
        :job="printout.open.loading"
        :failure="t('unreadable')"
      />
      <JobNote
        v-else-if="!printout.sheet.value"
        :job="printout.sheet"
        :busy="t('busy')"
        :failure="common('workerFailed')"
        :cancelled="t('cancelled')"
      />
      <EmptyState v-else-if="printout.pages.length === 0" :message="t('nothing')" />
      <div role="status" class="grid gap-xs text-s">
        <p v-if="printout.pages.length > 0" class="tally">{{ tally() }}</p>
        <p
          v-for="text in printout.omissions"
          :key="text"
          class="omission rounded bg-highlight-wash wrap-anywhere"
        >
          {{ text }}
        </p>
      </div>
      <div v-for="(page, place) in printout.pages" :key="place" class="leaf">
        <PaperPage :printout :page :style="{ scale: width / A4_WIDTH_PX }" />
      </div>
    </div>
  </section>
</template>

<style scoped>
.tray {
  overflow: hidden auto;
  padding: var(--space-xs) var(--space-s) var(--space-l);
  background: var(--rule);
  outline-offset: -3px;
}

.column {
  max-width: 210mm;
  grid-template-columns: minmax(0, 1fr);
  margin: 0 auto;
}

.tally {
  font-weight: 500;
  text-align: center;
}

.omission {
  padding: var(--space-xs) var(--space-s);
}

.leaf {
  position: relative;
  overflow: clip;
  aspect-ratio: 210 / 297;
  background: #fff;
  box-shadow: var(--shadow);
}

.leaf > * {
  position: absolute;
  top: 4.4%;
  left: 6.2%;
  transform-origin: 0 0;
}
</style>
