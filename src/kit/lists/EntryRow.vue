<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed } from 'vue';
import { entryOfLine } from '@/core/words/packedEntries';

const { line } = defineProps<{ line: string; isEditable: boolean }>();
const entry = computed(() => entryOfLine(line));
</script>

<template>
  <component
    :is="isEditable ? 'button' : 'div'"
    class="entry flex w-full h-full items-center gap-s ruled text-start"
    translate="no"
    :title="entry.clue"
  >
    <span class="text grid flex-1">
      <strong class="text-blue semibold">{{ entry.spelling }}</strong>
      <span v-if="entry.clue" class="faint">{{ entry.clue }}</span>
    </span>
    <Pencil v-if="isEditable" :size="16" aria-hidden="true" />
  </component>
</template>

<style scoped>
.entry {
  padding: 0 var(--space-m);
  line-height: 1.25;
  outline-offset: -3px;
}

.text > * {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 1;
}

.text > .faint {
  -webkit-line-clamp: var(--clue-lines, 1);
}

svg {
  color: var(--edge);
}

@media (hover: hover) {
  button:hover {
    background: var(--blue-wash);
  }
}
</style>
