<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed } from 'vue';
import { entryOfLine, type PackedWords } from '@/core/words/packedEntries';
import { howAsked } from './howAsked';
import MarkedSpelling from './MarkedSpelling.vue';

const { line, list } = defineProps<{ line: string; list: PackedWords; isEditable: boolean }>();
const entry = computed(() => entryOfLine(line));
const how = computed(() => howAsked(entry.value, list));
</script>

<template>
  <component
    :is="isEditable ? 'button' : 'div'"
    class="entry flex w-full h-full items-center gap-s ruled text-start"
    translate="no"
    :title="entry.clue"
  >
    <span class="text grid flex-1">
      <MarkedSpelling :spelling="entry.spelling" :language="list.language" />
      <span v-if="how || entry.clue" class="faint">
        <em v-if="how" class="how bg-blue-wash text-blue">{{ how }}</em>
        <span>{{ entry.clue }}</span>
      </span>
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

.how {
  margin-right: var(--space-2xs);
  padding-inline: var(--space-2xs);
  border-radius: var(--space-2xs);
  font-style: normal;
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
