<script setup lang="ts">
import { t } from '../messages';
import type { Preview } from '@/core/importer/preview';
import MarkedSpelling from '../MarkedSpelling.vue';
import { wordCountText } from '../wording';

defineProps<{ preview: Preview }>();
</script>

<template>
  <div>
    <p class="hand text-blue text-l" role="status">{{ wordCountText(preview.count) }}</p>
    <p v-if="preview.settings?.rule" class="faint" translate="no">{{ preview.settings.rule }}</p>
    <ul class="plain-list" translate="no">
      <li v-for="(entry, place) in preview.firstEntries" :key="place" class="grid gap-m ruled">
        <MarkedSpelling :spelling="entry.spelling" :language="preview.language" />
        <span v-if="entry.clue">{{ entry.clue }}</span>
      </li>
    </ul>
    <p v-if="preview.count > preview.firstEntries.length" class="faint">
      {{ t('preview.more', { count: preview.count - preview.firstEntries.length }) }}
    </p>
  </div>
</template>

<style scoped>
ul {
  margin-block: var(--space-xs);
  border-left: 2px solid var(--red);
  background: var(--card);
}

li {
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  padding: var(--space-2xs) var(--space-s);
}
</style>
