<script setup lang="ts">
import { Check } from '@lucide/vue';
import { packEntries } from '@/core/words/packedEntries';
import type { Preview } from '@/core/importer/preview';
import type { Choices, Sample } from '@/core/importer/reading';
import { t } from '../messages';

const { preview } = defineProps<{ preview: Preview; samples: readonly Sample[] }>();
defineEmits<{ choose: [choices: Choices] }>();

const isShown = ({ entries }: Sample): boolean =>
  packEntries(entries) === packEntries(preview.firstEntries.slice(0, entries.length));
</script>

<template>
  <div class="samples" role="group" :aria-label="t('doubt.samples')">
    <button
      v-for="(sample, place) in samples"
      :key="place"
      type="button"
      translate="no"
      :aria-pressed="isShown(sample)"
      @click="$emit('choose', sample.choices)"
    >
      <span class="lines">
        <span v-for="({ spelling, clue }, line) in sample.entries" :key="line">
          <strong>{{ spelling }}</strong>
          {{ clue }}
        </span>
      </span>
      <Check :size="20" aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.samples {
  display: grid;
  gap: var(--gap);
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 11rem), 1fr));
}

button {
  display: flex;
  min-height: var(--target);
  align-items: center;
  padding: 6px 6px 6px 10px;
  border: 2px solid var(--edge);
  border-radius: var(--radius);
  background: var(--card);
  font-size: 0.9375rem;
  text-align: start;
}

button[aria-pressed='true'] {
  border-color: var(--blue);
}

button[aria-pressed='false'] svg {
  visibility: hidden;
}

.lines {
  display: grid;
  flex: 1;
}

.lines > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

strong,
svg {
  color: var(--blue);
  font-weight: 600;
}
</style>
