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
  <div class="samples grid gap-s" role="group" :aria-label="t('doubt.samples')">
    <button
      v-for="(sample, place) in samples"
      :key="place"
      class="flex tappable items-center rounded bg-card text-m text-start"
      type="button"
      translate="no"
      :aria-pressed="isShown(sample)"
      @click="$emit('choose', sample.choices)"
    >
      <span class="lines grid flex-1">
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
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 11rem), 1fr));
}

button {
  padding: var(--space-xs) var(--space-xs) var(--space-xs) var(--space-s);
  border: 2px solid var(--edge);
}

button[aria-pressed='true'] {
  border-color: var(--blue);
}

button[aria-pressed='false'] svg {
  visibility: hidden;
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
