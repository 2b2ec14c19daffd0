<script setup lang="ts">
import { t } from '../messages';
import type { Preview } from '@/core/importer/preview';
import { wordCountText } from '../wording';

defineProps<{ preview: Preview }>();
</script>

<template>
  <div>
    <p class="hand count" role="status">{{ wordCountText(preview.count) }}</p>
    <ul class="plain-list" translate="no">
      <li v-for="(entry, place) in preview.firstEntries" :key="place">
        <strong>{{ entry.spelling }}</strong>
        <span v-if="entry.clue">{{ entry.clue }}</span>
      </li>
    </ul>
    <p v-if="preview.count > preview.firstEntries.length" class="faint">
      {{ t('preview.more', { count: preview.count - preview.firstEntries.length }) }}
    </p>
  </div>
</template>

<style scoped>
.count {
  color: var(--blue);
  font-size: 1.125rem;
}

ul {
  margin-block: 6px;
  border-left: 2px solid var(--red);
  background: var(--card);
}

li {
  display: grid;
  gap: 12px;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  padding: 5px 10px;
  border-bottom: 1px solid var(--rule);
}

strong {
  color: var(--blue);
  font-weight: 600;
}
</style>
