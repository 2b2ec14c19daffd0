<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { byLength } from '@/core/puzzles/gridWord';
import { DIRECTIONS } from '@/core/lib/grid';
import { t } from '../../messages';
import type { CrosswordRecord } from '../../rules/record';
import { isSolved, type CrosswordState, type Slot } from '../../rules/turns';
import { clueOf, omissionsOf } from '../wording';

const { record, state } = defineProps<{
  record: CrosswordRecord;
  state: CrosswordState;
  current?: Slot;
}>();
const emit = defineEmits<{ choose: [slot: Slot] }>();

const groups = computed(() =>
  record.isFillIn
    ? byLength(state.slots).map(({ count, words }) => ({ title: t('letters', { count }), words }))
    : DIRECTIONS.map((dir) => ({
        title: t(dir),
        words: state.slots.filter((slot) => slot.dir === dir),
      })),
);

function helpWith(slot: Slot): string | undefined {
  const verdict = state.verdicts.get(slot);
  return verdict && verdict !== 'unaided' ? t(`verdict.${verdict}`) : undefined;
}
</script>

<template>
  <div class="clues grid gap-m" :class="{ given: record.isFillIn }" tabindex="0">
    <section v-for="{ title, words } in groups" :key="title">
      <h2 class="text-l">{{ title }}</h2>
      <!-- A fill-in's word must not lead to its place. -->
      <component
        :is="record.isFillIn ? 'p' : 'button'"
        v-for="slot in words"
        :key="slot.index"
        class="entry"
        :aria-current="!record.isFillIn && slot.index === current?.index"
        @click="record.isFillIn || emit('choose', slot)"
      >
        <b v-if="!record.isFillIn" class="flex-none text-blue">{{ slot.number }}</b>
        <span translate="no">
          <strong v-if="isSolved(state, slot)" class="block text-green semibold">
            <Check :size="16" aria-hidden="true" />
            {{ slot.spelling }}
            <small v-if="helpWith(slot)">{{ helpWith(slot) }}</small>
          </strong>
          <template v-else-if="record.isFillIn">{{ slot.word }}</template>
          <template v-if="!record.isFillIn">{{ clueOf(state, slot, false) }}</template>
        </span>
      </component>
    </section>
    <p v-for="text in omissionsOf(record)" :key="text" class="faint">{{ text }}</p>
  </div>
</template>

<style scoped>
.clues {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr));
}

.given {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5rem), 1fr));
}

.entry {
  display: flex;
  width: 100%;
  align-items: center;
  gap: var(--space-s);
  padding: var(--space-3xs) var(--space-xs);
  border-radius: 8px;
  font-size: var(--text-m);
  line-height: 1.2;
  overflow-wrap: anywhere;
  text-align: start;
}

button.entry {
  min-height: var(--target);
}

[aria-current='true'] {
  background: var(--highlight-wash);
}

b {
  min-width: 1.2em;
}

svg {
  vertical-align: -2px;
}

small {
  color: var(--red);
  font-weight: 500;
}

.faint {
  grid-column: 1 / -1;
}
</style>
