<script setup lang="ts">
import { computed } from 'vue';
import { formatNumber } from '@/platform/i18n';
import { t } from '../messages';
import FoldedSection from '@/ui/FoldedSection.vue';
import { sum } from '@/core/lib/numbers';
import { LONGEST_HEADWORD } from '@/core/words/limits';
import type { SkippedGroup } from '@/core/importer/preview';

const { groups } = defineProps<{ groups: readonly SkippedGroup[] }>();

// Nearly every file has a header, and nobody would count it as a lost word.
const lost = computed(() =>
  sum(groups.map(({ reason, count }) => (reason === 'heading' || reason === 'column' ? 0 : count))),
);
const summary = computed(() => {
  if (lost.value > 0) return t('preview.skipped', { count: lost.value });
  const count = groups.find(({ reason }) => reason === 'column')?.count;
  return count ? t('preview.onlyColumns', { count }) : t('preview.onlyHeadings');
});
</script>

<template>
  <FoldedSection :title="summary">
    <dl>
      <template v-for="{ reason, count, texts } in groups" :key="reason">
        <dt>
          {{ t(`skip.${reason}`, { longest: LONGEST_HEADWORD }) }} ({{ formatNumber(count) }})
        </dt>
        <dd class="faint">
          <span translate="no">{{ texts.join(' · ') }}</span>
          {{ count > texts.length ? t('preview.more', { count: count - texts.length }) : '' }}
        </dd>
      </template>
    </dl>
  </FoldedSection>
</template>

<style scoped>
dd {
  margin-bottom: var(--space-s);
}
</style>
