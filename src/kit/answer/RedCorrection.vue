<script setup lang="ts">
import { computed } from 'vue';
import type { Mark } from '@/core/marking/marking';
import type { DiffSegment } from '@/core/marking/slips';
import { remarkOn } from './wording';
import { t } from './messages';

/** What was written, with the wrong letters struck out and the right ones over them in red. */
const { mark } = defineProps<{ mark: Mark; lang?: string }>();

/** A line breaks between these, and not inside one. */
const words = computed(() => {
  const groups: DiffSegment[][] = [[]];
  for (const segment of mark.segments) {
    if (segment.typed === ' ' && !segment.slip) groups.push([]);
    else groups.at(-1)?.push(segment);
  }
  return groups;
});
const visible = (text: string): string => (text === ' ' ? '␣' : text);
</script>

<template>
  <div class="correction grid text-center">
    <p class="visually-hidden">{{ t('youWrote') }}</p>
    <p
      class="written text-blue wrap-anywhere"
      :class="{ sentence: mark.dictation }"
      :lang
      translate="no"
      data-testid="correction"
    >
      <span v-for="(segments, word) in words" :key="word" class="word">
        <template v-for="({ typed, wanted, slip }, place) in segments" :key="place">
          <del v-if="slip === 'word' && !mark.dictation">{{ typed }}</del>
          <span v-else-if="slip" class="slip flex-col items-center">
            <ins aria-hidden="true">{{ visible(wanted) }}</ins>
            <del v-if="typed">{{ visible(typed) }}</del>
            <span v-else class="text-red" aria-hidden="true">^</span>
          </span>
          <template v-else>{{ typed }}</template>
        </template>
      </span>
    </p>
    <p class="remark text-red text-narrow-m semibold">{{ remarkOn(mark) }}</p>
  </div>
</template>

<style scoped>
.correction {
  justify-items: center;
}

.written {
  font-size: var(--text-fit-xl);
  font-weight: 500;
  line-height: 1.1;
  white-space: pre-wrap;
}

.sentence {
  margin-bottom: var(--space-s);
  font-size: var(--text-fit-l);
  line-height: 1.3;
}

.word {
  display: inline-block;
  margin-inline: 0.14em;
  vertical-align: bottom;
}

.slip {
  display: inline-flex;
  vertical-align: bottom;
  white-space: pre;
}

ins {
  color: var(--red);
  font-size: var(--text-smaller);
  font-weight: 700;
  text-decoration: none;
  animation: ink 0.5s 0.2s backwards;
}

del {
  text-decoration: line-through 0.08em var(--red);
}

.slip del {
  background: linear-gradient(to top left, transparent 47%, var(--red) 48% 52%, transparent 53%);
  color: var(--red);
  text-decoration: none;
}

.remark {
  margin-top: var(--space-2xs);
  text-wrap: balance;
}

@keyframes ink {
  from {
    clip-path: inset(0 100% 0 0);
  }
  to {
    clip-path: inset(0);
  }
}
</style>
